"""Which of a grid's columns hold rolls, results, counts and notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, zip_longest

from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, Grid, joined, quoted
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.reader import counts, headings, ranges
from biggerfish.formats.reader.groups import Group, read_groups
from biggerfish.formats.reader.ranges import Span
from biggerfish.formats.reader.sections import Section, is_blank, sections

_SAMPLE = 12


@dataclass(frozen=True, eq=False)
class _Column:
    heading: str
    cells: tuple[Cell, ...]

    @cached_property
    def kind(self) -> headings.Kind | None:
        return headings.kind(self.heading)

    @cached_property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if not is_blank(cell)]

    @cached_property
    def spans(self) -> list[tuple[Span, ...]]:
        return [ranges.read_spans(cell.text) for cell in self.cells]

    @property
    def is_numeric(self) -> bool:
        dates = sum(ranges.is_date(cell.text) for cell in self.filled)
        return 2 * (sum(map(bool, self.spans)) + dates) > len(self.filled)

    @property
    def climbs(self) -> bool:
        """Each row starts just after the one above it, as rolls do and counts do not."""
        spans = [spans[0] for spans in self.spans if spans]
        steps = [b.low in ranges.successors(a.high or 0) for a, b in pairwise(spans)]
        return self.is_numeric and len(spans) == len(self.filled) and bool(steps) and all(steps)

    @property
    def is_all_counts(self) -> bool:
        return all(counts.is_count(cell.text) for cell in self.filled)

    @property
    def is_all_shares(self) -> bool:
        """Under any heading, percentages that make a hundred are the rows' odds."""
        shares = [re.fullmatch("([0-9]{1,3}) ?%", cell.text) for cell in self.cells]
        return len(shares) > 1 and all(shares) and sum(int(one[1]) for one in shares if one) == 100

    def mostly(self, test: Callable[[Group], bool]) -> bool:
        """Whether most of its cells are led by a creature that passes the test."""
        sample = [read_groups(cell) for cell in self.filled[:_SAMPLE]]
        return 2 * sum(test(groups[0]) for groups in sample if groups) >= len(sample)


def listings(grid: Grid) -> Iterator[Listing]:
    for section in sections(grid):
        columns = _columns(section)
        for block in _blocks(columns):
            yield from _listings(section, block)


def _columns(section: Section) -> list[_Column]:
    cells = zip_longest(section.header, *section.rows, fillvalue=Cell())
    columns = [column for heading, *rest in cells if (column := _Column(heading.text, tuple(rest))).filled]
    for index, (low, high) in enumerate(pairwise(columns)):
        if index == 0 and low.climbs and not low.heading and high.kind == "roll":  # A program's row numbers.
            return columns[1:]
        if (low.kind, high.kind) == ("low", "high"):
            both = (joined(" to ", *dict.fromkeys(pair)) for pair in zip(low.cells, high.cells, strict=True))
            heading = "Count" if any(other.kind == "roll" for other in columns) else "Roll"
            return [*columns[:index], _Column(heading, tuple(both)), *columns[index + 2 :]]
    return columns


def _blocks(columns: list[_Column]) -> list[list[_Column]]:
    """A table that is wrapped to fit a page, or stands beside another, has a second column of rolls."""
    starts = [0]
    for index, column in enumerate(columns[:-1]):
        first = columns[starts[-1]]
        repeats = column.heading.casefold() == first.heading.casefold() != "" or column.kind == "roll"
        rolls = column.is_numeric and (repeats or (column.climbs and not column.heading))
        if rolls and first.is_numeric and not all(other.is_numeric for other in columns[starts[-1] : index]):
            starts.append(index)
    return [columns[start:end] for start, end in pairwise([*starts, len(columns)])]


def _rolls(columns: list[_Column]) -> list[_Column]:
    """One column, or one for each terrain where they share a column of results."""
    first = columns[0]
    if named := [column for column in columns if column.kind == "roll" and column.is_numeric]:
        return named
    climbing = [column for column in columns if column.climbs and column.kind != "count"]
    if headed := [column for column in climbing if column.heading and column.kind in (None, "variant")]:
        return headed
    if first.kind == "roll" or (first.is_numeric and first.kind not in ("count", "weight", "note")):
        return [first]
    return climbing[:1]


def _counts(columns: list[_Column]) -> list[_Column]:
    """Beside a column that is headed as the counts, other dice are damage or the like."""
    named = [column for column in columns if column.kind in ("count", "numbering")]
    if any(not column.climbs for column in named):
        return named
    figures = [column for column in columns if not column.kind and column.is_all_counts]
    dice = [one for one in figures if not one.heading or any(headings.dice_in(c.text) for c in one.filled)]
    return [column for column in columns if column in named or column in dice]


def _results(columns: list[_Column]) -> list[_Column]:
    """Each of these makes a table. Beside a column headed "Monster", another needs counts to be one."""
    possible = [column for column in columns if column.kind != "note" and not column.is_numeric]
    possible = possible or columns[:1]
    creatures = [column for column in possible if column.mostly(lambda group: group.evident)]
    if named := [column for column in possible if column.kind == "result"]:
        counted = [column for column in creatures if column.mostly(lambda group: group.counted)]
        chosen = [*([column for column in named if column in creatures] or named[:1]), *counted]
    else:
        short_names = [column for column in possible if column.heading and column.mostly(lambda _: True)]
        chosen = creatures or [possible[0], *short_names]
    return [column for column in possible if column in chosen or column.kind == "variant"]


def _listings(section: Section, columns: list[_Column]) -> Iterator[Listing]:
    rolls = [column for column in _rolls(columns) if not column.is_all_shares] if len(columns) > 1 else []
    rest = [column for column in columns if column not in rolls]
    weights = (
        None if rolls else next((one for one in rest if one.kind == "weight" or one.is_all_shares), None)
    )
    counted = _counts(rest) if len(rest) > 1 else []
    rest = [column for column in rest if column not in counted and column is not weights]
    worded = [column for column in rest if column.kind == "result" or not column.is_all_counts]
    results = _results(worded) if worded else []
    notes = [column for column in rest if column not in results and column.kind != "weight"]
    variants = [column.heading for column in (rolls if len(rolls) > 1 else results)]
    dice_headings = [cell.text for cell in section.header if headings.kind(cell.text) == "roll"]
    for index, result in enumerate(results):
        count = counted[index] if len(counted) == len(results) else next(iter(counted), None)
        own_title = result.heading if len(variants) == 1 and headings.is_title(result.heading) else ""
        for place, roll in enumerate(rolls or [None]):
            rows, warnings = _rows(roll, weights, result, count, notes, shared=len(rolls) > 1)
            if count and count.heading and not count.kind:
                warnings += (f"The column {quoted(count.heading)} was taken for the number appearing.",)
            place = place if len(rolls) > 1 else index
            named = headings.dice_in(roll.heading if roll else next(iter(dice_headings), ""))
            yield Listing(
                rows=rows,
                title=section.title or own_title,
                column=_column_name(variants, place),
                dice=named[0] if named else None,
                preamble=section.preamble,
                headed=bool(roll or weights) and bool(section.header),
                beside=_beside(variants, place),
                warnings=warnings,
            )


def _column_name(variants: list[str], place: int) -> str:
    if len(variants) > 1:
        name = headings.without_dice(variants[place])
        return f"Level {name}" if name.isdigit() else name or f"Column {place + 1}"
    return ""


def _beside(variants: list[str], place: int) -> tuple[str, ...]:
    if not all(headings.is_level(heading) or heading.isdigit() for heading in variants):
        return ()
    others = sorted(range(len(variants)), key=lambda other: abs(other - place))[1:]
    return tuple(_column_name(variants, other) for other in others)


def _rows(
    roll: _Column | None,
    weights: _Column | None,
    result: _Column,
    count: _Column | None,
    notes: Sequence[_Column],
    *,
    shared: bool,
) -> tuple[tuple[Row, ...], tuple[str, ...]]:
    rows: list[Row] = []
    warnings = []
    for index, cell in enumerate(result.cells):
        row = Row(
            cell,
            spans=roll.spans[index] if roll else (),
            weight=_weight(weights.cells[index]) if weights else 1,
            count=count.cells[index].text if count and not is_blank(count.cells[index]) else "",
            notes="; ".join(filter(None, (_note(column, index) for column in notes))),
        )
        if not row.weight:
            warnings.append(f"{quoted(cell.text)} has a weight of 0, so it was left out.")
        elif row.spans or (cell and not roll):
            rows.append(row)
        elif roll and not is_blank(roll.cells[index]):
            raise ranges.unreadable(roll.cells[index].text)
        elif cell and rows and roll and not roll.cells[index] and not shared:
            seam = " — " if cell.text[0].isupper() else " "
            rows[-1] = replace(rows[-1], cell=joined(seam, rows[-1].cell, cell))
            warnings.append(f"{quoted(cell.text)} has no roll, so it was joined to the row above.")
        elif cell and not shared:
            warnings.append(f"{quoted(cell.text)} has no roll, so it was left out.")
    for cell in roll.filled if roll else ():
        if ranges.is_date(cell.text):
            raise ranges.turned_into_date(cell.text)
    return tuple(rows), tuple(warnings)


def _note(column: _Column, index: int) -> str:
    cell = column.cells[index]
    if is_blank(cell):
        return ""
    return f"{column.heading} {cell.text}".strip() if counts.is_count(cell.text) else cell.text


def _weight(cell: Cell) -> int:
    if weight := re.fullmatch(r"([0-9]{1,6})(?:\.0+)? ?%?", cell.text):
        return int(weight[1])
    raise Invalid(f"The weight {quoted(cell.text)} is not a whole number.")
