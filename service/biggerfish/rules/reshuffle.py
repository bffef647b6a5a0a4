"""How a table's creatures move when one of them is eliminated."""

from dataclasses import dataclass, replace
from typing import Literal

from biggerfish.rules import names
from biggerfish.rules.tables import Entry, Niche, Table

Reason = Literal["predator", "competitor", "prey"]

UP, DOWN = 1, -1


@dataclass(frozen=True)
class Move:
    """One swap. `reason` is what the mover was to the victim."""

    name: str
    start: int
    end: int
    reason: Reason
    alone: bool
    """Whether it is met one at a time, and so spoken of in the singular."""


def reshuffle(table: Table, vacancy: Entry) -> tuple[Table, Entry, list[Move]]:
    """The table afterwards, the vacancy wherever the swaps left it, and the moves."""
    victim = vacancy.niche
    if victim is None or victim.reshuffled:
        return table, vacancy, []
    web, rows = _Web(table, victim), _Rows(table)
    stood_above = [creature for creature in web.others if creature.low > vacancy.low]

    if victim.singular:
        pass  # There is always a bigger fish, and it disturbs nobody.
    elif victim.role == "prey":
        rows.move(web.main_predator(), UP, "predator")
        for creature in rows.lowest_first(stood_above):
            if creature.role == "prey" and web.competed_with(creature):
                rows.move(creature, DOWN, "competitor")
    else:
        rows.move(web.main_competitor(), DOWN, "competitor")
        for creature in rows.lowest_first(stood_above):
            if web.preyed_on(creature):
                rows.move(creature, DOWN, "prey")

    vacancy = replace(rows.now(vacancy), niche=replace(victim, reshuffled=True))
    return table.with_entries(rows.entries()).with_entry(vacancy), vacancy, rows.moves


class _Web:
    """The food web around the victim."""

    def __init__(self, table: Table, victim: Niche) -> None:
        self._victim = names.key(victim.former)
        self._living = {key: entry for key, entry in table.creatures.items() if key != self._victim}
        self._its_prey = self._on_the_table(victim.preys_on)
        self._its_competitors = self._on_the_table(victim.competes_with)
        self.others = sorted(self._living.values(), key=lambda entry: entry.low)

    def main_predator(self) -> Entry | None:
        diets = [(self._on_the_table(creature.preys_on), creature) for creature in self.others]
        hunters = [(diet.index(self._victim), creature) for diet, creature in diets if self._victim in diet]
        return min(hunters, key=lambda hunter: hunter[0])[1] if hunters else None

    def main_competitor(self) -> Entry | None:
        listed = [self._living[key] for key in self._its_competitors if key in self._living]
        competitors = [*listed, *filter(self.competed_with, self.others)]
        return next((creature for creature in competitors if creature.role == "predator"), None)

    def competed_with(self, creature: Entry) -> bool:
        listed = creature.species in self._its_competitors
        return listed or self._victim in map(names.key, creature.competes_with)

    def preyed_on(self, creature: Entry) -> bool:
        return creature.species in self._its_prey

    def _on_the_table(self, listed: tuple[str, ...]) -> list[str]:
        return [key for key in map(names.key, listed) if key in self._living or key == self._victim]


class _Rows:
    """A table's rows while their occupants are being swapped. An occupant is known by where it began."""

    def __init__(self, table: Table) -> None:
        self._rows = table.entries
        self._occupants = list(table.entries)
        self._place = {entry.low: place for place, entry in enumerate(table.entries)}
        self.moves: list[Move] = []

    def move(self, mover: Entry | None, step: int, reason: Reason) -> None:
        if mover is None or not 0 <= (there := self._place[mover.low] + step) < len(self._rows):
            return
        here, displaced = there - step, self._occupants[there]
        self._occupants[here], self._occupants[there] = displaced, mover
        self._place[displaced.low], self._place[mover.low] = here, there
        start, end = self._rows[here].low, self._rows[there].low
        self.moves.append(Move(mover.name, start, end, reason, alone=mover.singular or mover.number == "1"))

    def lowest_first(self, creatures: list[Entry]) -> list[Entry]:
        return sorted(creatures, key=lambda creature: self._place[creature.low])

    def now(self, occupant: Entry) -> Entry:
        row = self._rows[self._place[occupant.low]]
        return occupant if row is occupant else occupant.moved_to(row)

    def entries(self) -> list[Entry]:
        return [self.now(occupant) for occupant in self._occupants]
