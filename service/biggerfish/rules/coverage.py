"""Rows must cover every result of their dice, once."""

from collections.abc import Sequence
from itertools import pairwise

from biggerfish.errors import Invalid
from biggerfish.rules.dice import Dice


def check(dice: Dice, ranges: Sequence[tuple[int, int]]) -> None:
    """Raise Invalid, pointing at the range at fault where there is one."""
    for index, (low, high) in enumerate(ranges):
        if low > high:
            raise Invalid(f"The row {label(low, high)} runs backwards.", f"/{index}/high")
        if low < dice.lowest or high > dice.highest or not dice.ways_between(low, high):
            shows = f"{dice} shows {dice.lowest} to {dice.highest}"
            raise Invalid(f"The row {label(low, high)} cannot be rolled: {shows}.", f"/{index}/low")
    in_order = sorted(range(len(ranges)), key=ranges.__getitem__)
    for before, after in pairwise(in_order):
        if ranges[after][0] <= ranges[before][1]:
            rows = f"{label(*ranges[before])} and {label(*ranges[after])}"
            raise Invalid(f"The rows {rows} both cover {ranges[after][0]}.", f"/{after}/low")
    if sum(dice.ways_between(*row) for row in ranges) < dice.ways_between(dice.lowest, dice.highest):
        gaps = [str(n) for n in dice.ways if not any(low <= n <= high for low, high in ranges)]
        more = " and others" if len(gaps) > 10 else ""
        raise Invalid(f"No row covers {', '.join(gaps[:10])}{more}, which {dice} can show.")


def label(low: int, high: int, dash: str = "-") -> str:
    if low == high:
        return str(low)
    return f"{low} to {high}" if low < 0 else f"{low}{dash}{high}"
