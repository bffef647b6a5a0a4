"""A dungeon's key, from whatever file the referee has. The format is told from the content."""

import re
from dataclasses import replace

import msgspec

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats import markdown, spreadsheet
from biggerfish.formats.dungeons import donjon, entries, numbered, outline, sheet, watabou
from biggerfish.formats.dungeons.entries import Key
from biggerfish.formats.dungeons.reading import DungeonReading
from biggerfish.formats.text import decode

__all__ = ["DungeonReading", "read_dungeon"]

_LINES = 20 * limits.ROOMS
_JSON = re.compile(r'\A(?:\{\s*["}]|\[\s*\{)|"(?:rects|cell_bit)":')


def read_dungeon(data: bytes, *, name: str | None = None) -> DungeonReading:
    text = decode(data).strip("\n ")
    reading = _generated(text) if _JSON.search(text) else _written(text)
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
    if text.count("\n") > _LINES:
        raise Invalid(f"A dungeon's key has at most {_LINES:,} lines, and this file has more.")
    if markdown.TABLE.search(text):
        key = _fuller(sheet.read(markdown.blocks(text)), numbered.read(text))
    elif not (key := sheet.read([spreadsheet.grid(spreadsheet.records(text))])).entries:
        key = numbered.read(text)
    rooms = entries.rooms(key.entries, key.warnings)
    return DungeonReading(outline.title(text), rooms, warnings=tuple(key.warnings))


def _fuller(table: Key, prose: Key) -> Key:
    """Prose may hold a table about some of its rooms, and a table may have numbered footnotes."""
    if len(prose.entries) > len(table.entries):
        if table.entries:
            prose.warnings.append("The rooms were taken from the numbered text, and none from the table.")
        return prose
    if prose.entries:
        table.warnings.append("The rooms were taken from the table, and none from the numbered text.")
    return table
