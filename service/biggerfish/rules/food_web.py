"""Who on a table eats whom, and who competes, where the referee has not said."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter

from biggerfish.rules import appetites, bestiary
from biggerfish.rules.bestiary import Beast
from biggerfish.rules.tables import Entry, Role

LONGEST_LIST = 5
# Only this many creatures on either side are weighed, so that a huge table takes linear time.
_REACH = 40
# Less than this is an odd mouthful, not a habit.
_WORTH_LISTING = 0.1

_low = attrgetter("low")


@dataclass(frozen=True)
class _Creature:
    name: str
    species: str
    low: int
    beast: Beast | None

    @classmethod
    def on(cls, entry: Entry) -> "_Creature":
        return cls(entry.name, entry.species, entry.low, bestiary.resembling(entry.name))


class FoodWeb:
    """The bestiary judges each pair that it knows. A pair with a stranger in it goes by place."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        highest_rows = sorted({entry.species: entry for entry in entries if entry.alive}.values(), key=_low)
        self._by_role: dict[Role, list[_Creature]] = {
            role: [_Creature.on(entry) for entry in highest_rows if entry.role == role]
            for role in ("prey", "predator")
        }

    def preys_on(self, entry: Entry) -> tuple[str, ...]:
        if entry.role != "predator":
            return ()
        prey = self._around(entry, "prey")
        nearest_below = next((creature for creature in prey if creature.low < entry.low), None)
        hunter = bestiary.resembling(entry.name)
        # The bestiary cannot say what the referee's killer rabbits eat.
        known_hunter = hunter if hunter and hunter.role == "predator" else None
        return _listed(known_hunter, prey, appetites.appetite, by_place=nearest_below)

    def competes_with(self, entry: Entry) -> tuple[str, ...]:
        peers = self._around(entry, entry.role)
        beast = bestiary.resembling(entry.name)
        return _listed(beast, peers, appetites.rivalry, by_place=next(iter(peers), None))

    def _around(self, entry: Entry, role: Role) -> list[_Creature]:
        """The other species of a role, nearest first and then lowest."""
        creatures, species = self._by_role.get(role, []), entry.species
        here = bisect_left(creatures, entry.low, key=_low)
        others = (c for c in creatures[max(0, here - _REACH) : here + _REACH] if c.species != species)
        return sorted(others, key=lambda creature: abs(creature.low - entry.low))


def _listed(
    beast: Beast | None,
    others: list[_Creature],
    weigh: Callable[[Beast, Beast], float],
    by_place: _Creature | None,
) -> tuple[str, ...]:
    weights = {other.name: weigh(beast, other.beast) for other in others if beast and other.beast}
    likely = [name for name, weight in weights.items() if weight >= _WORTH_LISTING]
    likely.sort(key=weights.__getitem__, reverse=True)
    guessed = [by_place.name] if by_place and by_place.name not in weights else []
    return (*likely[: LONGEST_LIST - len(guessed)], *guessed)
