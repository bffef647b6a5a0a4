"""Lists, and tables that have lost their lines on the way from a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from biggerfish.formats import markup, spacing
from biggerfish.formats.cells import Grid
from biggerfish.formats.markdown import Line
from biggerfish.formats.reader import headings, nouns, ranges
from biggerfish.formats.reader.vocabulary import UNITS

_NUMBERED = re.compile(
    rf"(?P<wrap>\*\*|[(\[]?)(?P<roll>{ranges.LEADING})(?P<stop>[.):\]]?)(?:\*\*)?"
    r"(?:$|(?P<dash>\s*:|\s+[-–—=|])?(?:\s+|(?<=[.):])(?=[^\W\d]))(?P<words>.*))",
    re.I,
)
_BULLET = re.compile(r"[•◦▪‣●·–—]\s+")
_RULE = re.compile(r"[-=_+|\s]*")
_UNFINISHED = re.compile(r"(?:^|[,(+&]|\b(?:an?|the|and|or|of|with|by|to|for|on|in|at|from|plus))$", re.I)
_FOOTNOTE = re.compile(r"[*†‡]|(?:notes?|source|page)\b", re.I)
_HYPHENATED = re.compile(r"(?<=[a-z])-\n(?=[a-z])")


@dataclass
class _Item:
    """A line that starts with a number, and the lines under it that do not."""

    roll: str
    low: int | None
    high: int | None
    lines: list[Line]
    source: Line
    certain: bool

    @property
    def words(self) -> str:
        return _HYPHENATED.sub("", "\n".join(line.source for line in self.lines)).strip()

    def follows(self, above: "_Item") -> bool:
        after = (above.high or 0) + 1
        return (
            self.low == after
            or (after % 10 == 7 and self.low == after + 4)
            or (self.low == 0 and after in (10, 100))
        )


@dataclass
class _Run:
    above: list[Line]
    items: list[_Item] = field(default_factory=list)


def grids(lines: Sequence[Line], title: str) -> Iterator[Grid]:
    """The tables among the lines under one heading."""
    lines = [line for line in lines if line.marker or not _RULE.fullmatch(line.source)]
    above, items = _items(lines)
    if len(items) < 2 or sum(line.marker == "-" and line.depth == 1 for line in lines) > 2 * len(items):
        yield from _unnumbered(lines, title)
        return
    for run in _runs(above, items):
        if len(run.items) > 1:
            yield _grid(run, title)


def _items(lines: Sequence[Line]) -> tuple[list[Line], list[_Item]]:
    above: list[Line] = []
    items: list[_Item] = []
    for line in lines:
        if item := _item(line):
            items.append(item)
        else:
            (items[-1].lines if items else above).append(line)
    # Markdown lets every item of a list be numbered 1.
    if len({item.roll for item in items}) == 1 and all(item.source.marker for item in items):
        for number, item in enumerate(items, items[0].low or 0):
            item.roll, item.low, item.high = str(number), number, number
    return above, items


def _item(line: Line) -> _Item | None:
    if line.depth > 1:
        return None
    if line.marker.isdigit():
        number = int(line.marker)
        return _Item(line.marker, number, number, [Line(line.source)], line, certain=True)
    match = _NUMBERED.fullmatch(line.source.strip())
    spans = ranges.read_spans(match["roll"]) if match else ()
    if not (match and spans):
        return None
    certain = bool(
        match["stop"] or match["dash"] or (match["wrap"] and "**" in match[0][2 : match.start("words")])
    )
    if (line.marker or match["wrap"]) and not certain:  # "- 2 Ogres" is a count.
        return None
    return _Item(match["roll"], spans[0].low, spans[-1].high, [Line(match["words"] or "")], line, certain)


def _runs(above: list[Line], items: list[_Item]) -> Iterator[_Run]:
    run = _Run(above, [items[0]])
    for item, upcoming in zip(items[1:], [*items[2:], None], strict=True):
        last = run.items[-1]
        if _is_wrapped(item, last, upcoming):
            last.lines += [item.source, *item.lines[1:]]
        elif _restarts(item, run):
            heading = _trailing(last, before_table=True)
            if len(run.items) == 1:
                heading = [*run.above, last.source, *last.lines[1:], *heading]
            yield run
            run = _Run(heading, [item])
        else:
            last.lines = [
                line for line in last.lines if line is last.lines[0] or line.source not in _sources(run)
            ]
            run.items.append(item)
    _trailing(run.items[-1], before_table=False)
    yield run


def _sources(run: _Run) -> list[str]:
    """A title and header are printed again at the top of the next page."""
    return [line.source for line in run.above[-2:]]


def _is_wrapped(item: _Item, last: _Item, upcoming: _Item | None) -> bool:
    """Whether a line only happens to start with a number: "an ogre with" / "2 goblins"."""
    if item.certain:
        return False
    words = item.lines[0].source
    resumes = upcoming is not None and upcoming.follows(last)
    if item.follows(last) and not resumes:
        return False
    if last.certain and not last.source.marker and words[:1].islower():
        return True
    if words.partition(" ")[0].lower().strip(".,;)") in UNITS and nouns.is_measure(words):
        return True
    leaps = (item.low or 0) > (last.high or 0) + 1
    return bool(words and _UNFINISHED.search(last.lines[-1].source.strip()[-10:])) or (resumes and leaps)


def _restarts(item: _Item, run: _Run) -> bool:
    last = run.items[-1]
    if item.follows(last) or (item.low or 0) > (last.low or 0):
        return False
    headed = len(last.lines) > 1 and (last.lines[-1].after_gap or _is_header(last.lines[-1].source))
    return headed or (item.low != last.low and item.low in (None, 1, run.items[0].low))


def _trailing(last: _Item, *, before_table: bool) -> list[Line]:
    """Takes from a table's last row the lines that are not its own."""
    own = 1 if last.lines[0].source else 2
    apart = (
        index
        for index, line in enumerate(last.lines[own:], own)
        if (line.after_gap and not line.depth) or _FOOTNOTE.match(line.source)
    )
    end = next(apart, len(last.lines))
    if before_table and end == len(last.lines) > own:
        end -= 1
        titled = end > own and last.lines[end - 1].source.istitle() and _is_header(last.lines[end].source)
        end -= titled
    last.lines, rest = last.lines[:end], last.lines[end:]
    return rest


def _is_header(source: str) -> bool:
    words = markup.from_markdown(source).text.split()
    return 0 < len(words) <= 16 and headings.kind(words[0].strip("|")) in ("roll", "numbering")


def _grid(run: _Run, title: str) -> Grid:
    above = [line.source for line in run.above]
    header = above.pop() if above and _is_header(above[-1]) else ""
    if not header and len(above) > 1 and _is_header(above[-2]) and headings.kind(above[-1]) == "result":
        *above, roll, result = above
        header = f"{roll} {result}"
    rows = spacing.columns(header.strip(), [(item.roll, item.words) for item in run.items])
    heading = headings.without_dice(markup.from_markdown(header).text)
    own_name = (
        heading if len(rows[0]) == 2 and len(heading.split()) > 1 and not headings.kind(heading) else ""
    )
    cells = tuple(tuple(map(markup.from_markdown, row)) for row in rows)
    return Grid(cells, title_among(run.above[: len(above)], title) or own_name, preamble(above))


def _unnumbered(lines: Sequence[Line], title: str) -> Iterator[Grid]:
    """Each run of bullets, or with no bullets at all, a name to a line."""
    above: list[Line] = []
    bulleted = any(map(_is_listed, lines))
    for listed, run in groupby(lines, key=lambda line: _is_listed(line) or not bulleted):
        if not listed:
            above = list(run)
            continue
        entries: list[list[str]] = []
        for line in run:
            if entries and line.depth and not (line.marker and line.depth == 1):
                entries[-1].append(f"— {line.source}" if line.marker else line.source)
            else:
                entries.append([_BULLET.sub("", line.source, count=1) if not line.depth else line.source])
        rows = [(markup.from_markdown(" ".join(entry)),) for entry in entries]
        if (
            not bulleted
            and len(lines) > 2
            and (lines[1].after_gap > lines[2].after_gap or _is_caption(rows[0][0].text))
        ):
            above, rows = [lines[0]], rows[1:]
        if len(rows) > 1:
            yield Grid(tuple(rows), title_among(above, title), preamble([line.source for line in above]))


def _is_listed(line: Line) -> bool:
    return bool(line.depth or _BULLET.match(line.source))


def _is_caption(text: str) -> bool:
    return text.endswith(":") or bool(re.search(r"(?i)\b(?:encounters?|monsters|table)\b", text))


def title_among(lines: Sequence[Line], otherwise: str) -> str:
    """A short line of its own above a table, unless it reads as a sentence."""
    for line in lines[-3:]:
        text = markup.from_markdown(line.source).text
        is_sentence = text.endswith((".", "!", "?", ",")) or text.lower().startswith(("roll ", "check "))
        if 0 < len(text.split()) <= 8 and not (is_sentence or (text[0].islower() and line is not lines[0])):
            return text
    return otherwise


def preamble(sources: Sequence[str]) -> str:
    return markup.from_markdown(" ".join(sources[-3:])).text
