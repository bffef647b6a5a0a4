"""Who fills a vacancy, and how it takes over the niche."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from biggerfish.rules import bestiary, fits, inference, names
from biggerfish.rules.cup import Cup
from biggerfish.rules.fits import Fit, Source
from biggerfish.rules.reshuffle import Move, reshuffle
from biggerfish.rules.tables import INFERABLE, Draft, Entry, Niche, Table

_Listing = TypeVar("_Listing", Entry, Niche)


@dataclass(frozen=True)
class Newcomer:
    name: str
    low: int
    source: Source
    origin: str | None = None
    """The name of the neighbouring table that it came from."""


@dataclass(frozen=True)
class Arrival:
    """All that followed from one vacancy. With no newcomer, the row at `low` stays vacant."""

    former: str | None
    low: int
    singular: bool = False
    moves: tuple[Move, ...] = ()
    newcomer: Newcomer | None = None
    alternatives: tuple[str, ...] = ()


def settle(
    table: Table, vacancy: Entry, replacement: Draft | None, neighbours: Sequence[Table], cup: Cup
) -> tuple[Table, Arrival]:
    """The three steps: the table reshuffles around the vacancy, and a newcomer fills it."""
    table, vacancy, moves = reshuffle(table, vacancy)
    niche = vacancy.niche or Niche(former="", role="prey")
    arrival = Arrival(niche.former or None, vacancy.low, niche.singular, tuple(moves))
    options = _options(table, niche, replacement, neighbours, cup)
    if not options:
        return table, arrival
    chosen, *others = options
    table, entry = _move_in(table, vacancy, niche, chosen)
    waiting = tuple(one for one in table.candidates if names.key(one.name or "") != entry.species)
    table = replace(table, candidates=waiting)
    return table, replace(
        arrival,
        newcomer=Newcomer(entry.name, entry.low, chosen.source, chosen.origin),
        alternatives=tuple(other.draft.name or "" for other in others[:2]),
    )


def _options(
    table: Table, niche: Niche, replacement: Draft | None, neighbours: Sequence[Table], cup: Cup
) -> list[Fit]:
    """Whoever could come, each once, the best claim first."""
    options = [Fit(replacement, "replacement")] if replacement else []
    if suited := [draft for draft in table.candidates if _suits(draft, niche)]:
        barred = set(map(bestiary.species, (*table.aliases, *table.extinct, niche.former)))
        options += [
            Fit(one, "candidates") for one in suited if bestiary.species(one.name or "") not in barred
        ]
    options += fits.best_fits(table, niche, neighbours, cup)
    distinct: dict[str, Fit] = {}
    for option in options:
        distinct.setdefault(bestiary.species(option.draft.name or ""), option)
    return list(distinct.values())


def _suits(candidate: Draft, niche: Niche) -> bool:
    if niche.singular or candidate.singular:
        return niche.singular and bool(candidate.singular)
    beast = bestiary.resembling(candidate.name or "")
    return (candidate.role or (beast.role if beast else niche.role)) == niche.role


def _move_in(table: Table, vacancy: Entry, niche: Niche, chosen: Fit) -> tuple[Table, Entry]:
    draft = _as_its_kin(chosen.draft, table)
    newcomer = _occupant(vacancy, niche, draft)
    if chosen.source in ("neighbours", "bestiary"):
        newcomer = replace(newcomer, inferred=INFERABLE)
    table = table.with_entry(newcomer)
    newcomer = _with_lists(table, newcomer, niche, draft)
    former = names.key(niche.former)
    # Another of its rows may have fallen vacant too, and be waiting for its own reshuffle.
    succession = _Succession(former, newcomer.name, former_remains=former in table.species_with_rows)
    table = table.with_entries(map(succession.applied_to, table.with_entry(newcomer).entries))
    return table.reconciled(), newcomer


def _as_its_kin(draft: Draft, table: Table) -> Draft:
    """A species that gains a second row is the same creature on both."""
    if not (kin := table.creatures.get(names.key(draft.name or ""))):
        return draft
    shared = {field: getattr(kin, field) for field in draft.unsaid}
    return replace(draft, defenses=draft.defenses or kin.defenses, **shared)


def _occupant(vacancy: Entry, niche: Niche, draft: Draft) -> Entry:
    name = draft.name or ""
    beast = bestiary.resembling(name)
    singular = niche.singular if draft.singular is None else draft.singular
    return Entry(
        low=vacancy.low,
        high=vacancy.high,
        name=name,
        role=draft.role or ("predator" if niche.singular else niche.role),
        singular=singular,
        number="1" if singular else draft.number or (beast.number if beast else niche.number),
        inferred=draft.unsaid,
        **draft.particulars,
    )


def _with_lists(table: Table, newcomer: Entry, niche: Niche, draft: Draft) -> Entry:
    inherits = niche.former and not niche.singular
    preys_on, competes_with = (
        (niche.preys_on, niche.competes_with) if inherits else inference.lists_for(table, newcomer)
    )
    return replace(
        newcomer,
        preys_on=names.others(newcomer.name, preys_on if draft.preys_on is None else draft.preys_on),
        competes_with=names.others(
            newcomer.name, competes_with if draft.competes_with is None else draft.competes_with
        ),
    )


@dataclass(frozen=True)
class _Succession:
    """The newcomer takes the former occupant's place in everyone's lists, a vacancy's included."""

    former: str
    newcomer: str
    former_remains: bool

    def applied_to(self, entry: Entry) -> Entry:
        if entry.niche:
            return replace(entry, niche=self._relisted(entry.niche, entry.niche.former))
        return self._relisted(entry, entry.name)

    def _relisted(self, owner: _Listing, name: str) -> _Listing:
        if self.former not in map(names.key, owner.preys_on + owner.competes_with):
            return owner
        return replace(
            owner,
            preys_on=names.others(name, self._in(owner.preys_on)),
            competes_with=names.others(name, self._in(owner.competes_with)),
        )

    def _in(self, listed: tuple[str, ...]) -> list[str]:
        successors: list[str] = []
        for name in listed:
            succeeded = names.key(name) == self.former
            if self.former_remains or not succeeded:
                successors.append(name)
            if succeeded:
                successors.append(self.newcomer)
        return successors
