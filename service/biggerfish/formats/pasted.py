"""Lists, and tables that have lost their lines on the way from a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from biggerfish.formats import markup, numbered, spacing
from biggerfish.formats.cells import Grid
from biggerfish.formats.markdown import Line
from biggerfish.formats.numbered import Run
from biggerfish.formats.reader import counts, headings

_BULLET = re.compile(r"\A[•◦▪‣●·–—]\s+")
_RULE = re.compile(r"[-=_+|:\s]*")
_PERCENTAGE = re.compile(r"([0-9]+) ?%:? (.+)")
_CAPTION = re.compile(r":$|\b(?:encounters?|monsters|table)\b", re.I)


def grids(lines: Sequence[Line], title: str) -> Iterator[Grid]:
    """The tables among the lines under one heading."""
    lines = [_without_pipes(line) for line in lines if line.marker or not _RULE.fullmatch(line.source)]
    runs = [run for run in numbered.runs(lines) if not _is_of_counts(run)]
    if runs:
        yield from (_numbered(run, title) for run in runs)
    elif any(map(_is_listed, lines)):
        yield from _bulleted(lines, title)
    elif len(lines) > 1:
        yield _bare(lines, title)


def under(above: Sequence[Line], grid: Grid) -> Grid:
    """The grid with the title and preamble that the lines above give it."""
    texts = [markup.from_markdown(line.source).text for line in above[-3:]]
    title = next(filter(_is_title, texts), grid.title)
    return Grid(grid.rows, title, " ".join(texts))


def _without_pipes(line: Line) -> Line:
    """The rest of a Markdown table that a blank line or a miscounted rule has broken."""
    if not line.source.startswith("|"):
        return line
    return replace(line, source="\t".join(field.strip() for field in line.source.strip("| ").split("|")))


def _is_title(text: str) -> bool:
    is_sentence = text.endswith((".", "!", "?", ",")) or text.lower().startswith(("roll ", "check "))
    return 0 < len(text.split()) <= 8 and not is_sentence


def _is_of_counts(run: Run) -> bool:
    """The "1 Ogre" and "3 Trolls" under "2d4 Wolves" are counts, where they do not run in order."""
    if any(item.punctuated for item in run.items) or any(b.follows(a) for a, b in pairwise(run.items)):
        return False
    unnumbered = [*run.above, *(line for item in run.items for line in item.lines[1:])]
    return sum(bool(counts.before_name(line.source, 0)) for line in unnumbered) > 1 and all(
        item.lines[0].source for item in run.items
    )


def _numbered(run: Run, title: str) -> Grid:
    above, header = run.above, ""
    if above and numbered.is_header(above[-1].source):
        above, header = above[:-1], above[-1].source
    elif len(above) > 1 and numbered.is_header(above[-2].source) and headings.kind(above[-1].source):
        above, header = above[:-2], f"{above[-2].source} {above[-1].source}"
    rows = spacing.columns(header.strip(), [(item.roll, item.words) for item in run.items])
    return under(above, Grid(tuple(tuple(map(markup.from_markdown, row)) for row in rows), title))


def _bulleted(lines: Sequence[Line], title: str) -> Iterator[Grid]:
    above: list[Line] = []
    for listed, run in groupby(lines, key=_is_listed):
        if not listed:
            above = list(run)
            continue
        entries: list[list[str]] = []
        for line in run:
            if entries and line.depth and not (line.marker and line.depth == 1):
                entries[-1].append(f"— {line.source}" if line.marker else line.source)
            else:
                entries.append([_BULLET.sub("", line.source)])
        if len(entries) > 1:
            yield under(above, _column([" ".join(entry) for entry in entries], title))


def _bare(lines: Sequence[Line], title: str) -> Grid:
    """A name to a line. The first is a title if it says so, or if a gap sets it alone apart."""
    titled = len(lines) > 2 and (lines[1].after_gap > lines[2].after_gap or _CAPTION.search(lines[0].source))
    start = 1 if titled else 0
    return under(lines[:start], _column([line.source for line in lines[start:]], title))


def _column(sources: list[str], title: str) -> Grid:
    chances = [match.groups() for source in sources if (match := _PERCENTAGE.fullmatch(source))]
    weighted = len(chances) == len(sources)
    rows = [("Chance", "Result"), *chances] if weighted else [(source,) for source in sources]
    return Grid(tuple(tuple(map(markup.from_markdown, row)) for row in rows), title)


def _is_listed(line: Line) -> bool:
    return bool(line.depth or _BULLET.match(line.source))
