"""The party enters a room, or clears some."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from biggerfish.errors import blaming
from biggerfish.narration import delving as tell
from biggerfish.play import rooms
from biggerfish.play.rolling import Roller
from biggerfish.play.rooms import Place
from biggerfish.play.world import Played, World
from biggerfish.rules import delving, matching
from biggerfish.rules.delving import Fight
from biggerfish.rules.dungeons import Dungeon, Room, Treasure
from biggerfish.rules.parties import Meeting, Party
from biggerfish.rules.restocking import Restock
from biggerfish.rules.rival_checks import RivalCheck
from biggerfish.rules.tables import Entry


@dataclass(frozen=True)
class Visit:
    dungeon: str
    room: Place
    restock: Restock | None
    rival_check: RivalCheck | None


@dataclass(frozen=True)
class Clearing:
    dungeon: str
    rooms: list[str]
    looted: list[Treasure]


def visit(
    world: World, room: str, dungeon: str | None = None, roll: int | None = None, force: bool = False
) -> Played[Visit]:
    site = world.dungeon_in_play(dungeon)
    place = rooms.find(world, site, room)
    here, restock, rival_check = place.room, None, None
    due = here.awaits if force else site.due(here)
    with blaming("/roll"):
        if due == "restock":
            here, restock = Roller(world, site).restock(here, roll)
        elif due == "rival_check":
            here, rival_check = Roller(world, site).check_rivals(here, roll)
    here, party = _meet_rivals(world, site, delving.enter(here, site))
    here = world.write_if_changed(place.stored, here)
    wary = [creature for creature in _listed(world, site, here) if creature.defenses]
    summary = tell.visit(site, here, restock or rival_check, party, wary)
    return Played(
        Visit(site.id, replace(place, room=here), restock, rival_check), summary, rooms.visits_topic(site)
    )


def clear(
    world: World, named: Sequence[str], dungeon: str | None = None, earlier: bool = False
) -> Played[Clearing]:
    site = world.dungeon_in_play(dungeon)
    with blaming("/rooms"):
        places = rooms.find_all(world, site, named)
    fights: list[Fight] = []
    for place in places:
        fights.append(delving.clear(place.room, site, earlier))
        world.write_if_changed(place.stored, fights[-1].room)
    singular = [one for place in places for one in _listed(world, site, place.room) if one.singular]
    looted = [item for fight in fights for item in fight.looted]
    clearing = Clearing(site.id, [place.room.key for place in places], looted)
    return Played(clearing, tell.clearing(site, fights, earlier, singular))


def _meet_rivals(world: World, dungeon: Dungeon, room: Room) -> tuple[Room, Party | None]:
    if not (presence := dungeon.rivals_in(room)):
        return room, None
    party = world.party(presence.party)
    if not presence.met:
        world.write(party, party.met(Meeting(world.event, dungeon.id, room.key)))
    return replace(room, presence=replace(presence, met=True)), party


def _listed(world: World, dungeon: Dungeon, room: Room) -> list[Entry]:
    """The room's monsters that are on its table."""
    if not (room.monsters and (table_id := dungeon.table_of(room))):
        return []
    found = (matching.identify(world.table(table_id), group.name, group.count) for group in room.monsters)
    return list(dict.fromkeys(filter(None, found)))
