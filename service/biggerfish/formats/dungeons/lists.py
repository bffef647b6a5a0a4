"""Lists that are written on one line."""

import re
from collections.abc import Iterator


def items(text: str, separator: str) -> Iterator[str]:
    """Split at a pattern, except inside brackets: "9 (locked, 30 ft), 8" has two items."""
    start = 0
    for match in re.finditer(rf"\([^()]*\)|(?P<separator>{separator})|$", text, re.I):
        if match["separator"] or not match[0]:
            if item := text[start : match.start()].strip():
                yield item
            start = match.end()
