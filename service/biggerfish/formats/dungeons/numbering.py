"""Which of a key's numbered lines start rooms, and which are lists, counts or wrapped sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from biggerfish import limits
from biggerfish.formats import markup
from biggerfish.formats.cells import quoted, some
from biggerfish.formats.dungeons import outline
from biggerfish.formats.dungeons.entries import KEY
from biggerfish.formats.reader import nouns

_ROOM = r"(?i:room|area|location) #?"
_KEY = rf"(?!d[0-9]|[0-9]+[dD][0-9])(?P<key>{KEY})"
_STOP = r"(?:\\?[.):\]]+| ?[-–—])"
_BOLD = r"(?:\*\*|__)"


class Style(IntEnum):
    """From the surest sign of a room to the least sure."""

    HEADING = auto()
    BOLD = auto()
    LABELLED = auto()
    LISTED = auto()
    BARE = auto()


_PATTERNS = {
    Style.HEADING: re.compile(rf"#+ {_BOLD}?(?:{_ROOM}|#)?{_KEY}{_STOP}?{_BOLD}?(?:{_STOP}? (?P<text>.*))?"),
    Style.BOLD: re.compile(
        rf"(?:[-*+] )?{_BOLD}(?:{_ROOM}|#)?{_KEY}"
        rf"(?:{_STOP}?{_BOLD}{_STOP}?(?: (?P<text>.*))?|{_STOP}? (?P<bold>.*))"
    ),
    Style.LABELLED: re.compile(rf"(?:[-*+] )?{_ROOM}{_KEY}(?:{_STOP}|(?:{_STOP} | (?![a-z]))(?P<text>.*))?"),
    Style.LISTED: re.compile(rf"(?:[-*+] )?[(\[#]?{_KEY}{_STOP}(?:(?: |(?=[^\W\d]{{2}}))(?P<text>.*))?"),
    Style.BARE: re.compile(rf"#?{_KEY}(?: (?P<text>[^a-z0-9].*))?"),
}
_NAME = re.compile(rf"{_BOLD}(?P<bold>[^*_]+){_BOLD}|(?P<plain>[^.:!?*_(—–]+?)(?P<stop>[.:]| [-–(]| ?—|$)")
_LONGEST_NAME = 6


@dataclass(frozen=True)
class Opener:
    style: Style
    line: int
    key: str
    name: str
    text: str
    """The rest of the line."""
    after_gap: bool

    @property
    def number(self) -> int:
        return int(re.findall("[0-9]+", self.key)[-1])

    def __str__(self) -> str:
        return quoted(f"{self.key} {self.text or self.name}".strip())


def openers(lines: list[str], warnings: list[str]) -> dict[int, Opener]:
    """The lines that are numbered in the way that this key numbers its rooms."""
    by_style: defaultdict[Style, list[Opener]] = defaultdict(list)
    for opener in _outside_asides(lines):
        by_style[opener.style].append(opener)
    if not by_style:
        return {}
    # A surer style wins unless it is far outnumbered, as chapters are by the rooms in them.
    sizes = {style: len({opener.key for opener in found}) for style, found in by_style.items()}
    style = min(style for style, size in sizes.items() if size * 4 >= max(sizes.values()))
    chosen = by_style.pop(style)
    if style is Style.BARE and len(chosen) < 2:
        return {}
    if len(chosen) > 1 and {opener.key for opener in chosen} == {"1"} and style is Style.LISTED:
        # As Markdown shows them.
        chosen = [replace(opener, key=str(n)) for n, opener in enumerate(chosen, 1)]
    if others := [opener for found in by_style.values() for opener in found if opener.text or opener.name]:
        warnings.append(f"Lines numbered in another way did not start rooms: {some(others)}.")
    return {opener.line: opener for opener in chosen}


def in_sequence(found: list[Opener], warnings: list[str]) -> list[Opener]:
    """Without the lists inside rooms, and the numbers that a wrapped sentence puts at the start of a line."""
    rooms: dict[str, Opener] = {}
    strays: list[Opener] = []
    to_come = Counter(opener.key for opener in found)
    expected, next_item = 1, None
    for opener, following in zip(found, [*found[1:], None], strict=False):
        to_come[opener.key] -= 1
        is_next = opener.number == expected
        in_list = opener.number == next_item and (to_come[opener.key] or not is_next)
        interrupts = (
            rooms and not opener.after_gap and not is_next and following and following.number == expected
        )
        if opener.key in rooms or in_list or (interrupts and opener.key.isdigit()):
            strays.append(opener)
            next_item = opener.number + 1 if in_list or opener.number == 1 else None
        else:
            rooms[opener.key] = opener
            expected, next_item = opener.number + 1, None
    if strays:
        warnings.append(f"Lines numbered out of turn were kept in the room above them: {some(strays)}.")
    return list(rooms.values())


def _outside_asides(lines: list[str]) -> Iterator[Opener]:
    """A list of rumours or wandering monsters runs until a heading, or until the numbers start again."""
    last_item: int | None = None
    for at, line in enumerate(lines):
        depth, words = outline.heading(line)
        opener = _opener(at, line, after_gap=not at or not lines[at - 1])
        if opener and last_item is not None and opener.style >= Style.LISTED and opener.number > last_item:
            last_item = opener.number
        elif opener:
            last_item = None
            yield opener
        elif outline.is_aside(words):
            last_item = 0
        elif depth:
            last_item = None


def _opener(at: int, line: str, *, after_gap: bool) -> Opener | None:
    for style, pattern in _PATTERNS.items():
        if not (match := pattern.fullmatch(line)):
            continue
        text = f"**{match['bold']}" if match.groupdict().get("bold") else match["text"] or ""
        if style is Style.HEADING:
            name = markup.from_markdown(text[: limits.TEXT]).text.strip("*_# ")
            return Opener(style, at, match["key"], name, "", after_gap)
        if style is Style.LABELLED or not _counts_something(line[match.end("key") :]):
            return Opener(style, at, match["key"], _name(text), text, after_gap)
    return None


def _counts_something(rest: str) -> bool:
    """As the 3 of "**3 orcs** sleep here" does, and that of "3 Guard Room" does not."""
    if not re.match(r" \w", rest):
        return False
    name = nouns.name_at(rest.replace("*", "."), 1, one=False)
    return rest[1].islower() or nouns.is_measure(name) or (nouns.is_plural(name) and nouns.is_known(name))


def _name(text: str) -> str:
    """Opening words that are bold, in capitals, before a colon or alone on their line."""
    match = _NAME.match(text[: limits.NAME + 1])
    if not match:
        return ""
    name = (match["bold"] or match["plain"]).strip(" .:-–—")
    words = name.split()
    capitals = all(word[0].isupper() or len(word) <= 3 for word in words)
    set_apart = match["bold"] or match["stop"] not in (".", " (") or capitals
    is_name = set_apart and 0 < len(words) <= _LONGEST_NAME and not (name[0].isdigit() or name[0].islower())
    return name if is_name and len(name) < limits.NAME else ""
