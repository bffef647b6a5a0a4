"""Kills, the newcomers that follow them, and encounter rolls."""

from typing import Any

import msgspec
from marshmallow import fields, pre_dump

from biggerfish import limits
from biggerfish.api import answers
from biggerfish.api.answers import PAGE, PagingByNumber, Rendered, page_of
from biggerfish.api.fields import Action, Choice, Flag, Input, Output, Text, TextOrNumber, Whole, about, many
from biggerfish.api.resources.room_schemas import GroupOut, TreasureOut
from biggerfish.api.resources.table_schemas import CreatureIn, EntryOut, with_odds
from biggerfish.api.routing import Routes
from biggerfish.play import ecology, encounters, kills
from biggerfish.play.world import Played, World
from biggerfish.rules.fits import Source
from biggerfish.rules.kills import Kill, Outcome
from biggerfish.rules.reshuffle import Reason
from biggerfish.store import journal

routes = Routes("kills", "A kill may wipe a creature from its table, which then reshuffles.")


class Whereabouts(Input):
    table = Text(
        allow_none=True,
        metadata=about("The room's or dungeon's, else the current or only one, unless given."),
    )
    dungeon = Text(allow_none=True)
    room = TextOrNumber(allow_none=True)
    roll = Whole(allow_none=True, metadata=about("Your own roll, if you made one."))


class KillIn(Whereabouts):
    model = kills.Report
    creature = Text(
        required=True, metadata=about("Any case, singular or plural, or a token's name.", "Wolf 2")
    )
    count = Whole(
        1, limits.COUNT, allow_none=True, metadata=about("All of them in the room, else 1, unless given.")
    )
    looted = Flag(metadata=about("False leaves the treasure when the room's last monster dies."))
    encounter = Text(
        allow_none=True, metadata=about("Kills that share this label are one fight, for 12 hours.")
    )
    defense = Text(allow_none=True, metadata=about("The measure that they take if they turn defensive."))
    replacement = fields.Nested(
        CreatureIn, allow_none=True, metadata=about("Who comes if they are eliminated.")
    )


class MoveOut(Output):
    name = fields.String(metadata={"examples": ["Wolverines"]})
    start = fields.Integer(data_key="from", metadata={"examples": [10]})
    end = fields.Integer(data_key="to", metadata={"examples": [9]})
    reason = Choice(Reason, metadata=about("What it was to the victim.", "competitor"))


class NewcomerOut(Output):
    name = fields.String(metadata={"examples": ["Mountain Lions"]})
    low = fields.Integer(metadata={"examples": [6]})
    source = Choice(Source)


class SurvivorsOut(Output):
    dungeon = fields.String()
    room = fields.String()
    count = fields.Integer()


class Succession(Output):
    moves = many(MoveOut, metadata=about("Each swap's mover, in order."))
    newcomer = fields.Nested(NewcomerOut, allow_none=True)
    alternatives = many(fields.String(), metadata=about("Who else might have come.", ["Lynx", "Coyotes"]))


class KillOut(Action, Succession):
    table = fields.String(allow_none=True, metadata={"examples": ["greenwood"]})
    creature = fields.String(metadata=about("As the table spells it.", "Gray Wolves"))
    count = fields.Integer(metadata={"examples": [3]})
    outcome = Choice(Outcome)
    die = fields.String(allow_none=True, metadata={"examples": ["1d12"]})
    roll = fields.Integer(allow_none=True, metadata={"examples": [4]})
    last_of_kind = fields.Boolean()
    defense = fields.String(allow_none=True)
    survivors = many(SurvivorsOut, metadata=about("Those still living in rooms after an elimination."))
    suggestions = many(fields.String(), metadata=about("Near names, when it is unlisted."))
    aliases = many(fields.String())
    encounter = fields.String(allow_none=True)
    dungeon = fields.String(allow_none=True)
    room = fields.String(allow_none=True)
    looted = many(TreasureOut)


class ArrivalIn(Input):
    table = Text(allow_none=True)
    at = Whole(allow_none=True, metadata=about("A result in the vacant row. All vacancies unless given."))
    newcomer = fields.Nested(
        CreatureIn, allow_none=True, metadata=about("The service picks one unless given.")
    )
    instead_of = Text(metadata=about("A creature that gives up its row to the newcomer, without dying out."))


class ArrivalOut(Succession):
    former = fields.String(allow_none=True)
    low = fields.Integer(metadata=about("Where the vacancy ended up."))


class ReshuffleOut(Output):
    table = fields.String()
    arrivals = many(ArrivalOut)


class ArrivalsOut(Action, ReshuffleOut):
    moves = many(MoveOut, metadata=about("Those of all the arrivals, in order."))
    newcomer = fields.Nested(NewcomerOut, allow_none=True, metadata=about("That of the last arrival."))


class EncounterOut(Action):
    table = fields.String()
    roll = fields.Integer()
    entry = fields.Nested(EntryOut)
    creatures = many(GroupOut)
    party = fields.String(allow_none=True, metadata=about("The rival party met, on a `rivals` row."))

    @pre_dump
    def _with_odds(self, met: encounters.Encounter, **_: object) -> dict[str, Any]:
        return vars(met) | {"table": met.table.id, "entry": with_odds(met.table, met.entry)}


@routes.write(
    "POST", "/kills", "kill", KillOut(), body=KillIn(), example={"creature": "Gray Wolves", "count": 3}
)
def report_kill(world: World, report: kills.Report) -> Played[Kill]:
    """Report a kill, and make its extinction check.

    One call is one fight, with one roll however many died.
    """
    return kills.kill(world, report)


@routes.read("/kills", page_of(KillOut), query=PagingByNumber(), snapshot=False)
def list_kills(world: World, after: int = 0, limit: int = PAGE) -> Rendered:
    """List the kills that have not been undone, oldest first."""
    events, more = journal.read(world.sql, world.key, after=after, limit=limit, kind="kill", standing=True)
    following = answers.page(events, more, lambda event: event.number).next
    return answers.tagged(
        msgspec.json.encode({"items": [msgspec.Raw(one.data) for one in events], "next": following})
    )


@routes.write("POST", "/arrivals", "arrival", ArrivalsOut(), body=ArrivalIn(), example={"table": "greenwood"})
def settle_vacancies(world: World, body: dict[str, Any]) -> Played[ecology.Arrivals]:
    """Fill a vacancy, after any reshuffle that it was waiting for, or choose another newcomer."""
    return ecology.arrive(world, **body)


@routes.write(
    "POST", "/encounters", "encounter", EncounterOut(), body=Whereabouts(), example={"table": "greenwood"}
)
def roll_encounter(world: World, body: dict[str, Any]) -> Played[encounters.Encounter]:
    """Roll on a table as it stands, with the number appearing."""
    return encounters.meet(world, **body)
