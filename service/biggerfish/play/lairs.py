"""Where in the campaign's dungeons a table's creatures are living."""

from collections.abc import Iterator, Sequence
from functools import cache

from biggerfish.play import ecology
from biggerfish.play.world import World
from biggerfish.rules.dungeons import Group, Room
from biggerfish.rules.tables import Entry, Table
from biggerfish.store import documents


def housing(world: World, table: Table, creatures: Sequence[Entry]) -> Iterator[tuple[Room, Group, Entry]]:
    """Each group of these creatures in a room that uses this table."""
    called = [name for one in creatures for name in (one.name, *table.aliases[one.name])]
    species = {one.species for one in creatures}
    identify = cache(lambda name: ecology.identify(table, name))
    for stored in world.shelf.rooms_housing(called) if called else ():
        change = world.changes.get(documents.ref(stored))
        room = change.after if change else stored
        if isinstance(room, Room) and world.dungeon(room.dungeon).table_of(room) == table.id:
            for group in room.monsters:
                if (creature := identify(group.name)) and creature.species in species:
                    yield room, group, creature
