"""Making, replacing and deleting encounter tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from biggerfish.errors import Conflict, Invalid, blaming
from biggerfish.formats.cells import some
from biggerfish.formats.reader.drafts import Order
from biggerfish.formats.tables import read_tables
from biggerfish.narration.english import counted, listed
from biggerfish.play import ids
from biggerfish.play.world import Played, World
from biggerfish.rules import drafting
from biggerfish.rules.tables import DraftTable, Table
from biggerfish.store import documents


@dataclass(frozen=True)
class TableImport:
    tables: list[Table]
    warnings: Sequence[str]


def create(world: World, draft: DraftTable) -> Played[Table]:
    table_id = ids.claim(draft.id, draft.name, world.shelf.table_sizes(), "table")
    table = _save(world, draft, table_id, previous=None)
    return Played(table, f"Added the table {_described(table)}.", created=True)


def rewrite(world: World, table_id: str, draft: DraftTable) -> Played[Table]:
    previous = world.table(table_id)
    ids.keep(draft.id, table_id)
    table = _save(world, draft, table_id, previous)
    return Played(table, f"Edited the table {_described(table)}.")


def delete(world: World, table_id: str) -> Played[None]:
    table = world.table(table_id)
    if users := _users(world, table):
        raise Conflict(f"{table.name} cannot be deleted while it is {listed(users)}.")
    world.remove(table)
    return Played(None, f"Deleted the table {table.name}.")


def import_file(
    world: World,
    data: bytes,
    name: str | None = None,
    dice: str | None = None,
    order: Order = "written",
    into: str | None = None,
) -> Played[TableImport]:
    """Add the file's tables, or with `into` give its rows to a table that is already there."""
    with blaming("/into"):
        previous = world.table(into) if into else None
    reading = read_tables(data, name=name, dice=dice, order=order)
    warnings = list(reading.warnings)
    if previous is None:
        tables = add_all(world, reading.tables)
    elif len(reading.tables) == 1:
        draft = drafting.merged(previous, replace(reading.tables[0], name=name or previous.name))
        tables = [_save(world, draft, previous.id, previous)]
        warnings += _comings_and_goings(previous, tables[0])
    else:
        raise Invalid(
            f"The file holds {len(reading.tables)} tables, and only one can go into {previous.name}."
        )
    what = listed(map(_described, tables)) if len(tables) <= 5 else counted(len(tables), "tables")
    return Played(TableImport(tables, warnings), f"Imported {what}.")


def _comings_and_goings(before: Table, after: Table) -> Iterator[str]:
    """An old copy of a table takes back all that has happened to it."""
    if revived := [one.name for key, one in after.creatures.items() if key in before.extinct_species]:
        yield f"These had died out, and the file brings them back: {some(revived, 20)}."
    if dropped := [one.name for key, one in before.creatures.items() if key not in after.creatures]:
        yield f"These are not in the file, and so leave the table: {some(dropped, 20)}."


def add_all(world: World, drafts: Sequence[DraftTable]) -> list[Table]:
    """Tables from one file, which know their neighbours by name."""
    taken, id_of = set(world.shelf.table_sizes()), {}
    for draft in drafts:
        id_of[draft.name] = ids.claim(None, draft.name, taken, "table")
        taken.add(id_of[draft.name])
    linked = (replace(draft, neighbours=tuple(id_of[name] for name in draft.neighbours)) for draft in drafts)
    return [world.write(None, drafting.finish(draft, id_of[draft.name], world.event)) for draft in linked]


def _save(world: World, draft: DraftTable, table_id: str, previous: Table | None) -> Table:
    for index, neighbour in enumerate(draft.neighbours):
        if neighbour == table_id:
            raise Invalid("A table cannot be its own neighbour.", f"/neighbours/{index}")
        world.require_table(neighbour, f"/neighbours/{index}")
    return world.write(previous, drafting.finish(draft, table_id, world.event, previous))


def _users(world: World, table: Table) -> list[str]:
    ref = documents.ref(table)
    users = ["the campaign's current table"] if world.campaign.current_table == table.id else []
    users += [f"used by {one.name}" for one in world.shelf.dungeons() if ref in documents.references(one)]
    if room := world.shelf.a_room_using(table.id):
        users.append(f"used by room {room.key} of {world.dungeon(room.dungeon).name}")
    others = filter(None, map(world.shelf.table, world.shelf.table_sizes()))
    return users + [f"a neighbour of {other.name}" for other in others if table.id in other.neighbours]


def _described(table: Table) -> str:
    return f"{table.name} ({table.dice}, {counted(len(table.entries), 'rows')})"
