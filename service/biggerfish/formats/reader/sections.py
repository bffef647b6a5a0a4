"""The tables that are stacked in one grid, each with its title and header."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, Grid, joined
from biggerfish.formats.reader import headings, ranges

Cells = tuple[Cell, ...]


@dataclass
class Section:
    title: str = ""
    preamble: str = ""
    header: Cells = ()
    rows: list[Cells] = field(default_factory=list)


def is_blank(cell: Cell) -> bool:
    return not cell.text.strip("-–—−. ")


def sections(grid: Grid) -> Iterator[Section]:
    rows = [row for row in grid.rows if any(row)]
    if any(len(row) > limits.ITEMS and any(row[limits.ITEMS :]) for row in rows):
        raise Invalid(f"A table has at most {limits.ITEMS} columns.")
    rows = [row[: limits.ITEMS] for row in rows]
    is_list = all(len(_texts(row)) == 1 for row in rows)
    numbered = sum(map(_has_roll, rows)) * 3 >= len(rows)
    section = Section(grid.title, grid.preamble)
    loose: list[Cells] = []
    for row in rows:
        fresh = not (section.rows or section.header)
        if _is_header(row, first=fresh, numbered=numbered):
            section = yield from _begun(section, loose, row)
        elif len(_texts(row)) == 1 and not (is_list or _has_roll(row)) and (numbered or fresh):
            loose.append(row)
            continue
        else:
            if section.rows and _restarts(section.rows[0], row, section.rows[-1]):
                section = yield from _begun(section, loose, section.header)
            elif fresh:
                section = yield from _begun(section, loose, ())
            else:
                _take_up(section, loose)
            section.rows.append(row)
        loose = []
    _take_up(section, [row for row in loose if not row[0]])
    if section.rows:
        yield section


def _begun(ended: Section, above: list[Cells], header: Cells) -> Generator[Section, None, Section]:
    """Yields the section that has ended. The lone cells above a new one are its title and preamble."""
    titles = [_texts(row)[0] for row in above]
    if ended.rows:
        yield ended
    preamble = " ".join(titles) or ("" if ended.rows else ended.preamble)
    return Section(next(iter(titles), ended.title), preamble, header)


def _take_up(section: Section, loose: list[Cells]) -> None:
    """A lone cell among the rows is a row without its roll, or in the first column a wrapped line."""
    for row in loose:
        if row[0] and ranges.is_date(row[0].text):
            raise ranges.turned_into_date(row[0].text)
        section.rows.append((Cell(), joined(" ", *row)) if row[0] else row)


def _texts(row: Cells) -> list[str]:
    return [cell.text for cell in row if cell]


def _has_roll(row: Cells) -> bool:
    return any(ranges.read_spans(text) or ranges.is_date(text) for text in _texts(row))


def _is_header(row: Cells, *, first: bool, numbered: bool) -> bool:
    kinds = [headings.kind(text) for text in _texts(row)]
    if len(kinds) == 1:
        return first and kinds[0] == "result"
    if _has_roll(row):  # Levels may be headed 1, 2 and 3.
        return first and kinds[0] == "roll" and all(text.isdigit() for text in _texts(row)[1:])
    if not first:
        return numbered and (kinds[0] in ("roll", "numbering") or ("result" in kinds and "roll" in kinds))
    # With no rolls below it, a row with dice in it may be "2d6,Rats", so it takes a word to make a header.
    return numbered or any(kind not in (None, "roll") for kind in kinds)


def _restarts(first: Cells, row: Cells, last: Cells) -> bool:
    """Whether the numbering starts again, with no header between."""
    start, here, above = (ranges.read_spans(cells[0].text) for cells in (first, row, last))
    if not (start and here and above) or here[0].low != start[0].low:
        return False
    return (above[0].low or 0) > (here[0].low or 0) + 1
