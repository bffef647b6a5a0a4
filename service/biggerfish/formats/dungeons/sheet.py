"""A table with a row for each room, in CSV or Markdown."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise, repeat

from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, Grid, quoted, some
from biggerfish.formats.dungeons import labels, outline
from biggerfish.formats.dungeons.entries import KEY, Entry, Key
from biggerfish.formats.dungeons.labels import Part
from biggerfish.formats.markdown import Line
from biggerfish.formats.reader import ranges

_Row = Sequence[Cell]

_ROWS_ABOVE_A_HEADER = 20
_KEY_AND_NAME = re.compile(rf"(?:room |area |#)?({KEY})(?:[.):]?|(?:[.):]| [-–—])? (\D.*))", re.I)
_WHOLE_NUMBER = re.compile(r"[0-9]+\.0+")
_LEVEL = re.compile(r"(?:level|lvl|floor|l)? ?(-?[0-9]{1,3})(?:\.0+|st|nd|rd|th)?", re.I)


def read(blocks: Iterable[Grid | Line]) -> Key:
    """The rooms of every table, on the level that a heading above it names."""
    key, level = Key(), None
    for block in blocks:
        if isinstance(block, Grid):
            _read_grid(key, block, level)
        elif (named := outline.level(block.source, is_heading=block.heading)) is not None:
            level = named
        elif block.heading:
            key.warnings += outline.unnumbered_floor(block.source)
    return key


def _read_grid(key: Key, grid: Grid, level: int | None) -> None:
    rows = [row for row in grid.rows if any(row)]
    for at, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]):
        if parts := _header(row, rows[at + 1 :]):
            _read_rows(key, row, parts, rows[at + 1 :], level)
            return


def _header(row: _Row, below: Sequence[_Row]) -> list[Part | None] | None:
    """What each column holds, if this row is the header of a table of rooms."""
    parts = [labels.part_called(cell.text) for cell in row]
    key = _key_column(parts, below)
    if key is None or sum(map(bool, parts if parts[key] in ("name", "number") else row)) < 2:
        return None
    others: dict[Part | None, Part | None] = {"key": None, "number": "count"}
    others["room"] = None if "name" in parts else "name"
    parts = ["key" if at == key else others.get(part, part) for at, part in enumerate(parts)]
    return [None if part == "count" and "monsters" not in parts else part for part in parts]


def _key_column(parts: list[Part | None], rows: Sequence[_Row]) -> int | None:
    """A "Room" may be a number or a name, and a "No." may number the rooms or count their monsters."""

    def rank(at: int) -> int:
        match parts[at]:
            case "key":
                return 5
            case "room":
                numbered = sum(bool(_KEY_AND_NAME.fullmatch(row[at].text)) for row in rows if len(row) > at)
                return 4 if numbered * 2 > len(rows) else 2
            case "number":
                return 0 if at and parts[at - 1] == "monsters" else 3
        return int(parts[at] == "name" and bool({"exits", "treasure", "trap", "monsters"} & {*parts}))

    best = max(map(parts.index, filter(None, dict.fromkeys(parts))), key=rank, default=None)
    return best if best is not None and rank(best) else None


def _read_rows(
    key: Key, header: _Row, parts: list[Part | None], rows: Sequence[_Row], level: int | None
) -> None:
    if strange := [quoted(cell.text) for cell, part in zip(header, parts, strict=True) if cell and not part]:
        key.warnings.append(f"These columns were added to the rooms' notes: {', '.join(strange)}.")
    key_at, start = parts.index("key"), len(key.entries)
    for row in rows:
        first, *others = filter(None, row)
        typed = row[key_at].text if key_at < len(row) else ""
        if not others and (named := outline.level(first.text, is_heading=False)) is not None:
            level = named
        elif any(row[len(header) :]):
            raise Invalid(
                f"The row that starts {quoted(first.text)} has more cells than the header. "
                "Put quotation marks around a cell that holds commas."
            )
        elif typed == header[key_at].text or typed.lower() in ("total", "totals"):
            continue
        elif typed:
            key.add(_entry(typed, level, key.warnings))
            _fill(key.entries[-1], header, parts, row)
        elif key.entries:
            key.warnings.append(
                f"A row with no key was added to room {key.entries[-1].key}: {quoted(first.text)}."
            )
            _fill(key.entries[-1], header, parts, row)
        else:
            raise Invalid(f"The row that starts {quoted(first.text)} has no room key.")
    if "level" in parts:
        _carry_levels_down(key.entries[start:], key.warnings)


def _carry_levels_down(entries: Sequence[Entry], warnings: list[str]) -> None:
    """A spreadsheet saves merged cells as one value and then blanks."""
    carried = []
    for above, entry in pairwise(entries):
        if entry.level is None and above.level is not None and ":" not in entry.key:
            entry.level = above.level
            carried.append(entry.key)
    if carried:
        warnings.append(f"Rooms with no level were put on that of the room above: {some(carried)}.")


def _entry(typed: str, level: int | None, warnings: list[str]) -> Entry:
    if ranges.is_date(typed):
        warnings.append(f"The key {quoted(typed)} may be one that a spreadsheet has turned into a date.")
        return Entry(typed, level)
    if _WHOLE_NUMBER.fullmatch(typed):
        return Entry(typed.partition(".")[0], level)
    both = _KEY_AND_NAME.fullmatch(typed)
    return Entry(both[1], level, name=both[2] or "") if both else Entry(typed, level)


def _fill(entry: Entry, header: _Row, parts: list[Part | None], row: _Row) -> None:
    for label, part, cell in zip(header, parts, chain(row, repeat(Cell())), strict=False):
        if part == "name":
            entry.name = " ".join(filter(None, [entry.name, cell.text]))
        elif part == "level" and cell:
            entry.level = _level(entry, cell.text)
        elif part == "notes" and cell:
            entry.notes.append(cell)
        elif part is None and cell:
            entry.notes.append(Cell(f"{label.text}: {cell.text}" if label else cell.text, cell.marks))
        elif part not in (None, "key", "level", "notes"):
            entry.parts.setdefault(part, []).append(cell)


def _level(entry: Entry, text: str) -> int:
    if level := _LEVEL.fullmatch(text):
        return int(level[1])
    raise Invalid(f"The level of room {quoted(entry.key)} is {quoted(text)}. Give it as a whole number.")
