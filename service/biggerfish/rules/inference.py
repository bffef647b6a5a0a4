"""Filling in whatever the referee did not say about a table."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from biggerfish.rules import bestiary, habitats, names
from biggerfish.rules.food_web import FoodWeb
from biggerfish.rules.tables import DraftEntry, DraftTable, Entry, Habitat, Role, Table

_RIVAL_PARTY = re.compile(
    r"(?:(?:band|group|party) of )?(?:(?:another|other|rival|npc|basic|expert|(?:low|high) level) )*"
    r"(?:adventurer?|adventuring (?:party|company|band|group)|(?:adventurer|npc) party"
    r"|rival(?: party| crawler| delver| explorer)?)"
)
_NO_CREATURE = re.compile(
    r"nothing(?: happen| of note)?|none|no (?:encounter|event|monster)|empty|(?:all )?quiet|special"
    r"|re ?roll\b.*|roll (?:again|twice|on)\b.*"
    r"|(?:bad )?weather|(?:sand|snow|thunder)?storm|blizzard|fog|rain|flood|earthquake|tremor"
    r"|rockfall|rockslide|landslide|avalanche|cave in|(?:pit )?trap"
)


@dataclass(frozen=True)
class _Said:
    """What the referee said of a species on any of its rows. The highest row has the last word."""

    rows: int = 0
    highest: int = 0
    role: Role | None = None
    preys_on: tuple[str, ...] | None = None
    competes_with: tuple[str, ...] | None = None

    def adding(self, row: DraftEntry) -> "_Said":
        return _Said(
            rows=self.rows + 1,
            highest=row.low,
            role=row.role or self.role,
            preys_on=self.preys_on if row.preys_on is None else row.preys_on,
            competes_with=self.competes_with if row.competes_with is None else row.competes_with,
        )


def infer(draft: DraftTable) -> tuple[tuple[Entry, ...], Habitat | None]:
    """The table's entries with every field filled, and its habitat if anything tells of one."""
    said: defaultdict[str, _Said] = defaultdict(_Said)
    for row in draft.entries:
        said[_species(row)] = said[_species(row)].adding(row)
    entries = [_entry(row, said[_species(row)], draft.entries) for row in draft.entries]
    web = FoodWeb(entries)
    woven = tuple(
        _with_lists(entry, said[entry.species].adding(row), web) if entry.alive else entry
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


def _entry(row: DraftEntry, said: _Said, table: Sequence[DraftEntry]) -> Entry:
    """A row without its lists, which wait until every row has a role."""
    if not row.name or row.role == "vacant":
        return Entry.vacant(row.low, row.high, row.niche)
    entry = Entry(
        low=row.low,
        high=row.high,
        name=row.name,
        role=row.role or said.role or _role(row.name, said.highest, table),
        **row.particulars,
    )
    if not entry.alive:
        return replace(entry, inferred=() if row.role else ("role",))
    alone_at_the_top = row is table[-1] and row.low == row.high and said.rows == 1 and not row.companions
    return replace(
        entry,
        number=row.number or ("1" if row.singular else _number(row.name)),
        singular=alone_at_the_top and row.number == "1" if row.singular is None else row.singular,
        inferred=row.unsaid,
    )


def _role(name: str, low: int, table: Sequence[DraftEntry]) -> Role:
    if is_rival_party(name):
        return "rivals"
    if _NO_CREATURE.fullmatch(names.key(name)):
        return "event"
    if beast := bestiary.resembling(name):
        return beast.role
    return "prey" if low <= table[(len(table) - 1) // 2].low else "predator"


def _number(name: str) -> str:
    if beast := bestiary.resembling(name):
        return beast.number
    return "1d6" if names.singular(name) != name else "1"


def _with_lists(entry: Entry, said: _Said, web: FoodWeb) -> Entry:
    return replace(
        entry,
        preys_on=names.others(entry.name, web.preys_on(entry) if said.preys_on is None else said.preys_on),
        competes_with=names.others(
            entry.name, web.competes_with(entry) if said.competes_with is None else said.competes_with
        ),
    )
