"""A living table, written out for the place where the referee plays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from biggerfish.errors import Invalid
from biggerfish.formats import foundry, notes, roll20, sheets
from biggerfish.rules.tables import Table


@dataclass(frozen=True)
class Export:
    content: bytes
    media_type: str
    extension: str


class _Format(NamedTuple):
    write: Callable[[Table], str]
    media_type: str
    extension: str
    encoding: str = "utf-8"


_FORMATS = {
    "markdown": _Format(notes.write, "text/markdown", "md"),
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    "csv": _Format(sheets.write, "text/csv", "csv", "utf-8-sig"),
    "foundry": _Format(partial(foundry.write, version=13), "application/json", "json"),
    "foundry-v12": _Format(partial(foundry.write, version=12), "application/json", "json"),
    "roll20": _Format(roll20.write, "text/plain", "txt"),
}
FORMATS = tuple(_FORMATS)


def export(table: Table, format: str) -> Export:
    if format not in _FORMATS:
        raise Invalid(f"A table is exported as one of {', '.join(FORMATS)}.")
    write, media_type, extension, encoding = _FORMATS[format]
    return Export(write(table).encode(encoding), media_type, extension)
