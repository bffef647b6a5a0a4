"""Exact odds, kept as the number of ways in which each result can come up."""

from collections import Counter
from math import comb

Ways = dict[int, int]


def added(first: Ways, second: Ways) -> Ways:
    total: Counter[int] = Counter()
    for a, ways_a in first.items():
        for b, ways_b in second.items():
            total[a + b] += ways_a * ways_b
    return total


def of_highest(keep: int, count: int, faces: int) -> Ways:
    """The sum of the highest `keep` of `count` dice.

    Faces are dealt out from the top. `partial[n]` holds the sums of the n dice placed so far, and a
    sum is final as soon as enough dice are placed, since the rest only have to be no higher.
    """
    final: Counter[int] = Counter()
    partial: list[Counter[int]] = [Counter({0: 1}), *(Counter() for _ in range(keep - 1))]
    for face in range(faces, 0, -1):
        for placed in reversed(range(keep)):
            left, wanted = count - placed, keep - placed
            enough = sum(comb(left, n) * (face - 1) ** (left - n) for n in range(wanted, left + 1))
            steps = [(partial[placed + n], n * face, comb(left, n)) for n in range(1, wanted)]
            for target, gain, choices in [*steps, (final, wanted * face, enough)]:
                for total, ways in partial[placed].items():
                    target[total + gain] += ways * choices
    return final
