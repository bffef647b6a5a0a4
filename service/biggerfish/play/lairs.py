"""Where in the campaign's dungeons a table's creatures are living."""

from collections.abc import Iterator, Sequence
from functools import cache

from biggerfish.play.world import World
from biggerfish.rules import matching
from biggerfish.rules.dungeons import Group, Room
from biggerfish.rules.tables import Entry, Table
from biggerfish.store import documents


def housing(
    world: World, table: Table, creatures: Sequence[Entry], or_anywhere_in: str | None = None
) -> Iterator[tuple[Room, Group, Entry]]:
    """Each group of these creatures in a room that uses this table, or in any room of one dungeon."""
    called = [name for one in creatures for name in (one.name, *table.aliases[one.name])]
    species = {one.species for one in creatures}
    identify = cache(lambda group: matching.identify(table, group.name, group.count))
    for stored in world.shelf.rooms_housing(called) if called else ():
        change = world.changes.get(documents.ref(stored))
        room = change.after if change else stored
        if isinstance(room, Room) and (
            room.dungeon == or_anywhere_in or world.dungeon(room.dungeon).table_of(room) == table.id
        ):
            for group in room.monsters:
                if (creature := identify(group)) and creature.species in species:
                    yield room, group, creature
