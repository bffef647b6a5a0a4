"""What every format yields: cells of plain text, which remember the words that were linked or bold."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from biggerfish import limits

# Controls, soft hyphens, zero-width spaces, direction marks and halves of surrogate pairs.
_UNSEEN = re.compile("[\0-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
ASIDE = re.compile(r" ?\([^()]*\)")
_PRINTERS = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "‐": "-", "‑": "-"})


def tidy(text: str) -> str:
    """One line of text, without what the eye cannot tell apart."""
    text = _UNSEEN.sub("", text).translate(_PRINTERS)
    # A heap of accents takes quadratic time to normalise, and text this long is no name.
    return " ".join((text if len(text) > limits.TEXT else unicodedata.normalize("NFC", text)).split())


@dataclass(frozen=True)
class Mark:
    """Words that the referee set apart. An actor is a link that is known to lead to a creature."""

    label: str
    kind: Literal["bold", "link", "actor", "other document"]
    uuid: str | None = None


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    marks: tuple[Mark, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.text)


def plain(text: str) -> Cell:
    return Cell(tidy(text))


def joined(separator: str, *cells: Cell) -> Cell:
    text = separator.join(cell.text for cell in cells if cell)
    return Cell(text, tuple(mark for cell in cells for mark in cell.marks))


@dataclass(frozen=True)
class Grid:
    """Rows of cells, with the header row if there is one. Rows may differ in length."""

    rows: tuple[tuple[Cell, ...], ...]
    title: str = ""
    preamble: str = ""
    """The words just above it, which may name its dice."""


def quoted(text: str) -> str:
    """Enough of a cell for a message to point at it."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:49].rstrip()}…"'


def some(items: Sequence[object], most: int = 5) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + more
