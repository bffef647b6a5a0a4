"""Encounter tables, their history, and the files that they come from and go to."""

from itertools import accumulate, islice
from typing import Any

from marshmallow import fields

from biggerfish.api import answers
from biggerfish.api.answers import PAGE, Page, PagingById, PagingByNumber, Rendered, page_of
from biggerfish.api.fields import Action, Choice, Dice, Input, Output, Text, Time, about, many
from biggerfish.api.resources.table_schemas import TableIn, TableOut
from biggerfish.api.routing import Routes, WriteQuery
from biggerfish.formats import exports
from biggerfish.formats.reader.drafts import Order
from biggerfish.play import tables
from biggerfish.play.world import Played, World
from biggerfish.rules.tables import DraftTable, Role, Table
from biggerfish.store import history
from biggerfish.store.digest_cache import DigestCache
from biggerfish.store.paging import PAGE_BYTES

routes = Routes("tables", "A table is dice, and rows that cover every result once.")

_TABLE = "/tables/<slug:table_id>"
_TABLE_OUT = TableOut()
_rendered = DigestCache[Rendered](megabytes=8)

_EXAMPLE = {
    "name": "Old Road",
    "dice": "1d6",
    "entries": [
        {"low": 1, "high": 3, "name": "Wild Goats", "number": "2d4"},
        {"low": 4, "high": 5, "name": "Bandits", "number": "1d6"},
        {"low": 6, "name": "Troll", "number": "1"},
    ],
}


class ImportQuery(WriteQuery):
    name = Text(metadata=about("The table's name, if the file has none or a poor one."))
    dice = Dice(metadata=about("Overrules the dice that the file names or implies."))
    order = Choice(Order, metadata=about("`rarity` puts common creatures low."))
    into = Text(
        metadata=about("A table's id. It takes the file's rows, and keeps what it knew of each creature.")
    )


class TableImportOut(Action):
    tables = many(TableOut)
    warnings = many(fields.String())


class ExportQuery(Input):
    format = Choice(exports.Format, metadata=about("Markdown unless given."))


class PlaceOut(Output):
    low = fields.Integer()
    high = fields.Integer()
    name = fields.String(allow_none=True)
    role = Choice(Role)
    defenses = many(fields.String())


class TableEventOut(Output):
    table = fields.String()
    event = fields.Integer()
    kind = fields.String()
    at = Time()
    summary = fields.String()
    undone = fields.Boolean()


class StandingOut(TableEventOut):
    entries = many(PlaceOut)


@routes.read("/tables", page_of(TableOut), query=PagingById())
def list_tables(world: World, after: str = "", limit: int = PAGE) -> Page:
    """List the campaign's tables, whole."""
    sizes = {table_id: size for table_id, size in world.shelf.table_sizes().items() if table_id > after}
    weighed = zip(sizes, accumulate(sizes.values(), initial=0), strict=False)
    listed = [world.table(table_id) for table_id, so_far in islice(weighed, limit) if so_far < PAGE_BYTES]
    return answers.page(listed, len(listed) < len(sizes), lambda table: table.id)


@routes.write("POST", "/tables", "table_created", _TABLE_OUT, body=TableIn(), example=_EXAMPLE)
def create_table(world: World, draft: DraftTable) -> Played[Table]:
    """Add a table.

    A row needs only `name` and `low`. The rest is inferred, and listed in the row's `inferred`.
    """
    return tables.create(world, draft)


@routes.read(_TABLE, _TABLE_OUT, snapshot=False)
def get_table(world: World, table_id: str) -> Rendered | Table:
    """Read a table, with each row's odds."""
    if known := _rendered.get(world.shelf.table_digest(table_id) or ""):
        return known
    if not (found := world.shelf.digest_and_table(table_id)):
        return world.table(table_id)
    digest, table = found
    rendered = answers.render(_TABLE_OUT, table)
    return _rendered.keep(digest, rendered, len(rendered.body))


@routes.write("PUT", _TABLE, "table_edited", _TABLE_OUT, body=TableIn(), example=_EXAMPLE)
def replace_table(world: World, draft: DraftTable, table_id: str) -> Played[Table]:
    """Replace a table.

    What was read may be sent back. An inferred value stays inferred unless it was changed.
    """
    return tables.rewrite(world, table_id, draft)


@routes.write("DELETE", _TABLE, "table_deleted")
def delete_table(world: World, table_id: str) -> Played[None]:
    """Delete a table that nothing uses."""
    return tables.delete(world, table_id)


@routes.read(
    f"{_TABLE}/export",
    query=ExportQuery(),
    downloads=("text/markdown", "text/csv", "text/plain", "application/json"),
)
def export_table(world: World, table_id: str, format: exports.Format = "markdown") -> Rendered:
    """Download a table as it stands, for your notes, a spreadsheet, Foundry or Roll20."""
    export = exports.export(world.table(table_id), format)
    return answers.tagged(export.content, export.media_type, f"{table_id}.{export.extension}")


@routes.read(f"{_TABLE}/history", page_of(StandingOut), query=PagingByNumber())
def get_table_history(world: World, table_id: str, after: int = 0, limit: int = PAGE) -> Page:
    """List who stood where after each change, oldest first."""
    standings, more = history.of_table(world.sql, world.key, world.table(table_id), after, limit)
    return answers.page(standings, more, lambda standing: standing.event)


@routes.write(
    "POST",
    "/table-imports",
    "table_import",
    TableImportOut(),
    upload=True,
    query=ImportQuery(),
    example="# Fenland\n\n| d4 | Encounter |\n|---|---|\n| 1-3 | 2d6 Frogs |\n| 4 | 1 Troll |\n",
)
def import_tables(world: World, data: bytes, **options: Any) -> Played[tables.TableImport]:
    """Add the tables in a file.

    The format is told from the content: Markdown, text, CSV, Foundry or Roll20. A dry run is the preview.
    """
    return tables.import_file(world, data, **options)
