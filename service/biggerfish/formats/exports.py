"""A living table, written out for the place where the referee plays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from biggerfish.errors import Invalid
from biggerfish.formats import foundry, notes, roll20, sheets
from biggerfish.rules.tables import Table


@dataclass(frozen=True)
class Export:
    content: bytes
    media_type: str
    extension: str


_FORMATS: dict[str, tuple[Callable[[Table], str], str, str, str]] = {
    "markdown": (notes.write, "text/markdown", "md", "utf-8"),
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    "csv": (sheets.write, "text/csv", "csv", "utf-8-sig"),
    "foundry": (partial(foundry.write, version=13), "application/json", "json", "utf-8"),
    "foundry-v12": (partial(foundry.write, version=12), "application/json", "json", "utf-8"),
    "roll20": (roll20.write, "text/plain", "txt", "utf-8"),
}
FORMATS = tuple(_FORMATS)


def export(table: Table, format: str) -> Export:
    if format not in _FORMATS:
        raise Invalid(f"A table is exported as one of {', '.join(FORMATS)}.")
    write, media_type, extension, encoding = _FORMATS[format]
    return Export(write(table).encode(encoding), media_type, extension)
