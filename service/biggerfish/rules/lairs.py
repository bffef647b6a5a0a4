"""The nearest monsters to each room of a dungeon, from one search."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from biggerfish.rules.dungeons import Room, room_id

# A set of rooms, in which bit n stands for the nth room given. Thousands can tie around one hall.
_Rooms = int


@dataclass(frozen=True)
class Spot:
    """As much of a room as the search needs. `monsters` is the name of its first group."""

    id: str
    key: str
    level: int
    exits: tuple[str, ...]
    monsters: str | None

    @classmethod
    def of(cls, room: Room) -> "Spot":
        return cls(
            room.id, room.key, room.level, room.exits, room.monsters[0].name if room.monsters else None
        )


class Lairs:
    def __init__(self, spots: Iterable[Spot]) -> None:
        self._spots = list(spots)
        self._places = {spot.id: place for place, spot in enumerate(self._spots)}
        self._lairs = {place: 1 << place for place, spot in enumerate(self._spots) if spot.monsters}
        self._on_level: defaultdict[int, _Rooms] = defaultdict(int)
        for place, lair in self._lairs.items():
            self._on_level[self._spots[place].level] |= lair

    def nearest(self, room_id: str) -> Spot | None:
        """The other room with monsters that is fewest exits away.

        Ties, and rooms that exits do not reach, go by the order given, on the same level.
        """
        place = self._places.get(room_id)
        if place is None:
            return None
        on_level = self._on_level[self._spots[place].level] & ~(1 << place)
        tied = self._fewest_exits_away.get(place, 0)
        choices = tied & on_level or tied or on_level
        return self._spots[_closest_in_order(choices, place)] if choices else None

    @cached_property
    def _fewest_exits_away(self) -> dict[int, _Rooms]:
        """Word spreads from every lair at once, one exit a step.

        A room stops listening once it knows of two lairs. At least one of those is news to any room
        beyond it, so later word is no use to anybody, and each exit carries word at most twice each way.
        """
        neighbours = self._neighbours()
        known = defaultdict(int, self._lairs)
        nearest: dict[int, _Rooms] = {}
        news = self._lairs
        while news:
            heard: defaultdict[int, _Rooms] = defaultdict(int)
            for place, lairs in news.items():
                for neighbour in neighbours[place]:
                    heard[neighbour] |= lairs
            news = {}
            for place, lairs in heard.items():
                if known[place].bit_count() < 2 and (fresh := lairs & ~known[place]):
                    known[place] |= fresh
                    news[place] = fresh
                    nearest.setdefault(place, fresh)
        return nearest

    def _neighbours(self) -> list[list[int]]:
        neighbours: list[list[int]] = [[] for _ in self._spots]
        for place, spot in enumerate(self._spots):
            for key in spot.exits:
                if (other := self._places.get(room_id(key))) is not None:
                    neighbours[place].append(other)
                    neighbours[other].append(place)
        return neighbours


def _closest_in_order(rooms: _Rooms, place: int) -> int:
    earlier, later = rooms & ((1 << place) - 1), rooms >> place
    sides = []
    if earlier:
        sides.append(earlier.bit_length() - 1)
    if later:
        sides.append(place + (later & -later).bit_length() - 1)
    return min(sides, key=lambda side: abs(side - place))
