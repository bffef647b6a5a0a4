"""The exits between the rooms of a map that is drawn in squares."""

from collections import defaultdict, deque
from collections.abc import Mapping, Set

from biggerfish import limits
from biggerfish.errors import Invalid

Square = tuple[int, int]

SQUARES = 25 * limits.ROOMS
# Enough for a crossroads. Were a maze to join every room on it to every other, none would be nearer.
_ROOMS_A_CORRIDOR_JOINS = 4


def check_area(squares: int) -> None:
    if squares > SQUARES:
        raise Invalid(f"A map covers at most {SQUARES:,} squares, and this one covers more.")


def exits(rooms: Mapping[Square, str], corridors: Set[Square]) -> defaultdict[str, set[str]]:
    """A room is joined to those that reach its door, and those whose stretch of corridor meets its own."""
    nearest = _nearest_rooms(rooms, corridors)
    joined: defaultdict[str, set[str]] = defaultdict(set)
    for here, (room, *_) in nearest.items():
        for square in _beside(here):
            others = nearest.get(square, [])
            for other in others if here in rooms else others[:1]:
                if other != room:
                    joined[room].add(other)
                    joined[other].add(room)
    return joined


def in_order(keys: Set[str]) -> tuple[str, ...]:
    """With 9 before 10."""
    return tuple(sorted(keys, key=lambda key: (len(key), key)))


def _nearest_rooms(rooms: Mapping[Square, str], corridors: Set[Square]) -> dict[Square, list[str]]:
    """Walk out of all the rooms at once, noting the first few to reach each square."""
    nearest = {square: [room] for square, room in rooms.items()}
    walks = deque(rooms.items())
    while walks:
        here, room = walks.popleft()
        for square in _beside(here):
            if square in corridors and square not in rooms:
                earlier = nearest.setdefault(square, [])
                if room not in earlier and len(earlier) < _ROOMS_A_CORRIDOR_JOINS:
                    earlier.append(room)
                    walks.append((square, room))
    return nearest


def _beside(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
