"""Making, editing and deleting dungeons, and leaving them for town."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.dungeons import read_dungeon
from biggerfish.narration import delving as tell
from biggerfish.narration import ecology as tell_table
from biggerfish.narration.english import counted, paragraph
from biggerfish.play import ecology, ids, rooms, tables
from biggerfish.play.ecology import Arrivals
from biggerfish.play.world import Played, World
from biggerfish.rules import delving, rival_checks
from biggerfish.rules.dungeons import DraftRoom, Dungeon, room_id


@dataclass(frozen=True)
class Outlook:
    """What the house rules make of so many trips."""

    trips: int
    rival_modifier: int
    rival_odds: dict[str, float]


@dataclass(frozen=True)
class Overview:
    dungeon: Dungeon
    outlook: Outlook
    party_room: str | None


@dataclass(frozen=True)
class DungeonImport:
    dungeon: Overview
    rooms: list[rooms.Place]
    warnings: Sequence[str]


@dataclass(frozen=True)
class TownTrip:
    dungeon: str
    trips: int
    rival_modifier: int
    reshuffles: list[Arrivals]


def rival_modifier(world: World, trips: int) -> int:
    rules = world.campaign.house_rules
    return rival_checks.modifier(trips, rules.rival_step, rules.rival_cap)


def outlook(world: World, trips: int) -> Outlook:
    modifier = rival_modifier(world, trips)
    return Outlook(trips, modifier, rival_checks.odds(modifier))


def overview(world: World, dungeon: Dungeon) -> Overview:
    return Overview(dungeon, outlook(world, dungeon.trips), rooms.party_room(world, dungeon))


def create(world: World, written: dict[str, Any]) -> Played[Overview]:
    settings = dict(written)
    dungeon, places = _found(world, settings.pop("id", None), settings.pop("rooms", ()), settings)
    return Played(overview(world, dungeon), f"Added the dungeon {_described(dungeon, places)}.", created=True)


def import_file(
    world: World, data: bytes, name: str | None = None, table: str | None = None
) -> Played[DungeonImport]:
    """A file's own wandering table is added and used, unless the referee names another."""
    reading = read_dungeon(data, name=name)
    if reading.table and not table:
        table = tables.add_all(world, [reading.table])[0].id
    dungeon, places = _found(world, None, reading.rooms, {"name": reading.name, "table": table})
    result = DungeonImport(overview(world, dungeon), places, reading.warnings)
    return Played(result, f"Imported the dungeon {_described(dungeon, places)}.")


def edit(world: World, dungeon_id: str, id: str | None = None, **edits: Any) -> Played[Overview]:
    dungeon = world.dungeon(dungeon_id)
    ids.keep(id, dungeon_id)
    edited = replace(dungeon, **edits)
    if edited.trips != dungeon.trips:
        edited = _on_a_new_trip(world, edited)
    _check_tables(world, edited)
    return Played(overview(world, world.write(dungeon, edited)), f"Edited the dungeon {edited.name}.")


def delete(world: World, dungeon_id: str) -> Played[None]:
    dungeon = world.dungeon(dungeon_id)
    for room in world.shelf.rooms(dungeon):
        world.remove(room)
    world.remove(dungeon)
    if world.campaign.current_dungeon == dungeon.id:
        world.write(world.campaign, replace(world.campaign, current_dungeon=None))
    return Played(None, f"Deleted the dungeon {dungeon.name}.")


def go_to_town(world: World, dungeon: str | None = None) -> Played[TownTrip]:
    """No room is touched: each is due because it was last settled on another trip."""
    left = world.dungeon_in_play(dungeon)
    if left.trips >= limits.COUNT:
        raise Invalid(f"A dungeon counts at most {limits.COUNT:,} trips.")
    left = world.write(left, _on_a_new_trip(world, replace(left, trips=left.trips + 1)))
    reshuffles = [
        Arrivals(one, ecology.reshuffle_waiting(world, one)) for one in world.shelf.waiting_tables()
    ]
    trip = TownTrip(left.id, left.trips, rival_modifier(world, left.trips), reshuffles)
    meanwhile = (tell_table.arrivals(world.table(each.table), each.arrivals) for each in reshuffles)
    return Played(trip, paragraph([tell.town_trip(left, trip.rival_modifier), *meanwhile]))


def _on_a_new_trip(world: World, dungeon: Dungeon) -> Dungeon:
    return replace(dungeon, last_trip_event=world.event, earlier_trip_event=dungeon.last_trip_event)


def _found(
    world: World, given_id: str | None, drafts: Sequence[DraftRoom], settings: dict[str, Any]
) -> tuple[Dungeon, list[rooms.Place]]:
    taken = {dungeon.id for dungeon in world.shelf.dungeons()}
    dungeon_id = ids.claim(given_id, settings["name"], taken, "dungeon")
    dungeon = Dungeon(**{"keyed": bool(drafts), **settings}, id=dungeon_id, last_trip_event=world.event)
    _check_tables(world, dungeon)
    dungeon = world.write(None, dungeon)
    places: dict[str, rooms.Place] = {}
    for index, draft in enumerate(drafts):
        if room_id(draft.key) in places:
            raise Invalid(f'Two rooms have the key "{draft.key}".', f"/rooms/{index}/key")
        rooms.check_references(world, draft, f"/rooms/{index}")
        room = world.write(None, delving.furnish(draft, dungeon, rooms.position(world, index), world.cup))
        places[room.id] = rooms.Place(dungeon, room, None)
    return dungeon, list(places.values())


def _check_tables(world: World, dungeon: Dungeon) -> None:
    world.require_table(dungeon.table, "/table")
    for level, table_id in dungeon.tables_by_level.items():
        world.require_table(table_id, f"/tables_by_level/{level}")


def _described(dungeon: Dungeon, places: Sequence[rooms.Place]) -> str:
    size = counted(len(places), "rooms") if dungeon.keyed else "its rooms stay in their book"
    return f"{dungeon.name} ({size})"
