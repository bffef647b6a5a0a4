"""Rows laid along the results of their dice, so that each result has exactly one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

from biggerfish.errors import Invalid
from biggerfish.formats.cells import quoted
from biggerfish.formats.listings import Row
from biggerfish.formats.reader.ranges import Span
from biggerfish.rules.coverage import label
from biggerfish.rules.dice import Dice

_ends = attrgetter("low", "high")


@dataclass(frozen=True)
class Place:
    """A range, with the rows that the file has for it: none for a gap, and several if they share it."""

    low: int
    high: int
    rows: tuple[Row, ...] = ()

    def __str__(self) -> str:
        return label(self.low, self.high)

    @property
    def described(self) -> str:
        return f"{self} ({quoted(self.rows[0].cell.text)})"


def with_zero_last(rows: Sequence[Row]) -> list[Row]:
    """A 0 or 00 that ends a table is the 10 or 100 that those dice mean by it."""
    *above, last = rows
    ends = [span.high for row in above for span in row.spans if span.high is not None]
    lows = [span.low for row in above for span in row.spans if span.low is not None]
    if last.spans != (Span(0, 0),) or not ends or min(lows, default=1) <= 0 or ends[0] > ends[-1]:
        return list(rows)
    top = 10 ** len(str(max(ends)))
    return [*above, replace(last, spans=(Span(top, top),))]


def places(rows: Sequence[Row], dice: Dice) -> list[Place]:
    results = list(dice.ways)
    laid = _by_range(rows, dice, results) if any(row.spans for row in rows) else _in_turn(rows, dice, results)
    taken = [
        Place(low, high, tuple(row for place in sharing for row in place.rows))
        for (low, high), sharing in groupby(sorted(laid, key=_ends), key=_ends)
    ]
    for earlier, later in pairwise(taken):
        if later.low <= earlier.high:
            both = label(later.low, min(earlier.high, later.high))
            raise Invalid(
                f"The rows {earlier.described} and {later.described} both cover {both}. "
                "Give each result to one row."
            )
    return sorted([*taken, *_gaps(taken, results)], key=_ends)


def _by_range(rows: Sequence[Row], dice: Dice, results: list[int]) -> Iterator[Place]:
    for row in rows:
        for span in row.spans:
            low, high = _closed(span, dice)
            written = Place(low, high, (row,))
            if low > high:
                raise Invalid(f"The row {written.described} runs backwards. Write it as {label(high, low)}.")
            first, last = bisect_left(results, low), bisect_right(results, high) - 1
            if low < dice.lowest or high > dice.highest or first > last:
                raise Invalid(
                    f"The row {written.described} is outside {dice}, which rolls {dice.lowest} to "
                    f"{dice.highest}. Correct the row, or send the right die as dice=."
                )
            yield Place(results[first], results[last], (row,))


def _closed(span: Span, dice: Dice) -> tuple[int, int]:
    """An open end runs to the end of the dice, unless the whole row lies beyond it."""
    written = [end for end in (span.low, span.high) if end is not None]
    low = min(dice.lowest, *written) if span.low is None else span.low
    return low, max(dice.highest, *written) if span.high is None else span.high


def _in_turn(rows: Sequence[Row], dice: Dice, results: list[int]) -> Iterator[Place]:
    """Unnumbered rows take a result each. Weighted rows take as many as keep their odds."""
    if all(row.weight == 1 for row in rows) and len(results) < 2 * len(rows):
        if len(rows) > len(results):
            raise Invalid(f"There are {len(rows)} rows, and {dice} has only {len(results)} results.")
        yield from (Place(result, result, (row,)) for result, row in zip(results, rows, strict=False))
        return
    ways = list(accumulate(dice.ways.values()))
    total = sum(row.weight for row in rows)
    index_at = {reached * total: index for index, reached in enumerate(ways)}
    first = 0
    for row, weight in zip(rows, accumulate(row.weight for row in rows), strict=True):
        last = index_at.get(weight * ways[-1])
        if last is None:
            raise Invalid(
                f"These rows cannot keep their odds on {dice}. Give each row a range, or name no die."
            )
        yield Place(results[first], results[last], (row,))
        first = last + 1


def _gaps(taken: list[Place], results: list[int]) -> Iterator[Place]:
    starts = [0, *(bisect_right(results, place.high) for place in taken)]
    stops = [*(bisect_left(results, place.low) for place in taken), len(results)]
    for start, stop in zip(starts, stops, strict=True):
        if start < stop:
            yield Place(results[start], results[stop - 1])
