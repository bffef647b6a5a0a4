"""A living table, written out for the place where the referee plays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from biggerfish.formats import foundry, notes, roll20, sheets
from biggerfish.rules.tables import Table

Format = Literal["markdown", "csv", "foundry", "foundry-v12", "roll20"]
FORMATS: tuple[Format, ...] = get_args(Format)


@dataclass(frozen=True)
class Export:
    content: bytes
    media_type: str
    extension: str


_WRITERS: dict[Format, tuple[Callable[[Table], str], str, str, str]] = {
    "markdown": (notes.write, "text/markdown", "md", "utf-8"),
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    "csv": (sheets.write, "text/csv", "csv", "utf-8-sig"),
    "foundry": (partial(foundry.write, version=13), "application/json", "json", "utf-8"),
    "foundry-v12": (partial(foundry.write, version=12), "application/json", "json", "utf-8"),
    "roll20": (roll20.write, "text/plain", "txt", "utf-8"),
}


def export(table: Table, format: Format) -> Export:
    write, media_type, extension, encoding = _WRITERS[format]
    return Export(write(table).encode(encoding), media_type, extension)
