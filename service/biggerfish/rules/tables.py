"""An encounter table. Occupants move from row to row; the rows' ranges never do."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal

from biggerfish.rules import dice, names

Role = Literal["prey", "predator", "event", "rivals", "vacant"]
LivingRole = Literal["prey", "predator"]
Habitat = Literal[
    "forest", "grassland", "hills", "mountains", "swamp", "desert", "arctic", "jungle", "water", "dungeon",
    "town",
]  # fmt: skip

INFERABLE = ("role", "number", "singular", "preys_on", "competes_with")


@dataclass(frozen=True)
class Companion:
    """The gnolls of "1 gnoll chief and 2d4 gnolls"."""

    name: str
    number: str = "1"


@dataclass(frozen=True, kw_only=True)
class Niche:
    """What an eliminated creature leaves to its successor."""

    former: str
    role: LivingRole
    singular: bool = False
    number: str = "1"
    preys_on: tuple[str, ...] = ()
    competes_with: tuple[str, ...] = ()
    emptied: int = 0
    """The event in which it died, since vacancies are settled in order of death."""
    reshuffled: bool = True


@dataclass(frozen=True, kw_only=True)
class Particulars:
    """What only the referee can say about an occupant, and so is never inferred."""

    protected: bool = False
    aliases: tuple[str, ...] = ()
    companions: tuple[Companion, ...] = ()
    text: str | None = None
    defenses: tuple[str, ...] = ()
    link: str | None = None
    """The creature's Foundry UUID, such as Actor.aaaaaaaaaaaaaaaa."""


_PARTICULARS = tuple(field.name for field in fields(Particulars))


@dataclass(frozen=True, kw_only=True)
class Draft(Particulars):
    """An occupant as the referee wrote it. None means "not said", and is left to inference."""

    name: str | None
    number: str | None = None
    role: Role | None = None
    singular: bool | None = None
    preys_on: tuple[str, ...] | None = None
    competes_with: tuple[str, ...] | None = None
    inferred: tuple[str, ...] = ()

    @property
    def particulars(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _PARTICULARS}

    @property
    def unsaid(self) -> tuple[str, ...]:
        return tuple(name for name in INFERABLE if getattr(self, name) is None)


@dataclass(frozen=True, kw_only=True)
class DraftEntry(Draft):
    low: int
    high: int
    niche: Niche | None = None


@dataclass(frozen=True, kw_only=True)
class DraftTable:
    id: str | None = None
    name: str
    dice: str
    entries: tuple[DraftEntry, ...]
    extinction_die: str | None = None
    habitat: Habitat | None = None
    neighbours: tuple[str, ...] = ()
    candidates: tuple[Draft, ...] = ()
    extinct: tuple[str, ...] | None = None
    inferred: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Entry(Particulars):
    """A row and its occupant. A vacant row has an empty name, and keeps the niche."""

    low: int
    high: int
    name: str
    role: Role
    number: str | None = None
    singular: bool = False
    preys_on: tuple[str, ...] = ()
    competes_with: tuple[str, ...] = ()
    inferred: tuple[str, ...] = ()
    niche: Niche | None = None

    @classmethod
    def vacant(cls, low: int, high: int, niche: Niche | None) -> "Entry":
        return cls(low=low, high=high, name="", role="vacant", niche=niche)

    @property
    def alive(self) -> bool:
        return self.role in ("prey", "predator")

    @property
    def species(self) -> str:
        return names.key(self.name)

    def appearing(self) -> str:
        """How many are met. Of a singular creature there is only the one, whatever its row says."""
        return "1" if self.singular else self.number or "1"

    def moved_to(self, row: "Entry") -> "Entry":
        return replace(self, low=row.low, high=row.high)


@dataclass(frozen=True, kw_only=True)
class Table:
    """Entries are in order, and cover every result of the dice once."""

    id: str
    name: str
    dice: str
    extinction_die: str
    entries: tuple[Entry, ...]
    habitat: Habitat | None = None
    neighbours: tuple[str, ...] = ()
    candidates: tuple[Draft, ...] = ()
    extinct: tuple[str, ...] = ()
    inferred: tuple[str, ...] = ()
    created: int = 0
    revision: int = 0

    @cached_property
    def creatures(self) -> dict[str, Entry]:
        """Each living species, by its name's key, on its highest row."""
        return {entry.species: entry for entry in self.entries if entry.alive}

    @cached_property
    def aliases(self) -> dict[str, tuple[str, ...]]:
        """Each living species' name, with the aliases of all its rows."""
        known: dict[str, tuple[str, ...]] = {creature.name: () for creature in self.creatures.values()}
        for entry in self.entries:
            if entry.alive:
                known[self.creatures[entry.species].name] += entry.aliases
        return known

    def namesakes(self, name: str) -> dict[str, tuple[str, ...]]:
        """The part of `aliases` that shares a word with this name, which is all that it could match."""
        words = names.key(name).split() + names.key(names.without_token_suffix(name)).split()
        return {one: self.aliases[one] for word in words for one in self._by_word.get(word, ())}

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        by_word: dict[str, list[str]] = {}
        for name, aliases in self.aliases.items():
            for word in {word for called in (name, *aliases) for word in names.key(called).split()}:
                by_word.setdefault(word, []).append(name)
        return by_word

    @property
    def species_with_rows(self) -> set[str]:
        """The living, and the dead whose rows are still vacant. The food web knows of both."""
        return {*self.creatures, *(names.key(entry.niche.former) for entry in self.entries if entry.niche)}

    @cached_property
    def extinct_species(self) -> set[str]:
        return set(map(names.key, self.extinct))

    @cached_property
    def singular(self) -> list[Entry]:
        return [creature for creature in self.creatures.values() if creature.singular]

    @cached_property
    def living_rows(self) -> list[tuple[Entry, int]]:
        """Each with the number of ways to roll it."""
        rolled = dice.parse(self.dice)
        return [(entry, rolled.ways_between(entry.low, entry.high)) for entry in self.entries if entry.alive]

    @property
    def waiting(self) -> list[Entry]:
        """The vacancies around which nobody has moved yet, in order of death."""
        deaths = [(e.niche.emptied, e) for e in self.entries if e.niche and not e.niche.reshuffled]
        return [vacancy for _, vacancy in sorted(deaths, key=lambda death: death[0])]

    def at(self, result: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.low <= result <= entry.high), None)

    def reconciled(self) -> "Table":
        """A species that is back on the table is no longer extinct."""
        return replace(
            self, extinct=tuple(one for one in self.extinct if names.key(one) not in self.creatures)
        )

    def with_entries(self, entries: Iterable[Entry]) -> "Table":
        return replace(self, entries=tuple(entries))

    def with_entry(self, new: Entry) -> "Table":
        return self.with_entries(new if entry.low == new.low else entry for entry in self.entries)

    def odds(self, entry: Entry) -> float:
        return dice.parse(self.dice).chance_between(entry.low, entry.high)
