"""A table as a file has it, before its dice are settled and its rows are read."""

from dataclasses import dataclass

from biggerfish.formats.cells import Cell
from biggerfish.formats.memos import Memo
from biggerfish.formats.reader.ranges import Span


@dataclass(frozen=True)
class Row:
    """A row with no spans takes its turn, for as many results as its weight."""

    cell: Cell
    spans: tuple[Span, ...] = ()
    weight: int = 1
    count: str = ""
    notes: str = ""
    memo: Memo | None = None


@dataclass(frozen=True)
class Listing:
    rows: tuple[Row, ...]
    title: str = ""
    column: str = ""
    """Its heading, where it is one of several columns of results."""
    dice: str | None = None
    preamble: str = ""
    headed: bool = True
    """False for a bare list, which may be any list at all."""
    beside: tuple[str, ...] = ()
    """The columns of the levels above and below."""
    warnings: tuple[str, ...] = ()
