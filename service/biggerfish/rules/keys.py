"""Room keys as printed dungeons write them: "14", "2:14" for level 2, and ranges such as "2:1-12"."""

import re

from biggerfish import limits
from biggerfish.errors import Invalid

_LEVEL = re.compile(r"(-?[0-9]{1,3})\s*:")
_RANGE = re.compile(
    r"(?P<prefix>[^0-9]*|.*:\s*)(?P<first>[0-9]{1,9})\s*[-–—]\s*(?P=prefix)?(?P<last>[0-9]{1,9})"
)


def level_of(key: str) -> int:
    level = _LEVEL.match(key)
    return int(level[1]) if level else 1


def expand(text: str) -> list[str]:
    """The keys that a range stands for, or else the key itself."""
    span = _RANGE.fullmatch(text)
    if not span:
        return [text]
    first, last = int(span["first"]), int(span["last"])
    if first > last:
        raise Invalid(f'The range "{text}" runs backwards.')
    if last - first >= limits.ROOMS:
        raise Invalid(f'A call covers at most {limits.ROOMS:,} rooms, and "{text}" has more.')
    width = len(span["first"]) if span["first"].startswith("0") else 0
    return [f"{span['prefix']}{number:0{width}}" for number in range(first, last + 1)]
