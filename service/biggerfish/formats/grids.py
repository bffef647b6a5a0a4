"""The tables of cells in a text, for readers that want no lists or prose."""

from biggerfish.formats import markdown, spreadsheet
from biggerfish.formats.cells import Grid


def grids(text: str) -> list[Grid]:
    """Its Markdown tables, or else the whole of it if it is CSV or TSV."""
    blocks = markdown.blocks(text) if "|" in text else ()
    if tables := [block for block in blocks if isinstance(block, Grid)]:
        return tables
    records = spreadsheet.records(text)
    return [spreadsheet.grid(records)] if records else []
