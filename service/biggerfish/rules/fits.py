"""Who could move into an empty niche, from a neighbouring table or from the bestiary."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from statistics import median_low
from typing import Literal

from biggerfish.rules import appetites, bestiary, habitats, names
from biggerfish.rules.bestiary import RARITIES, Beast
from biggerfish.rules.cup import Cup
from biggerfish.rules.tables import Draft, Entry, Habitat, LivingRole, Niche, Table

Source = Literal["replacement", "candidates", "neighbours", "bestiary"]

_OFFERED = 3
# The draw is among at most this many of the best, leaving out any that fit far worse than the very best.
_SHORTLIST = 6
_NEARLY_AS_GOOD = 0.75
# A neighbour that the bestiary does not know comes after a good fit and before a poor one.
_STRANGERS_FIT = 0.4
_THREAT_OF_AN_UNKNOWN_SINGULAR = 6


@dataclass(frozen=True)
class Fit:
    """A creature that could fill a vacancy."""

    draft: Draft
    source: Source
    origin: str | None = None
    """The name of the neighbouring table that it comes from."""


def best_fits(table: Table, niche: Niche, neighbours: Sequence[Table], cup: Cup) -> list[Fit]:
    """The newcomer and up to two alternatives, or nothing if no creature fits."""
    opening = _Opening.of(table, niche)
    taken = _Taken([niche.former, *table.extinct])
    for entry in table.entries:
        taken.add(entry.name, *entry.aliases)
    fits = chain(_from_neighbours(opening, neighbours, taken), _from_bestiary(opening, taken, cup))
    chosen = []
    for fit in islice(fits, _OFFERED):
        taken.add(fit.draft.name or "", *fit.draft.aliases)
        chosen.append(replace(fit, draft=_as_the_only_one(fit.draft)) if niche.singular else fit)
    return chosen


@dataclass(frozen=True, kw_only=True)
class _Opening:
    """A niche as the bestiary sees it."""

    role: LivingRole
    singular: bool
    habitat: Habitat | None
    former: Beast | None
    threat: int

    @classmethod
    def of(cls, table: Table, niche: Niche) -> "_Opening":
        former = bestiary.resembling(niche.former)
        habitat = table.habitat or habitats.likeliest(table.name, table.entries)
        return cls(
            role="predator" if niche.singular else niche.role,
            singular=niche.singular,
            habitat=habitat or (former.habitats[0] if former else None),
            former=former,
            threat=former.threat if former else _likely_threat(table, niche),
        )

    def fit(self, beast: Beast) -> float:
        """Higher is better. Among equals, a herd's place goes to the commoner and a throne to the rarer."""
        rarity, deadlier_by = RARITIES.index(beast.rarity), beast.threat - self.threat
        likeness = appetites.likeness(self.former, beast) if self.former else 1 / (1 + abs(deadlier_by))
        if not self.singular:
            return likeness * (1 - rarity / 10)
        # There is always a bigger fish: one step up in threat is nearly as good as none.
        mismatch = deadlier_by**2 / 4 if deadlier_by > 0 else -2 * deadlier_by
        return (1 + likeness / 2 + rarity / 10) / (1 + mismatch)

    def admits(self, beast: Beast) -> bool:
        """Neighbours may stray from their habitat, but not out of the water or into it."""
        if self.singular and abs(beast.threat - self.threat) > 1:
            return False
        if self.habitat is None or self.habitat in beast.habitats:
            return True
        return self.habitat != "water" and beast.habitats != ("water",) and beast.kind != "fish"


class _Taken:
    """The species that may not arrive, under any of their names."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._species: set[str] = set()
        self._nouns: set[str] = set()
        self.add(*taken)

    def add(self, *taken: str) -> None:
        for species in map(bestiary.species, taken):
            self._species.add(species)
            self._nouns.add(species.rpartition(" ")[2])

    def __contains__(self, name: str) -> bool:
        species = bestiary.species(name)
        noun = species.rpartition(" ")[2]
        # Plain "Bears" may well be the Black Bears, whereas Rats are known not to be Giant Rats.
        vague = bestiary.find(noun) is None
        return species in self._species or (vague and (noun in self._species or species in self._nouns))


def _likely_threat(table: Table, niche: Niche) -> int:
    """An unknown creature is taken to be like the others of its role, or a match for any if singular."""
    peers = (bestiary.resembling(entry.name) for entry in table.entries if entry.role == niche.role)
    threats = [beast.threat for beast in peers if beast]
    if niche.singular:
        return max([_THREAT_OF_AN_UNKNOWN_SINGULAR, *threats])
    return median_low(threats or [1 if niche.role == "prey" else 3])


def _from_neighbours(opening: _Opening, neighbours: Sequence[Table], taken: _Taken) -> Iterator[Fit]:
    def fit(entry: Entry) -> float | None:
        beast = bestiary.resembling(entry.name)
        if beast is None:
            return _STRANGERS_FIT
        return opening.fit(beast) if opening.admits(beast) else None

    migrants = [
        (score, entry, table.name)
        for table in neighbours
        for entry in table.creatures.values()
        if entry.role == opening.role and not entry.singular and (score := fit(entry)) is not None
    ]
    for _, entry, origin in sorted(migrants, key=lambda migrant: -migrant[0]):
        if not any(name in taken for name in (entry.name, *entry.aliases)):
            draft = Draft(
                name=entry.name,
                number=entry.number,
                role=entry.role,
                singular=False,
                aliases=entry.aliases,
                link=entry.link,
            )
            yield Fit(draft, "neighbours", origin)


def _from_bestiary(opening: _Opening, taken: _Taken, cup: Cup) -> Iterator[Fit]:
    free = [
        beast
        for beast in bestiary.beasts()
        if beast.role == opening.role and opening.habitat in beast.habitats and beast.name not in taken
    ]
    # Shuffled first, or equal fits would always arrive in the order of the file.
    ranked = sorted(cup.sample(free, len(free)), key=opening.fit, reverse=True)
    while ranked:
        good_enough = opening.fit(ranked[0]) * _NEARLY_AS_GOOD
        beast = cup.pick([beast for beast in ranked[:_SHORTLIST] if opening.fit(beast) >= good_enough])
        ranked.remove(beast)
        yield Fit(Draft(name=beast.name, number=beast.number, role=beast.role, singular=False), "bestiary")


def _as_the_only_one(draft: Draft) -> Draft:
    return replace(draft, name=names.singular(draft.name or ""), number="1", singular=True)
