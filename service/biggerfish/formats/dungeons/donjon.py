"""The JSON of donjon's dungeon generator: stocked rooms, a map in squares and a wandering monster table."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, field

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import ASIDE, quoted, tidy
from biggerfish.formats.dungeons import passages, reading
from biggerfish.formats.dungeons.reading import DungeonReading
from biggerfish.formats.reader import counts
from biggerfish.rules.dungeons import DraftGroup, DraftRoom, Treasure
from biggerfish.rules.tables import Companion, DraftEntry, DraftTable

_Text = Annotated[str, Meta(max_length=limits.NOTES)]
_Id = Annotated[int, Meta(ge=0, le=limits.COUNT)]

_END_OF_NAMES = re.compile(r"[;:]|, (?=[a-z])")
_AND = re.compile(r",? and |, (?=[0-9])")
_WALKABLE = ("corridor", "arch", "door", "locked", "trapped", "secret", "portcullis")


class _Door(Struct):
    out_id: _Id | None = None
    trap: _Text | None = None


class _Contents(Struct):
    inhabited: _Text | None = None
    detail: dict[str, _Text | list[_Text] | None] = {}

    def lines(self, heading: str) -> list[str]:
        text = self.detail.get(heading) or []
        return [line for line in map(tidy, [text] if isinstance(text, str) else text) if line.strip("-")]


class _Room(Struct):
    id: _Id
    contents: _Contents = field(default_factory=_Contents)
    doors: dict[str, list[_Door]] = {}


class _Settings(Struct):
    name: str = ""
    level: Annotated[int, Meta(ge=0, le=999)] = 1


class Export(Struct):
    settings: _Settings
    rooms: list[_Room | None]
    cells: list[list[int]] = []
    cell_bit: dict[str, int] = {}
    corridor_features: dict[str, object] | None = None
    wandering_monsters: dict[str, _Text] | None = None


def read(export: Export) -> DungeonReading:
    rooms = [room for room in export.rooms if room]
    reading.check_room_count(len(rooms))
    exits = _exits(export, rooms)
    unkept = "Corridors are not rooms, so their features were not kept."
    return DungeonReading(
        name=tidy(export.settings.name),
        rooms=tuple(_room(room, export.settings.level, exits[str(room.id)]) for room in rooms),
        table=_table(export.wandering_monsters) if export.wandering_monsters else None,
        warnings=(unkept,) if export.corridor_features else (),
    )


def _exits(export: Export, rooms: list[_Room]) -> defaultdict[str, set[str]]:
    """A door names a room only when it opens straight into it, so corridors are followed on the map."""
    passages.check_area(sum(map(len, export.cells)))
    bits = defaultdict(int, export.cell_bit)
    lowest_id_bit = (bits["room_id"] & -bits["room_id"]) or 1
    walkable = sum(bits[name] for name in _WALKABLE)
    ids = {room.id for room in rooms}
    floors, corridors = {}, set()
    for y, row in enumerate(export.cells):
        for x, cell in enumerate(row):
            if cell & bits["room"] and (owner := (cell & bits["room_id"]) // lowest_id_bit) in ids:
                floors[x, y] = str(owner)
            elif cell & walkable:
                corridors.add((x, y))
    exits = passages.exits(floors, corridors)
    for room in rooms:
        beyond = (door.out_id for doors in room.doors.values() for door in doors)
        exits[str(room.id)].update(str(other) for other in beyond if other in ids)
    return exits


def _room(room: _Room, level: int, exits: set[str]) -> DraftRoom:
    contents = room.contents
    encounter = contents.lines("monster")
    loot = [line.removeprefix("Treasure: ") for line in encounter if line.startswith("Treasure: ")]
    treasure = [Treasure(line) for line in loot + contents.lines("treasure")]
    if hidden := contents.lines("hidden_treasure"):
        treasure.append(Treasure(": ".join(hidden), concealed=True))
    traps = contents.lines("trap") + [
        tidy(f"{side.title()} door: {door.trap}")
        for side, doors in room.doors.items()
        for door in doors
        if door.trap
    ]
    told = sorted(contents.detail.keys() - {"trap", "treasure", "hidden_treasure"})
    notes = [line for part in told for line in contents.lines(part) if not line.startswith("Treasure: ")]
    return DraftRoom(
        key=str(room.id),
        level=level,
        notes="\n".join(notes),
        exits=passages.in_order(exits),
        monsters=tuple(_groups(contents.inhabited or next(iter(encounter), ""))),
        treasure=tuple(treasure),
        trap=". ".join(traps) or None,
    )


def _groups(encounter: str) -> Iterator[DraftGroup]:
    """Of "Ogre (cr 2, mm 237) and 3 x Orc (cr 1/2, mm 246); hard, 750 xp, hunting for food"."""
    names = _END_OF_NAMES.split(ASIDE.sub("", tidy(encounter)), maxsplit=1)[0]
    for group in filter(None, map(str.strip, _AND.split(names))):
        count = counts.before_name(group, 0) if group[0].isdigit() else None
        yield DraftGroup(group[count.end :], count.number) if count else DraftGroup(group)


def _table(rows: dict[str, str]) -> DraftTable:
    rolls = range(1, len(rows) + 1)
    if len(rows) > limits.ROWS or rows.keys() != set(map(str, rolls)):
        raise Invalid(f"The wandering monsters must be numbered from 1, with at most {limits.ROWS:,} rows.")
    entries = tuple(_entry(roll, tidy(rows[str(roll)])) for roll in rolls)
    return DraftTable(name="Wandering monsters", dice=f"1d{len(rows)}", entries=entries, habitat="dungeon")


def _entry(roll: int, text: str) -> DraftEntry:
    groups = list(_groups(text))
    too_long = len(text) > limits.TEXT or any(len(group.name) > limits.NAME for group in groups)
    if too_long or not 0 < len(groups) <= limits.ITEMS:
        raise Invalid(f"Wandering monster {roll} cannot be read: {quoted(text)}.")
    leader, *others = groups
    companions = tuple(Companion(group.name, group.count) for group in others)
    return DraftEntry(
        low=roll,
        high=roll,
        name=leader.name,
        number=leader.count,
        companions=companions,
        text=text,
        singular=False,  # The rows are in no order, so a lone monster on the last is not the only one.
    )
