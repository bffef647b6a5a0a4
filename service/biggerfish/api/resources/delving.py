"""Play in a dungeon: town trips, visits, clearings, batches of rolls and the prep sheet."""

from typing import Any, Literal

from marshmallow import fields

from biggerfish import limits
from biggerfish.api.fields import (
    Action,
    Choice,
    Flag,
    Input,
    Items,
    Keyed,
    Numeral,
    Output,
    Text,
    TextOrNumber,
    Whole,
    about,
    many,
)
from biggerfish.api.resources.dungeons import DUNGEON
from biggerfish.api.resources.kills import ReshuffleOut
from biggerfish.api.resources.rivals import MemberOut
from biggerfish.api.resources.room_schemas import LEVELS, GroupOut, RoomOut, TreasureOut
from biggerfish.api.resources.tables import TableEventOut
from biggerfish.api.routing import Routes
from biggerfish.play import batches, dungeons, visits
from biggerfish.play.batches import Batch, Selection
from biggerfish.play.world import Played, World
from biggerfish.rules import restocking, rival_checks

routes = Routes(
    "delving", "After a town trip, cleared rooms restock and unexplored ones are checked for rivals."
)

_RANGES = about('Keys, or ranges such as "1-40" and "2:1-12".')


class TownTripIn(Input):
    dungeon = Text(allow_none=True, metadata=about("The current or only one, unless given."))


class VisitIn(TownTripIn):
    room = TextOrNumber(required=True)
    roll = Whole(allow_none=True, metadata=about("Your own d6 or d%, for whichever roll is due."))
    force = Flag(metadata=about("Roll even if the room is not due."))


class ClearingIn(TownTripIn):
    named = Items(TextOrNumber(), limits.ROOMS, least=1, required=True, data_key="rooms", metadata=_RANGES)
    earlier = Flag(metadata=about("They were cleared on some past trip, and so are left due."))


class SelectionIn(TownTripIn):
    model = Selection
    level = Whole(*LEVELS, allow_none=True)
    rooms = Items(TextOrNumber(), limits.ROOMS, metadata=_RANGES)
    rolls = Keyed(Text(), Whole(), limits.ROOMS, metadata=about("Your own rolls, by room.", {"3": 2}))
    force = Flag(metadata=about("Roll even rooms that are not due."))


class PrepQuery(Input):
    level = Numeral(*LEVELS)


class RestockOut(Output):
    room = fields.String()
    roll = fields.Integer()
    result = Choice(restocking.Result)
    monsters = many(GroupOut, metadata=about("What arrived."))
    treasure = many(TreasureOut, metadata=about("What arrived."))
    defenses = many(fields.String())
    note = fields.String(allow_none=True)
    summary = fields.String()


class CauseOut(Output):
    kind = Choice(Literal["trap", "monsters", "unknown"])
    room = fields.String(allow_none=True)
    name = fields.String(allow_none=True)


class RivalCheckOut(Output):
    room = fields.String()
    roll = fields.Integer()
    modifier = fields.Integer()
    total = fields.Integer()
    result = Choice(rival_checks.Result)
    party = fields.String(allow_none=True)
    sign = fields.String(allow_none=True)
    dead = many(MemberOut)
    cause = fields.Nested(CauseOut, allow_none=True)
    in_combat = fields.Boolean()
    slain = many(GroupOut)
    looted = many(TreasureOut)
    summary = fields.String()


class SkippedOut(Output):
    room = fields.String()
    reason = fields.String()


class InDungeon(Action):
    dungeon = fields.String()


class TownTripOut(InDungeon):
    trips = fields.Integer()
    rival_modifier = fields.Integer()
    reshuffles = many(ReshuffleOut, metadata=about("Those that had waited for between games."))


class VisitOut(InDungeon):
    room = fields.Nested(RoomOut)
    restock = fields.Nested(RestockOut, allow_none=True)
    rival_check = fields.Nested(RivalCheckOut, allow_none=True)


class ClearingOut(InDungeon):
    rooms = many(fields.String())
    looted = many(TreasureOut)


class RestocksOut(InDungeon):
    results = many(RestockOut)
    skipped = many(SkippedOut)


class RivalChecksOut(InDungeon):
    results = many(RivalCheckOut)
    skipped = many(SkippedOut)


class PrepSheetOut(Output):
    dungeon = fields.String()
    trips = fields.Integer()
    rival_modifier = fields.Integer()
    restocks = many(RestockOut)
    rival_checks = many(RivalCheckOut)
    changes = many(TableEventOut, metadata=about("What has happened to its tables since the trip before."))


@routes.write(
    "POST", "/town-trips", "town_trip", TownTripOut(), body=TownTripIn(), example={"dungeon": "barrow"}
)
def go_to_town(world: World, body: dict[str, Any]) -> Played[dungeons.TownTrip]:
    """Count a trip to town, which makes every cleared and unexplored room due one roll."""
    return dungeons.go_to_town(world, **body)


@routes.write("POST", "/visits", "visit", VisitOut(), body=VisitIn(), example={"room": "3"})
def visit_room(world: World, body: dict[str, Any]) -> Played[visits.Visit]:
    """Enter a room, making its restock roll or rival check if one is due."""
    return visits.visit(world, **body)


@routes.write("POST", "/clearings", "clearing", ClearingOut(), body=ClearingIn(), example={"rooms": ["1-3"]})
def clear_rooms(world: World, body: dict[str, Any]) -> Played[visits.Clearing]:
    """Mark rooms as explored, with no monsters and their open treasure taken. Nothing is rolled."""
    return visits.clear(world, **body)


@routes.write(
    "POST", "/restocks", "restock", RestocksOut(), body=SelectionIn(), example={"dungeon": "barrow"}
)
def restock_rooms(world: World, selection: Selection) -> Played[Batch[restocking.Restock]]:
    """Make the restock roll for every due room, or only for those named.

    The results are stored, and add up from trip to trip. The prep sheet shows them without storing them.
    """
    return batches.restock(world, selection)


@routes.write(
    "POST", "/rival-checks", "rival_check", RivalChecksOut(), body=SelectionIn(), example={"level": 1}
)
def check_for_rivals(world: World, selection: Selection) -> Played[Batch[rival_checks.RivalCheck]]:
    """Make the rival check for every due room, or only for those named.

    The results are stored, and add up from trip to trip. The prep sheet shows them without storing them.
    """
    return batches.check_rivals(world, selection)


@routes.read(f"{DUNGEON}/prep", PrepSheetOut(), query=PrepQuery())
def get_prep_sheet(world: World, dungeon_id: str, level: int | None = None) -> batches.PrepSheet:
    """Show what each due room will hold when it is visited on this trip, storing nothing."""
    return batches.prepare(world, dungeon_id, level)
