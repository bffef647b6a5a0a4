"""Lists that the service adds to without being asked: a haul, the extinct."""

from collections.abc import Sequence
from itertools import accumulate, takewhile

from biggerfish import limits


def latest(tally: Sequence[str]) -> tuple[str, ...]:
    """As much of its end as can always be sent back in one request. The journal tells of the rest."""
    if len(tally) <= limits.TALLY and sum(map(len, tally)) <= limits.TALLY_CHARACTERS:
        return tuple(tally)
    lengths = accumulate(map(len, reversed(tally[-limits.TALLY :])))
    kept = sum(1 for _ in takewhile(lambda length: length <= limits.TALLY_CHARACTERS, lengths))
    return tuple(tally[len(tally) - kept :])
