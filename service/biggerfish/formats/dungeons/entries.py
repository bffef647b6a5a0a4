"""Rooms as a referee wrote them, in a table or in prose, and the one way in which they are read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, quoted
from biggerfish.formats.dungeons import labels, monsters, prose, reading
from biggerfish.formats.dungeons.exits import Directory
from biggerfish.formats.dungeons.labels import Part
from biggerfish.rules import keys
from biggerfish.rules.dungeons import DraftGroup, DraftRoom, Treasure, room_id

KEY = r"(?:[A-Za-z]{1,2}-?)?[0-9]{1,5}(?:[-–.:][0-9]{1,4})?[A-Za-z]?"
"""Such as 14, 2a, B12, 4-6 and 2:14."""

_NOTHING = re.compile(
    r"(?i)(?:[-–—]*|nil|empty|n/a|null|false|0|(?:not |un)(?:trapped|occupied|inhabited)"
    r"|(?:none|nothing|no(?: (?:trap|treasure|loot|valuable|monster|creature|occupant|exit)s?)?)"
    r"(?: here| found| present| valuable| of (?:value|note|interest))?)\.?"
)
_YES = re.compile(r"(?i)y|yes|true|x|\[x\]|1|✓|✔|✅")
_NO = re.compile(r"(?i)n|\[ ?\]|✗|❌")
_CONCEALED = re.compile(r"(?i)(?<!\bnot )\b(?:hidden|concealed|buried|secret (?:compartment|drawer|niche))\b")
_SEVERAL = re.compile(r", | and ")


@dataclass(slots=True)
class Entry:
    key: str
    level: int | None = None
    name: str = ""
    notes: list[Cell] = field(default_factory=list)
    parts: dict[Part, list[Cell]] = field(default_factory=dict)

    def said(self, part: Part) -> list[str]:
        return [cell.text for cell in self.parts.get(part, ()) if not _NOTHING.fullmatch(cell.text)]


@dataclass
class Key:
    """The entries that one format found in a file."""

    entries: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        reading.check_room_count(len(self.entries))


def rooms(entries: list[Entry], warnings: list[str]) -> tuple[DraftRoom, ...]:
    levels = [keys.level_of(entry.key) if entry.level is None else entry.level for entry in entries]
    ids = [room_id(entry.key) for entry in entries]
    restarts = len(set(zip(levels, ids, strict=True))) > len(set(ids))
    if restarts:
        warnings.append('Levels share room numbers, so each key now starts with its level, as in "2:14".')
    directory = Directory()
    placed = list(zip(entries, levels, strict=True))
    for entry, level in placed:
        typed = entry.key
        entry.key = f"{level}:{typed}" if restarts else typed
        directory.add(entry.key, level, typed, entry.name)
    return tuple(_room(entry, level, directory, warnings) for entry, level in placed)


def _room(entry: Entry, level: int, directory: Directory, warnings: list[str]) -> DraftRoom:
    notes = "\n".join(cell.text for cell in entry.notes)
    written = "".join(cell.text for cells in entry.parts.values() for cell in cells)
    reading.check_size(entry.key, max(notes, written, key=len), limits.NOTES, "characters of notes")
    doubts: dict[Part, list[str]] = {"monsters": [], "exits": []}
    try:
        found = tuple(_monsters(entry, doubts["monsters"]))
    except Invalid as error:
        raise Invalid(f"Room {quoted(entry.key)}: {error}") from error
    exits = [key for text in entry.said("exits") for key in directory.exits(text, level, doubts["exits"])]
    warnings.extend(f"Room {entry.key}: {doubt}" for each in doubts.values() for doubt in each)
    # A cell that may have been misread is kept in the referee's own words.
    unsure = [(part, text) for part in doubts if doubts[part] for text in entry.said(part)]
    kept = [f"{part.title()}: {text}" for part, text in unsure if f": {text}" not in notes]
    cleared = _ticked(entry, "cleared") or False
    traps = [text for text in entry.said("trap") if not _NO.fullmatch(text)]
    return DraftRoom(
        key=entry.key,
        name=entry.name,
        level=level,
        notes="\n".join(filter(None, [notes, *kept])),
        exits=tuple(dict.fromkeys(exits)),
        monsters=() if cleared else found,
        treasure=tuple(item for item in _treasure(entry, warnings) if item.concealed or not cleared),
        trap="; ".join("a trap" if _YES.fullmatch(text) else text for text in traps) or None,
        explored=cleared or _ticked(entry, "explored") or False,
        restock=_ticked(entry, "restock") is not False,
    )


def _monsters(entry: Entry, doubts: list[str]) -> Iterator[DraftGroup]:
    """Where the referee lists a room's monsters, even as none, its text is not searched for more."""
    if "monsters" not in entry.parts:
        yield from prose.monsters_in(entry.notes, doubts)
        return
    for cell, count in zip_longest(entry.parts["monsters"], entry.parts.get("count", ()), fillvalue=Cell()):
        if not _NOTHING.fullmatch(cell.text):
            yield from monsters.in_list(cell, count.text, doubts)


def _treasure(entry: Entry, warnings: list[str]) -> Iterator[Treasure]:
    parts: tuple[Part, ...] = ("treasure", "hidden treasure")
    for part in parts:
        for item in labels.items(";".join(entry.said(part)), ";"):
            hidden = _CONCEALED.search(item) if part == "treasure" else None
            if hidden and _SEVERAL.search(item, 0, hidden.start()):
                warnings.append(
                    f"Room {entry.key}: all of {quoted(item)} was taken as concealed. "
                    "Put a semicolon between what is hidden and what is not."
                )
            yield Treasure(item, concealed=part == "hidden treasure" or bool(hidden))


def _ticked(entry: Entry, part: Part) -> bool | None:
    text = next((cell.text for cell in entry.parts.get(part, ()) if cell), None)
    if text is None:
        return None
    if _YES.fullmatch(text) or _NO.fullmatch(text) or _NOTHING.fullmatch(text):
        return bool(_YES.fullmatch(text))
    raise Invalid(f'Room {quoted(entry.key)} has {quoted(text)} under "{part}". Write yes or no.')
