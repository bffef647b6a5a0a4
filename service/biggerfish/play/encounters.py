"""Rolling on a table as it stands."""

from dataclasses import dataclass

from biggerfish.errors import Invalid, blaming
from biggerfish.narration import encounters as tell
from biggerfish.play import rivals, rooms
from biggerfish.play.world import Played, World
from biggerfish.rules import dice, names
from biggerfish.rules.dungeons import Group
from biggerfish.rules.parties import Meeting
from biggerfish.rules.tables import Companion, Entry, Table


@dataclass(frozen=True)
class Encounter:
    table: Table
    roll: int
    entry: Entry
    creatures: tuple[Group, ...]
    party: str | None


def meet(
    world: World,
    table: str | None = None,
    dungeon: str | None = None,
    room: str | None = None,
    roll: int | None = None,
) -> Played[Encounter]:
    region, _ = rooms.whereabouts(world, table, dungeon, room)
    if region is None:
        raise Invalid("No table is set for that part of the dungeon. Say which table to roll on.", "/table")
    with blaming("/roll"):
        roll = dice.parse(region.dice).roll_unless(roll, world.cup)
    entry = region.at(roll)
    assert entry, "a table covers every result of its dice"
    companions = (one for one in entry.companions if names.key(one.name) not in region.extinct_species)
    kinds = (Companion(entry.name, entry.appearing()), *companions) if entry.alive else ()
    creatures = tuple(Group(kind.name, dice.parse(kind.number).number_appearing(world.cup)) for kind in kinds)
    party = world.cup.pick(rivals.active(world)) if entry.role == "rivals" else None
    if party:
        world.write(party, party.met(Meeting(world.event, table=region.id)))
    encounter = Encounter(region, roll, entry, creatures, party.id if party else None)
    return Played(encounter, tell.encounter(region, roll, entry, creatures, party))
