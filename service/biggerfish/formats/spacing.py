"""The columns of a pasted table, found again from its spaces and its numbering."""

import re
from collections.abc import Sequence

from biggerfish.formats.reader import headings, nouns, ranges
from biggerfish.rules import bestiary

_GAP = re.compile(r"\s{2,}|\t")
_WIDE_GAP = re.compile(r"\S {3,}\S|\S\t|\S \S")
_AFTER_COUNT = re.compile(r"(?<=[0-9]\)) +(?=[^\W\d])(?!and |or |with )")
_BEFORE_COUNT = re.compile(r"(?<=[^\W\d]) (?=[0-9])")
_SPACE = re.compile(" ")
_LEVEL = re.compile(r"\s+(?=(?:level|lvl)\b)", re.I)
_ROLL = re.compile(rf"(?<=\s)({ranges.LEADING})[.):]?\s+(?=\S)", re.I)


def columns(header: str, rows: Sequence[tuple[str, str]]) -> list[list[str]]:
    """The header, if there is one, and each row's roll and words, as rows of fields."""
    roll_heading, *rest = header.split(maxsplit=1) or [""]
    if more := re.match(
        r"(?i)(?:roll|result|\(?[0-9]*d[0-9%]+\)?|\+\s*[0-9]*d[0-9]+)\s+(?=\S)", "".join(rest)
    ):
        roll_heading, rest = f"{roll_heading} {more[0].strip()}", [rest[0][more.end() :]]
    heading = "".join(rest)
    rows = _unwrapped(rows, repeated=len(headings.dice_in(header)) > 1)
    names, fields = _split(heading, [words for _, words in rows])
    body = [[roll, *cells] for (roll, _), cells in zip(rows, fields, strict=True)]
    return [[roll_heading, *names], *body] if header else body


def _split(heading: str, rows: list[str]) -> tuple[list[str], list[list[str]]]:
    """A separator counts only if it cuts every row into as many fields."""
    for separator in (_GAP, _AFTER_COUNT):
        fields = [separator.split(words) for words in rows]
        width = len(fields[0])
        if width < 2 or any(len(row) != width for row in fields):
            continue
        if separator is _GAP and not any(map(_WIDE_GAP.search, rows)):
            continue
        if separator is _AFTER_COUNT and not all(words.endswith(")") for words in rows):
            continue
        options = (_GAP.split(heading), _LEVEL.split(heading), heading.split())
        return next((names for names in options if len(names) == width), [""] * width), fields
    return _by_creature(heading, rows) or ([heading or "Result"], [[words] for words in rows])


def _by_creature(heading: str, rows: list[str]) -> tuple[list[str], list[list[str]]] | None:
    """Columns with single spaces between them, where each row has a creature for each word of the header."""
    names = heading.split()
    if len(names) < 2 or any(headings.kind(name) not in (None, "variant") for name in names):
        return None
    for separator in (_BEFORE_COUNT, _SPACE):
        fields = [separator.split(words) for words in rows]
        if all(len(row) == len(names) and all(nouns.is_known(one) for one in row) for row in fields):
            return None if any(map(bestiary.find, rows)) else (names, fields)
    return None


def _unwrapped(rows: Sequence[tuple[str, str]], *, repeated: bool) -> list[tuple[str, str]]:
    """A long table is printed in two or more columns, and each line then holds a row of each."""
    done: list[tuple[str, str]] = []
    while len(rows) >= (2 if repeated or done else 3):
        left, right = [], []
        wanted = _after(rows[-1][0])
        for roll, words in rows:
            found = (match for match in _ROLL.finditer(words) if _starts_at(match[1], wanted))
            if match := next(found, None):
                right.append((match[1], words[match.end() :]))
                wanted = _after(match[1])
            elif len(right) < max(len(rows) - 2, 2):
                return [*done, *rows]
            left.append((roll, words[: match.start()].rstrip() if match else words))
        done, rows = [*done, *left], right
    return [*done, *rows]


def _after(roll: str) -> set[int]:
    spans = ranges.read_spans(roll)
    return ranges.successors(spans[-1].high or 0) if spans else set()


def _starts_at(roll: str, wanted: set[int]) -> bool:
    return any(span.low in wanted for span in ranges.read_spans(roll)[:1])
