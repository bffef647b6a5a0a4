"""The JSON of Watabou's One Page Dungeon: rectangles for rooms, doors and corridors, and notes on some."""

from collections import defaultdict
from itertools import count, product
from math import floor
from typing import Annotated

from msgspec import Meta, Struct

from biggerfish import limits
from biggerfish.formats.cells import plain, quoted, tidy
from biggerfish.formats.dungeons import passages, prose, reading
from biggerfish.formats.dungeons.passages import SQUARES, Square
from biggerfish.formats.dungeons.reading import DungeonReading
from biggerfish.rules.dungeons import DraftRoom

_Length = Annotated[int, Meta(ge=1)]
_Coordinate = Annotated[float, Meta(ge=-SQUARES, le=SQUARES)]


class _Rect(Struct):
    x: int
    y: int
    w: _Length
    h: _Length
    rotunda: bool = False

    def squares(self) -> list[Square]:
        return list(product(range(self.x, self.x + self.w), range(self.y, self.y + self.h)))

    def __str__(self) -> str:
        shape = "rotunda" if self.rotunda else "chamber" if min(self.w, self.h) > 1 else "passage"
        return f"{self.w}×{self.h} {shape}"


class _Point(Struct):
    x: _Coordinate
    y: _Coordinate


class _Note(Struct):
    text: Annotated[str, Meta(max_length=limits.NOTES)]
    pos: _Point
    ref: str | int = ""


class Export(Struct):
    rects: list[_Rect]
    title: str = ""
    notes: list[_Note] = []


def read(export: Export) -> DungeonReading:
    passages.check_area(sum(rect.w * rect.h for rect in export.rects))
    rect_at = {square: at for at, rect in enumerate(export.rects) for square in rect.squares()}
    warnings: list[str] = []
    notes: defaultdict[int, list[_Note]] = defaultdict(list)
    for note in export.notes:
        if (at := rect_at.get((floor(note.pos.x), floor(note.pos.y)))) is None:
            warnings.append(f"A note lies in no room, and was not kept: {quoted(tidy(note.text))}.")
        else:
            notes[at].append(note)
    keys = _keys(export.rects, notes, warnings)
    exits = passages.exits({square: keys[at] for square, at in rect_at.items() if at in keys}, rect_at.keys())
    rooms = (_room(key, export.rects[at], notes[at], exits[key], warnings) for at, key in keys.items())
    return DungeonReading(tidy(export.title), tuple(rooms), warnings=tuple(warnings))


def _keys(rects: list[_Rect], notes: dict[int, list[_Note]], warnings: list[str]) -> dict[int, str]:
    """A rectangle one square wide is a door or a corridor, unless it has a note. Notes give their numbers."""
    rooms = [at for at, rect in enumerate(rects) if min(rect.w, rect.h) > 1 or at in notes]
    reading.check_room_count(len(rooms))
    printed = {at: ref for at, (first, *_) in notes.items() if (ref := tidy(str(first.ref)))}
    used = {tidy(str(note.ref)) for each in notes.values() for note in each}
    spare = (str(number) for number in count(1) if str(number) not in used)
    if len(printed) < len(rooms):
        warnings.append(
            "Rooms that the map does not number were given the next numbers, from the entrance on."
        )
    return {at: printed.get(at) or next(spare) for at in rooms}


def _room(key: str, rect: _Rect, notes: list[_Note], exits: set[str], warnings: list[str]) -> DraftRoom:
    paragraphs = [plain(note.text) for note in notes]
    doubts: list[str] = []
    found = prose.monsters_in(paragraphs, doubts)
    warnings.extend(f"Room {key}: {doubt}" for doubt in doubts)
    return DraftRoom(
        key=key,
        name=str(rect),
        notes="\n".join(paragraph.text for paragraph in paragraphs),
        exits=passages.in_order(exits),
        monsters=tuple(found),
    )
