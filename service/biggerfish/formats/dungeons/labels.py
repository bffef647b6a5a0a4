"""What referees call the parts of a room, above a column or before a colon, and how they list them."""

import re
from collections.abc import Iterator
from typing import Literal

from biggerfish.rules import names

Part = Literal[
    "key", "room", "number", "name", "level", "notes", "monsters", "count", "treasure", "hidden treasure",
    "trap", "exits", "explored", "cleared", "restock",
]  # fmt: skip

_WORDS: dict[Part, str] = {
    "key": "key, id, ref, room no, room number, room id, room key, area no, area number, map key",
    "room": "room, area, location, chamber, raum, salle, sala",
    "number": "no, nr, num, number",
    "name": "name, title, room name, area name",
    "level": "level, lvl, floor, depth, dungeon level",
    "notes": "notes, description, desc, contents, details, text, features, comments, room description",
    "monsters": "monsters, creatures, occupants, inhabitants, denizens, enemies, foes, encounter",
    "count": "count, qty, quantity, amount, no appearing, number appearing, how many",
    "treasure": "treasure, loot, reward, valuables",
    "hidden treasure": "hidden treasure, concealed treasure, secret treasure, hidden loot",
    "trap": "trap, hazard, trapped",
    "exits": "exits, connections, connects to, connected to, leads to, links, adjacent, neighbours",
    "explored": "explored, visited",
    "cleared": "cleared",
    "restock": "restock",
}
_PARTS = {names.key(word): part for part, words in _WORDS.items() for word in words.split(", ")}
_ASIDE = re.compile(r"\([^()]*\)|(?i:(?<=monster)|(?<=creature)|(?<=exit)|(?<=qty)|(?<=count))[ _]?[0-9]$")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def part_called(label: str) -> Part | None:
    """Takes "Room #", "Monster(s)", "Exit 2" and "room_number" in its stride."""
    if len(label) > 60:
        return None
    return _PARTS.get(names.key(_CAMEL_HUMP.sub(" ", _ASIDE.sub("", label)).replace("#", " no")))


def items(text: str, separator: str) -> Iterator[str]:
    """Split at a pattern, except inside brackets: "9 (locked, 30 ft), 8" has two items."""
    start = 0
    for match in re.finditer(rf"\([^()]*\)|(?P<separator>{separator})|$", text, re.I):
        if match["separator"] or not match[0]:
            if item := text[start : match.start()].strip():
                yield item
            start = match.end()
