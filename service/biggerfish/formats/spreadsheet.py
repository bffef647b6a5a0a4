"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import io
import re
from collections import Counter

from biggerfish.formats import markup
from biggerfish.formats.cells import Grid

_HINT = re.compile(r"\Asep=.\n")
_KEY = re.compile(r"\s*[^\W\d]?[0-9][-–—+.:/ 0-9]{0,12}\w{0,3}\s*")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|[0-9][-–0-9]*[.):]?|#+) +\S")
_RULE = re.compile(r"[-=+:\s]*")
FORMULA = re.compile(r"'*\s*[-=+@]")


def records(text: str) -> list[list[str]]:
    """The rows as they were typed, or none if the text is no spreadsheet."""
    text = _HINT.sub("", text)
    readings = [_split(text, delimiter) for delimiter in "\t;,|" if delimiter in text]
    best = max(readings, key=_likeness, default=[])
    return best if any(_likeness(best)) else []


def grid(rows: list[list[str]]) -> Grid:
    return Grid(tuple(tuple(markup.from_spreadsheet(field) for field in row) for row in rows))


def _split(text: str, delimiter: str) -> list[list[str]]:
    # A quotation mark without a partner would swallow the rest of the file.
    paired = text.count('"') % 2 == 0
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if paired else csv.QUOTE_NONE,
        skipinitialspace=f'{delimiter} "' in text,
    )
    try:
        rows = [row for row in reader if not _RULE.fullmatch("".join(row))]
    except csv.Error:
        return []
    width = min((len(row) for row in rows if len(row) > 1), default=0)
    mended = (_mended(row, width, delimiter) for row in rows)
    return [[field.removeprefix("'") if FORMULA.match(field) else field for field in row] for row in mended]


def _mended(row: list[str], width: int, delimiter: str) -> list[str]:
    """Nobody who types "3,Rat, Giant" quotes it, but the space gives it away."""
    if len(row) <= max(width, 1) or row[1].startswith(" ") or delimiter not in ",;":
        return row
    fields = [[row[0]]]
    for field in row[1:]:
        if field.startswith(" ") and field.strip():
            fields[-1].append(field)
        else:
            fields.append([field])
    return [delimiter.join(parts) for parts in fields]


def _likeness(rows: list[list[str]]) -> tuple[bool, int, int]:
    """Whether all are as wide as a header, how many have a number in a cell of its own, and how many fit."""
    wide = [row for row in rows if len(row) > 1]
    if (
        len(wide) < 2
        or sum(bool(_LIST_ITEM.match(row[0])) and not _KEY.fullmatch(row[0]) for row in rows) > len(wide) / 2
    ):
        return False, 0, 0
    keyed = sum(any(_KEY.fullmatch(field) for field in row) for row in wide)
    width, even = Counter(map(len, wide)).most_common(1)[0]
    headed = len(wide[0]) == width and all(len(field.split()) <= 4 for field in wide[0])
    even = even if headed and even >= 0.8 * len(rows) else 0
    return even == len(rows), keyed if keyed * 3 >= len(rows) else 0, even
