"""Where a room's written exits lead: "2, 3", "north to 4; secret door to the Crypt"."""

import re
from collections.abc import Iterator

from biggerfish.formats.cells import ASIDE, quoted
from biggerfish.formats.dungeons import labels
from biggerfish.formats.reader import ranges
from biggerfish.rules.dungeons import room_id

_SEPARATOR = r"[,;/|&]| and |\. "
_TOWARDS = re.compile(r".*(?:\b(?:to|into)\b|->|→|: |=)", re.I)
_FILLER = re.compile(
    r"\b(?:the|rooms?|areas?|[nsew]|[ns][ew]|(?:north|south)?-?(?:east|west)|north|south|up|down"
    r"|secret|locked|door|stairs)\b(?![-:])|[#()]",
    re.I,
)
_RANGE = re.compile(r"([0-9]{1,5})[-–]([0-9]{1,5})")
_LONGEST_RANGE = 20


class Directory:
    """The rooms of a key, by everything that an exit may call them."""

    def __init__(self) -> None:
        self._by_key: dict[tuple[int | None, str], str] = {}
        self._by_name: dict[str, str | None] = {}

    def add(self, key: str, level: int, typed: str, name: str) -> None:
        self._by_key[None, _plain(key)] = self._by_key[level, _plain(typed)] = key
        self._by_key.setdefault((None, f"{level}:{_plain(typed)}"), key)
        if name:
            self._by_name[_plain(name)] = None if _plain(name) in self._by_name else key

    def exits(self, text: str, level: int, doubts: list[str]) -> Iterator[str]:
        if ranges.is_date(text) and "/" not in text:
            doubts.append(f"its exits, {quoted(text)}, look like a date. Format that column as text.")
            return
        for way in labels.items(text, _SEPARATOR):
            if found := self._follow(way, level):
                yield from found
            else:
                doubts.append(f"the exit {quoted(way)} leads to no room in this file, and was left out.")

    def _follow(self, way: str, level: int) -> list[str]:
        """The words are pared down until they name a room. A number among other words may be a length."""
        bare = ASIDE.sub("", way)
        place = bare[towards.end() :] if (towards := _TOWARDS.match(bare)) else bare
        for words in (way, bare, place, _FILLER.sub("", place), _FILLER.sub(" ", way)):
            if key := self._find(words, level):
                return [key]
        several = [self._find(word, level) for word in _each(_FILLER.sub("", place))]
        return [key for key in several if key] if all(several) else []

    def _find(self, words: str, level: int) -> str | None:
        plain = _plain(words)
        return self._by_key.get((level, plain)) or self._by_key.get((None, plain)) or self._by_name.get(plain)


def _each(text: str) -> list[str]:
    span = _RANGE.fullmatch(text.strip(" ."))
    if span and int(span[2]) - int(span[1]) < _LONGEST_RANGE:
        return [str(number) for number in range(int(span[1]), int(span[2]) + 1)]
    return text.split()


def _plain(words: str) -> str:
    """Spreadsheets add ".0" to numbers and drop their leading zeros."""
    return room_id(words).strip(" .").removeprefix("the ").removesuffix(".0").lstrip("0") or words.strip()
