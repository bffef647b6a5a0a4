"""A room, as it is sent and answered."""

from typing import Any

from marshmallow import fields, pre_dump, validate

from biggerfish import limits
from biggerfish.api.fields import (
    Choice,
    Dice,
    Echo,
    Flag,
    Input,
    Items,
    Output,
    Text,
    TextOrNumber,
    Whole,
    about,
    many,
)
from biggerfish.play.rooms import Place
from biggerfish.rules import delving
from biggerfish.rules.dungeons import DraftGroup, DraftRoom, Due, Sign, State, Toll, Treasure

LEVELS = (-1000, 1000)


class GroupIn(Input):
    model = DraftGroup
    name = Text(required=True)
    count = Dice(
        counts=True,
        validate=validate.NoneOf(["0"], error="A count is at least 1."),
        metadata=about("A number, or dice that are rolled once. 1 unless given.", "2d4"),
    )


class TreasureIn(Input):
    model = Treasure
    description = Text(limits.TEXT, required=True)
    concealed = Flag()


class SignIn(Input):
    model = Sign
    text = Text(limits.NOTES, required=True)
    party = Text(allow_none=True)
    trip = Whole(0, limits.COUNT)


class RoomEdit(Input):
    key = TextOrNumber()
    name = Text(blank=True)
    notes = Text(limits.NOTES, blank=True)
    level = Whole(*LEVELS, metadata=about('1 unless given, or unless the key says, as "2:14" does.'))
    table = Text(allow_none=True, metadata=about("Its own table. Else its level's or its dungeon's is used."))
    exits = Items(TextOrNumber(), metadata=about("Other rooms' keys. An exit counts both ways."))
    explored = Flag(metadata=about("The party has been here."))
    restock = Flag(metadata=about("False exempts it from restocking."))
    trap = Text(limits.TEXT, allow_none=True)
    monsters = Items(GroupIn)
    treasure = Items(TreasureIn)
    signs = Items(SignIn)
    in_book = Flag(metadata=about("It holds whatever the printed key says, until it is cleared."))
    book_monsters = Choice(
        Toll, allow_none=True, metadata=about("What rivals have done to the book's monsters.")
    )
    state = Echo()
    due = Echo()
    rival = Echo()
    rival_in_combat = Echo()
    revision = Echo()


class RoomIn(RoomEdit):
    key = TextOrNumber(required=True, metadata={"examples": ["14"]})

    @staticmethod
    def model(**room: Any) -> DraftRoom:
        return delving.draft(room)


class GroupOut(Output):
    name = fields.String(metadata={"examples": ["Gray Wolves"]})
    count = fields.Integer(metadata={"examples": [2]})


class TreasureOut(Output):
    description = fields.String(metadata={"examples": ["300 sp"]})
    concealed = fields.Boolean()


class SignOut(Output):
    text = fields.String()
    party = fields.String(allow_none=True)
    trip = fields.Integer()


class RoomOut(Output):
    key = fields.String(metadata={"examples": ["14"]})
    name = fields.String(metadata={"examples": ["Crypt"]})
    notes = fields.String()
    level = fields.Integer()
    table = fields.String(allow_none=True)
    exits = many(fields.String())
    explored = fields.Boolean()
    state = Choice(State)
    due = Choice(Due, allow_none=True, metadata=about("The roll that entering it will bring."))
    restock = fields.Boolean()
    trap = fields.String(allow_none=True)
    monsters = many(GroupOut)
    treasure = many(TreasureOut)
    signs = many(SignOut, metadata=about("The latest that rivals have left."))
    rival = fields.String(
        allow_none=True, metadata=about("The id of the rival party that is here on this trip.")
    )
    rival_in_combat = fields.Boolean()
    in_book = fields.Boolean()
    book_monsters = Choice(Toll, allow_none=True)
    revision = fields.Integer()

    @pre_dump
    def _on_this_trip(self, place: Place, **_: object) -> dict[str, Any]:
        room, presence = place.room, place.dungeon.rivals_in(place.room)
        return vars(room) | {
            "state": room.state,
            "due": place.dungeon.due(room),
            "rival": presence.party if presence else None,
            "rival_in_combat": bool(presence and presence.in_combat),
        }
