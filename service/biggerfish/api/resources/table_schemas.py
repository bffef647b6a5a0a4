"""A table and its rows, as they are sent and answered."""

from collections.abc import Callable
from typing import Any, ClassVar, Literal

from marshmallow import ValidationError, fields, pre_dump

from biggerfish import limits
from biggerfish.api.fields import (
    Choice,
    Dice,
    Echo,
    Flag,
    Input,
    Items,
    Output,
    Slug,
    Text,
    Whole,
    about,
    many,
)
from biggerfish.rules import drafting, extinction
from biggerfish.rules.tables import (
    Companion,
    Draft,
    DraftEntry,
    DraftTable,
    Entry,
    Habitat,
    LivingRole,
    Niche,
    Role,
    Table,
)

_Inferable = Literal["role", "number", "singular", "preys_on", "competes_with"]
_WARNINGS_TOLD = 20


class CompanionIn(Input):
    model = Companion
    name = Text(required=True)
    number = Dice(counts=True)


class NicheIn(Input):
    """What a vacant row remembers of the creature that died."""

    model = Niche
    former = Text(required=True)
    role = Choice(LivingRole, required=True)
    singular = Flag()
    number = Dice(counts=True)
    preys_on = Items(Text())
    competes_with = Items(Text())
    emptied = Whole(0, metadata=about("The event in which it died."))
    reshuffled = Flag(metadata=about("False while the reshuffle waits for between games."))


class CreatureIn(Input):
    """An entry without a range. Whatever is left out or null is inferred."""

    model: ClassVar[Callable[..., Draft]] = Draft
    name = Text(required=True, metadata={"examples": ["Gray Wolves"]})
    number = Dice(counts=True, allow_none=True, metadata=about("The number appearing.", "2d6"))
    role = Choice(LivingRole, allow_none=True)
    singular = Flag(allow_none=True, metadata=about("It is the only one, so its death eliminates it."))
    protected = Flag(metadata=about("It turns defensive where it would be eliminated."))
    preys_on = Items(Text(), allow_none=True, metadata=about("Names, most frequent first."))
    competes_with = Items(Text(), allow_none=True, metadata=about("Names, most frequent first."))
    aliases = Items(Text(), metadata=about("Other names under which a kill may be reported."))
    companions = Items(CompanionIn)
    text = Text(
        limits.TEXT, allow_none=True, metadata=about("The row as written, if it says more than this.")
    )
    defenses = Items(Text(), metadata=about("The measures that it has taken against extinction."))
    link = Text(allow_none=True, metadata=about("Its Foundry UUID."))
    inferred = Items(Choice(_Inferable), metadata=about("The fields that the service filled in."))
    niche: fields.Field[Any] = Echo()
    odds = Echo()
    extinction_odds = Echo()


class EntryIn(CreatureIn):
    low = Whole(required=True)
    high = Whole(metadata=about("The same as `low` unless given."))
    name = Text(required=True, allow_none=True, metadata=about("Null for a vacant row.", "Gray Wolves"))
    role = Choice(Role, allow_none=True)
    niche = fields.Nested(NicheIn, allow_none=True)

    @staticmethod
    def model(**entry: Any) -> DraftEntry:
        if entry["name"] is None and entry.get("role") not in (None, "vacant"):
            raise ValidationError("Only a vacant row has no name.", "name")
        if entry["name"] and entry.get("role") == "vacant":
            raise ValidationError(
                "A row with a name is not vacant. Give it another role, or leave this out.", "role"
            )
        if entry["name"]:
            entry["niche"] = None
        return DraftEntry(**{"high": entry["low"], **entry})


class TableIn(Input):
    model = DraftTable
    id = Slug(metadata=about("Made from the name unless given."))
    name = Text(required=True)
    dice = Dice(required=True)
    extinction_die = Dice(
        allow_none=True, metadata=about("A bigger die is gentler. Chosen to fit unless given.")
    )
    habitat = Choice(Habitat, allow_none=True)
    neighbours = Items(Text(), metadata=about("The ids of tables that newcomers may come from."))
    candidates = Items(CreatureIn, metadata=about("Newcomers in waiting, used up in order."))
    extinct = Items(
        Text(), limits.TALLY, metadata=about("Names that will not be picked again. Kept if left out.")
    )
    entries = Items(EntryIn, limits.ROWS, least=1, required=True)
    inferred = Items(Choice(Literal["extinction_die", "habitat"]))
    revision = Echo()
    warnings = Echo()


class EntryOut(Output):
    low = fields.Integer()
    high = fields.Integer()
    name = fields.String(allow_none=True, metadata=about("Null for a vacant row.", "Gray Wolves"))
    number = fields.String(allow_none=True, metadata={"examples": ["2d6"]})
    role = Choice(Role)
    singular = fields.Boolean()
    protected = fields.Boolean()
    preys_on = many(fields.String())
    competes_with = many(fields.String())
    aliases = many(fields.String())
    companions = many(CompanionIn)
    text = fields.String(allow_none=True)
    defenses = many(fields.String())
    link = fields.String(allow_none=True)
    niche = fields.Nested(NicheIn, allow_none=True)
    inferred = many(Choice(_Inferable))
    odds = fields.Float(metadata=about("The chance of rolling this row.", 0.1111))
    extinction_odds = fields.Float(metadata=about("The chance that one fight empties this row.", 0.3333))


class TableOut(Output):
    id = fields.String(metadata={"examples": ["greenwood"]})
    name = fields.String(metadata={"examples": ["Greenwood"]})
    dice = fields.String(metadata={"examples": ["2d6"]})
    extinction_die = fields.String(metadata={"examples": ["1d12"]})
    revision = fields.Integer(metadata=about("The last event that wrote it."))
    habitat = Choice(Habitat, allow_none=True)
    neighbours = many(fields.String())
    candidates = many(CreatureIn)
    extinct = many(fields.String())
    entries = many(EntryOut)
    inferred = many(fields.String())
    warnings = many(fields.String())

    @pre_dump
    def _with_odds(self, table: Table, **_: object) -> dict[str, Any]:
        warnings = [
            f'"{name}" is listed for {entry.name} but is not on the table, so it is ignored.'
            for entry, name in drafting.strangers(table)[:_WARNINGS_TOLD]
        ]
        warnings += [
            f"{entry.name} is marked as the only one, so its number of {entry.number} is ignored."
            for entry in table.singular
            if entry.number != entry.appearing()
        ][:_WARNINGS_TOLD]
        return vars(table) | {
            "entries": [with_odds(table, entry) for entry in table.entries],
            "warnings": warnings,
        }


def with_odds(table: Table, entry: Entry) -> dict[str, Any]:
    chances = {"odds": table.odds(entry), "extinction_odds": extinction.odds(table, entry)}
    return vars(entry) | chances | {"name": entry.name or None}
