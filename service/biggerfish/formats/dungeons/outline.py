"""The lines that divide a written key: its title, headings and levels."""

import re

from biggerfish import limits
from biggerfish.formats import markup
from biggerfish.formats.cells import tidy
from biggerfish.formats.reader.vocabulary import NUMBERS

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMBERS = NUMBERS | {word: number for number, word in enumerate(_ORDINALS, 1)}
_NUMBER = rf"[0-9]{{1,3}}|{'|'.join(_NUMBERS)}"
_LEVEL = re.compile(
    rf"(?:.*[-–—:,(] ?)?(?:the )?(?:dungeon )?"
    rf"(?:(?:level|floor) (?P<after>-?{_NUMBER})|(?P<before>{_NUMBER})(?:st|nd|rd|th)? (?:level|floor))"
    rf"\)?(?P<title> ?[-–—:.(].*| .*)?",
    re.I,
)
_FLOOR = re.compile(
    r"(?:the )?(?:(?:ground|main|upper|lower|top|bottom|middle) (?:floor|level)"
    r"|basement|cellars?|attic|upstairs)",
    re.I,
)
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_ASIDE = re.compile(
    r"(?:[^ ]+ )?(?:rumou?rs|hooks|footnotes|table of contents"
    r"|(?:wandering|random) (?:monsters?|encounters?|events))\b[^.:]{0,40}",
    re.I,
)
_PICTURE = re.compile(r"!\[([^\[\]]*)\]\([^()]*\)")


def heading(line: str) -> tuple[int, str]:
    """Its depth and its words. A line that is no heading has depth 0."""
    match = _HEADING.fullmatch(line)
    return (len(match[1]), match[2].rstrip(" #")) if match else (0, line)


def level(line: str, *, is_heading: bool) -> int | None:
    """The level that starts at "Level 2: The Crypts", "Second floor" or a map with such a caption."""
    if len(line) > 100:
        return None
    picture = _PICTURE.fullmatch(line)
    match = _LEVEL.fullmatch(picture[1] if picture else line.strip("*_= "))
    if not match or not (is_heading or _stands_alone(match)):
        return None
    number = (match["after"] or match["before"]).casefold()
    return _NUMBERS[number] if number in _NUMBERS else int(number) if number.isascii() else None


def unnumbered_floor(heading: str) -> list[str]:
    """A warning, if it needs one. Is the first floor level 1, or the one above the ground floor?"""
    if not _FLOOR.fullmatch(heading.strip("*_: ")):
        return []
    return [f'The heading "{heading}" starts no new level. To make it, number it, as in "Level 2".']


def _stands_alone(match: re.Match[str]) -> bool:
    """Unlike "Stairs: level 2", "Level 2 is flooded" and the end of a sentence that has wrapped."""
    starts = "level", "floor", "dungeon", "the ", (match["before"] or "?").lower()
    opens = match[0].lower().startswith(starts)
    return opens and not match[0].endswith(".") and not re.match(r" \w", match["title"] or "")


def is_aside(words: str) -> bool:
    """Whether this is the title of a numbered list of something other than rooms."""
    return bool(_ASIDE.fullmatch(words.strip("*_")))


def title(text: str) -> str:
    """The first line, if it reads as a title."""
    line = text.lstrip().partition("\n")[0][: limits.TEXT].rstrip(",;\t ")
    depth, words = heading(tidy(line.replace("\t", "|")))
    words = markup.from_markdown(words).text
    is_title = depth or (len(words.split()) <= 8 and not re.search(r"[.:|;,]|^\W", words))
    return words if is_title and not re.match(r"(?i)(?:room |area |level |[a-z])?[0-9]", words) else ""
