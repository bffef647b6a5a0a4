"""Filling in whatever the referee did not say about a table."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace

from biggerfish.rules import bestiary, habitats, names
from biggerfish.rules.food_web import FoodWeb
from biggerfish.rules.tables import DraftEntry, DraftTable, Entry, Habitat, Particulars, Role, Table

_INFERABLE = ("role", "number", "singular", "preys_on", "competes_with")
_PARTICULARS = tuple(field.name for field in fields(Particulars))

_RIVAL_PARTY = re.compile(
    r"(?:(?:band|group|party) of )?(?:(?:another|other|rival|npc|basic|expert|(?:low|high) level) )*"
    r"(?:adventurer|adventuring (?:party|company|band|group)|(?:adventurer|npc|rival) party|rival)"
)
_NO_CREATURE = re.compile(
    r"nothing(?: happen| of note)?|none|no (?:encounter|event|monster)|empty|(?:all )?quiet|special"
    r"|re ?roll\b.*|roll (?:again|twice|on)\b.*"
)


def infer(draft: DraftTable) -> tuple[tuple[Entry, ...], Habitat | None]:
    """The table's entries with every field filled, and its habitat if anything tells of one."""
    rows_of: defaultdict[str, list[DraftEntry]] = defaultdict(list)
    for row in draft.entries:
        rows_of[_species(row)].append(row)
    entries = [_entry(row, rows_of[_species(row)], draft.entries) for row in draft.entries]
    web = FoodWeb(entries)
    woven = tuple(
        _with_lists(entry, row, rows_of[entry.species], web) if entry.alive else entry
        for entry, row in zip(entries, draft.entries, strict=True)
    )
    return woven, draft.habitat or habitats.likeliest(draft.name, woven)


def lists_for(table: Table, entry: Entry) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What one newcomer to a table preys on, and what it competes with."""
    web = FoodWeb(row for row in table.entries if row.low != entry.low)
    return web.preys_on(entry), web.competes_with(entry)


def is_rival_party(name: str) -> bool:
    """Whether a row's name, such as "NPC party (level 3)", stands for other adventurers."""
    return bool(_RIVAL_PARTY.fullmatch(names.key(name.partition("(")[0])))


def _species(row: DraftEntry) -> str:
    return names.key(row.name) if row.name and row.role != "vacant" else ""


def _entry(row: DraftEntry, kin: Sequence[DraftEntry], table: Sequence[DraftEntry]) -> Entry:
    """A row without its lists, which wait until every row has a role. `kin` are its species' rows."""
    if not row.name or row.role == "vacant":
        return Entry(low=row.low, high=row.high, name="", role="vacant", niche=row.niche)
    entry = Entry(
        low=row.low,
        high=row.high,
        name=row.name,
        role=row.role or _role(row.name, kin, table),
        **{field: getattr(row, field) for field in _PARTICULARS},
    )
    if not entry.alive:
        return replace(entry, inferred=() if row.role else ("role",))
    alone_at_the_top = row is table[-1] and row.low == row.high and len(kin) == 1 and not row.companions
    return replace(
        entry,
        number=row.number or ("1" if row.singular else _number(row.name)),
        singular=alone_at_the_top and row.number == "1" if row.singular is None else row.singular,
        inferred=tuple(field for field in _INFERABLE if getattr(row, field) is None),
    )


def _role(name: str, kin: Sequence[DraftEntry], table: Sequence[DraftEntry]) -> Role:
    if stated := next((row.role for row in reversed(kin) if row.role), None):
        return stated
    if is_rival_party(name):
        return "rivals"
    if _NO_CREATURE.fullmatch(names.key(name)):
        return "event"
    if beast := bestiary.resembling(name):
        return beast.role
    return "prey" if kin[-1].low <= table[(len(table) - 1) // 2].low else "predator"


def _number(name: str) -> str:
    if beast := bestiary.resembling(name):
        return beast.number
    return "1d6" if names.singular(name) != name else "1"


def _with_lists(entry: Entry, row: DraftEntry, kin: Sequence[DraftEntry], web: FoodWeb) -> Entry:
    """A list written on any of a species' rows serves for those of its rows that have none."""
    rows = (row, *reversed(kin))
    preys_on = next((row.preys_on for row in rows if row.preys_on is not None), None)
    competes_with = next((row.competes_with for row in rows if row.competes_with is not None), None)
    return replace(
        entry,
        preys_on=web.preys_on(entry) if preys_on is None else _others(entry, preys_on),
        competes_with=web.competes_with(entry) if competes_with is None else _others(entry, competes_with),
    )


def _others(entry: Entry, listed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in listed if names.key(name) != entry.species)
