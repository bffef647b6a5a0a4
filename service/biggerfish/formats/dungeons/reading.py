"""What every kind of dungeon file is read into."""

from collections.abc import Sized
from dataclasses import dataclass

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import quoted
from biggerfish.rules.dungeons import DraftRoom, room_id
from biggerfish.rules.tables import DraftTable


@dataclass(frozen=True)
class DungeonReading:
    """Its rooms have different keys, and are within the limits of a room that is sent in as JSON."""

    name: str
    rooms: tuple[DraftRoom, ...]
    table: DraftTable | None = None
    warnings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        seen = set()
        for room in self.rooms:
            _check_room(room)
            if room_id(room.key) in seen:
                raise Invalid(f"Two rooms have the key {quoted(room.key)}. Change one, or give their levels.")
            seen.add(room_id(room.key))


def check_room_count(count: int) -> None:
    if count > limits.ROOMS:
        raise Invalid(f"A dungeon has at most {limits.ROOMS:,} rooms, and this file has more.")


def check_size(key: str, part: Sized, limit: int, what: str) -> None:
    if len(part) > limit:
        raise Invalid(f"A room has at most {limit:,} {what}, and room {quoted(key)} has more.")


def _check_room(room: DraftRoom) -> None:
    check_size(room.key, room.key, limits.NAME, "characters in its key")
    check_size(room.key, room.name, limits.NAME, "characters in its name")
    check_size(room.key, room.notes, limits.NOTES, "characters of notes")
    check_size(room.key, room.trap or "", limits.TEXT, "characters about its trap")
    check_size(room.key, room.exits, limits.ITEMS, "exits")
    check_size(room.key, room.monsters, limits.ITEMS, "groups of monsters")
    check_size(room.key, room.treasure, limits.ITEMS, "treasures")
    for group in room.monsters:
        check_size(room.key, group.name, limits.NAME, "characters in a monster's name")
    for item in room.treasure:
        check_size(room.key, item.description, limits.TEXT, "characters about one treasure")
