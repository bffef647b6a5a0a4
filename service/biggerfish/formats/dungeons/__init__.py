"""A dungeon's key, from whatever file the referee has. The format is told from the content."""

import re
from dataclasses import replace

import msgspec

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.dungeons import donjon, entries, numbered, outline, sheet, watabou
from biggerfish.formats.dungeons.reading import DungeonReading
from biggerfish.formats.text import decode

__all__ = ["DungeonReading", "read_dungeon"]

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*\{)')


def read_dungeon(data: bytes, *, name: str | None = None) -> DungeonReading:
    text = decode(data)
    reading = _generated(text) if _JSON.match(text) else _written(text)
    if not reading.rooms:
        raise Invalid(
            'No rooms were found. Send a key in which each room starts with its number ("1. Gatehouse"), '
            'a CSV or Markdown table with a header such as "Room, Name, Monsters, Exits", '
            "or the JSON that donjon or Watabou's One Page Dungeon exports."
        )
    name = (name or reading.name or "Dungeon")[: limits.NAME]
    table = reading.table and replace(reading.table, name=f"{name} wandering monsters"[-limits.NAME :])
    return replace(reading, name=name, table=table)


def _generated(text: str) -> DungeonReading:
    try:
        match document := msgspec.json.decode(text):
            case {"rects": _}:
                return watabou.read(msgspec.convert(document, watabou.Export, strict=False))
            case {"rooms": _, "settings": _}:
                return donjon.read(msgspec.convert(document, donjon.Export, strict=False))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(f"This JSON cannot be read. Export it again, and send it whole. ({error})") from error
    raise Invalid(
        "This JSON is neither donjon's nor Watabou's One Page Dungeon. "
        "A dungeon in this service's own JSON is sent to the campaign's /dungeons."
    )


def _written(text: str) -> DungeonReading:
    """A key may hold a table about some of its rooms, and a table may have numbered footnotes."""
    table, key = sheet.read(text), numbered.read(text)
    chosen, other = (table, key) if len(table.entries) >= len(key.entries) else (key, table)
    warnings = chosen.warnings
    if other.entries:
        source, rest = ("table", "numbered text") if chosen is table else ("numbered text", "table of rooms")
        warnings.append(f"The rooms were taken from the {source}, and none from the {rest}.")
    rooms = entries.rooms(chosen.entries, warnings)
    return DungeonReading(chosen.title or outline.title(text), rooms, warnings=tuple(warnings))
