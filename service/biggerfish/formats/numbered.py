"""Which lines of a pasted text start a row, which carry one on, and where a new table begins."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from biggerfish.formats import markup
from biggerfish.formats.markdown import Line
from biggerfish.formats.reader import counts, headings, nouns, ranges
from biggerfish.formats.reader.vocabulary import UNITS
from biggerfish.rules import bestiary

_NUMBERED = re.compile(
    rf"(?P<opener>\*\*|[(\[]?)(?P<roll>{ranges.LEADING})(?P<closer>[.):\]]?(?:\*\*)?)"
    r"(?:$|(?P<dash> ?:|\s+[-–—=|])?(?:\s+|(?:(?<=[.):])|—)(?=[^\W\d]|[0-9]+d[0-9]))(?P<words>.*))",
    re.I,
)
_DASHED = re.compile(r"[0-9]+ [-–—] (?:[^0-9 ]|[0-9]+d[0-9])", re.I)
_SPACED_RANGE = re.compile(r"\A([0-9]+) [-–—] (?=[0-9]+ [^-–—])")
_UNFINISHED = re.compile(r"(?:^|[,(+&]|\b(?:an?|the|and|or|of|with|by|to|for|on|in|at|from|plus|dc))$", re.I)
_FOOTNOTE = re.compile(r"[*†‡](?!\*)|(?:notes?|source|page)\b", re.I)
_HYPHENATED = re.compile(r"(?<=[a-z])-\n(?=[a-z])")
# A number alone on a line is a count up to here, and a page number beyond.
_LARGEST_LONE_COUNT = 12


@dataclass
class Item:
    """A line that starts with a number, and the lines under it that do not."""

    roll: str
    low: int
    high: int
    source: Line
    lines: list[Line]
    punctuated: bool

    @property
    def words(self) -> str:
        return _HYPHENATED.sub("", "\n".join(line.source for line in self.lines)).strip()

    def follows(self, above: "Item") -> bool:
        return self.low in ranges.successors(above.high)


@dataclass
class Run:
    above: list[Line]
    items: list[Item] = field(default_factory=list)


def runs(lines: Sequence[Line]) -> Iterator[Run]:
    """Each numbered table, with the lines that lead up to it."""
    above, items = _items(lines)
    if not items:
        return
    run = Run(above, items[:1])
    for item, upcoming in zip(items[1:], [*items[2:], None], strict=False):
        last = run.items[-1]
        if _is_wrapped(item, last, upcoming):
            is_page_number = not item.lines[0].source and item.low > _LARGEST_LONE_COUNT
            last.lines += item.lines[1:] if is_page_number else [item.source, *item.lines[1:]]
        elif _restarts(item, run):
            heading = _cut_trailing(last, before_table=True)
            if len(run.items) > 1:
                yield run
            else:
                heading = [*run.above[-3:], last.source, *last.lines[1:], *heading]
            run = Run(heading, [item])
        else:
            reprinted = [line.source for line in run.above[-2:]]  # At the top of the next page.
            last.lines[1:] = [line for line in last.lines[1:] if line.source not in reprinted]
            _take_back_first_lines(item, last)
            run.items.append(item)
    _cut_trailing(run.items[-1], before_table=False)
    _close_name(run.items[-1])
    if len(run.items) > 1:
        yield run


def is_header(source: str) -> bool:
    words = markup.from_markdown(source).text.split()
    return 0 < len(words) <= 16 and headings.kind(words[0].strip("|")) in ("roll", "numbering")


def _items(lines: Sequence[Line]) -> tuple[list[Line], list[Item]]:
    # Beside "1 - Ogre", the line "2 - 3 Wolves" is three wolves and no range.
    dashed = any(_DASHED.match(line.source) for line in lines)
    found = [_item(line, dashed) for line in lines]
    bullets = [
        item for item, line in zip(found, lines, strict=True) if line.marker == "-" and line.depth == 1
    ]
    # "- 2 Ogres" is a count, unless all the bullets are numbered in order.
    climbing = len(bullets) > 2 and all(a and b and b.follows(a) for a, b in pairwise(bullets))
    above: list[Line] = []
    items: list[Item] = []
    for line, item in zip(lines, found, strict=True):
        if item and (item.punctuated or climbing or not line.marker):
            items.append(item)
        else:
            (items[-1].lines if items else above).append(line)
    # Markdown lets every item of a list be numbered 1.
    if len({item.roll for item in items}) == 1 and all(item.source.marker for item in items):
        items = [replace(item, roll=str(n), low=n, high=n) for n, item in enumerate(items, items[0].low)]
    return above, items


def _item(line: Line, dashed: bool) -> Item | None:
    if line.depth > 1:
        return None
    if line.marker.isdigit():
        number = int(line.marker)
        return Item(line.marker, number, number, line, [Line(line.source)], punctuated=True)
    source = line.source.strip()
    match = _NUMBERED.fullmatch(_SPACED_RANGE.sub(r"\1: ", source) if dashed else source)
    spans = ranges.read_spans(match["roll"]) if match else ()
    if not (match and spans) or (match["opener"] and not match["closer"]):
        return None
    low, high = spans[0].low, spans[-1].high
    punctuated = bool(match["closer"] or match["dash"])
    return Item(match["roll"], low or 0, high or low or 0, line, [Line(match["words"] or "")], punctuated)


def _is_wrapped(item: Item, last: Item, upcoming: Item | None) -> bool:
    """Whether a line only happens to start with a number: "an ogre with" / "2 goblins"."""
    words = item.lines[0].source
    resumes = upcoming is not None and upcoming.follows(last)
    if item.punctuated or (item.follows(last) and not resumes):
        return False
    if not item.words:  # A count on a line of its own, unless the next line is its row's "3 Wolves".
        return not (item.follows(last) and upcoming and upcoming.lines[0].source)
    if last.punctuated and words[:1].islower():
        return True
    if words.partition(" ")[0].lower().strip(".,;)") in UNITS and nouns.is_measure(words):
        return True
    unfinished = _UNFINISHED.search(last.lines[-1].source.strip()[-10:])
    return bool(words and unfinished) or (resumes and item.low > last.high + 2)


def _restarts(item: Item, run: Run) -> bool:
    last = run.items[-1]
    if item.follows(last) or item.low > last.low:
        return False
    if len(run.items) == 1 and item.low == 1 < last.low:  # A sentence above began with a number.
        return True
    headed = len(last.lines) > 1 and (last.lines[-1].after_gap or is_header(last.lines[-1].source))
    return headed or (item.low != last.low and item.low == run.items[0].low)


def _take_back_first_lines(item: Item, last: Item) -> None:
    """A roll that is centred beside a wrapped row is pasted in the middle of it."""
    first = item.words.partition(" ")[0]
    if first.islower() and first.isalpha() and first not in ("a", "an", "the") and not nouns.is_known(first):
        counted = [at for at, line in enumerate(last.lines) if at and counts.before_name(line.source, 0)]
        if counted and not item.lines[0].source:
            item.lines, last.lines = last.lines[counted[-1] :] + item.lines[1:], last.lines[: counted[-1]]


def _close_name(last: Item) -> None:
    """What is printed under a table, such as a watermark, must not run on from its last creature."""
    own, below, *_ = *(line.source.split() for line in last.lines), []
    if not (own and below and below[0].istitle() and nouns.is_known(own[-1])):
        return
    goes_on = below[0].isalpha() and (nouns.is_known(below[0]) or nouns.is_plural(below[0]))
    if not (goes_on or bestiary.find(f"{own[-1]} {below[0]}")):
        last.lines[1] = replace(last.lines[1], source=f"— {last.lines[1].source}")


def _cut_trailing(last: Item, *, before_table: bool) -> list[Line]:
    """Takes from a table's last row the lines that are not its own."""
    own = 1 if last.lines[0].source else 2
    apart = (index for index, line in enumerate(last.lines[own:], own) if _stands_apart(line))
    end = next(apart, len(last.lines))
    if before_table and end == len(last.lines) > own and not last.lines[-1].depth:
        end -= 1
        end -= end > own and last.lines[end - 1].source[:1].isupper() and is_header(last.lines[end].source)
    last.lines, rest = last.lines[:end], last.lines[end:]
    return rest


def _stands_apart(line: Line) -> bool:
    starts_list = bool(line.marker) and line.depth == 1
    return (line.after_gap and (starts_list or not line.depth)) or bool(_FOOTNOTE.match(line.source))
