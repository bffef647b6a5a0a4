"""Finding a dungeon's rooms, and editing them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from biggerfish import limits
from biggerfish.errors import Invalid, Missing, blaming
from biggerfish.play.world import Played, World
from biggerfish.rules import delving, keys
from biggerfish.rules.dungeons import DraftRoom, Dungeon, Room, room_id
from biggerfish.rules.tables import Table
from biggerfish.store import documents, journal


@dataclass(frozen=True)
class Place:
    """A room in its dungeon. One that a book's dungeon has only just heard of is not yet `stored`."""

    dungeon: Dungeon
    room: Room
    stored: Room | None


@dataclass(frozen=True)
class Visited:
    """As much of a journalled visit as tells which room the party is in."""

    @dataclass(frozen=True)
    class Entered:
        key: str

    room: Entered


def position(world: World, index: int = 0) -> int:
    """Rooms list in the order given, and an undone deletion finds its old place still free."""
    return world.event * limits.ROOMS + index


def stored(world: World, dungeon: Dungeon, key: str) -> Place:
    if room := world.shelf.room(dungeon.id, key):
        return Place(dungeon, room, room)
    raise _no_such_room(dungeon, key)


def find(world: World, dungeon: Dungeon, key: str) -> Place:
    with blaming("/room"):
        return find_all(world, dungeon, [key], ranges=False)[0]


def find_all(world: World, dungeon: Dungeon, named: Sequence[str], *, ranges: bool = True) -> list[Place]:
    """Each room once, in the order named. A key that no room has may be a range."""
    known = {room.id: room for room in world.shelf.named_rooms(dungeon.id, set(map(room_id, named)))}
    wanted: dict[str, str] = {}
    spelled_out = (
        key
        for text in named
        for key in (keys.expand(text) if ranges and room_id(text) not in known else [text])
    )
    for count, key in enumerate(spelled_out):
        if count == limits.ROOMS:
            raise Invalid(f"A call names at most {limits.ROOMS:,} rooms.")
        wanted.setdefault(room_id(key), key)
    in_ranges = wanted.keys() - map(room_id, named)
    known.update((room.id, room) for room in world.shelf.named_rooms(dungeon.id, in_ranges))
    return [
        Place(dungeon, known.get(one) or _from_the_book(world, dungeon, key, index), known.get(one))
        for index, (one, key) in enumerate(wanted.items())
    ]


def whereabouts(
    world: World, table_id: str | None, dungeon_id: str | None, key: str | None
) -> tuple[Table | None, Place | None]:
    """The table that a call is about, and its room if it names one."""
    if not (dungeon_id or key):
        return world.table_in_play(table_id), None
    dungeon = world.dungeon_in_play(dungeon_id)
    place = find(world, dungeon, key) if key else None
    table_id = table_id or (dungeon.table_of(place.room) if place else dungeon.table)
    if not (table_id or place) and (last_seen := party_room(world, dungeon)):
        room = world.shelf.room(dungeon.id, last_seen)
        table_id = dungeon.table_of(room) if room else None
    return world.table_in_play(table_id) if table_id else None, place


def visits_topic(dungeon: Dungeon) -> str:
    return f"visits:{dungeon.id}"


def party_room(world: World, dungeon: Dungeon) -> str | None:
    """Read from the journal, so that one visit never stands in the way of undoing another."""
    visit = journal.latest_on_topic(
        world.sql, world.key, visits_topic(dungeon), after=dungeon.last_trip_event
    )
    return documents.decode(visit.data, Visited).room.key if visit else None


def put(world: World, dungeon_id: str, key: str, written: dict[str, Any]) -> Played[Place]:
    if len(key) > limits.NAME:
        raise Invalid(f"The limit is {limits.NAME} characters a key.", "/key")
    dungeon = world.dungeon(dungeon_id)
    previous = world.shelf.room(dungeon.id, key)
    draft = delving.draft({"key": previous.key if previous else key, **written})
    room = delving.furnish(
        draft, dungeon, previous.position if previous else position(world), world.cup, previous
    )
    return _save(world, Place(dungeon, room, previous), key)


def edit(world: World, dungeon_id: str, key: str, edits: dict[str, Any]) -> Played[Place]:
    place = stored(world, world.dungeon(dungeon_id), key)
    if "monsters" in edits:
        edits = {"in_book": False, **edits, "monsters": delving.count(edits["monsters"], world.cup)}
    return _save(world, replace(place, room=replace(place.room, **edits)), key)


def delete(world: World, dungeon_id: str, key: str) -> Played[None]:
    place = stored(world, world.dungeon(dungeon_id), key)
    world.remove(place.room)
    return Played(None, f"Deleted room {place.room.key} of {place.dungeon.name}.")


def check_references(world: World, room: DraftRoom | Room, pointer: str = "") -> None:
    world.require_table(room.table, f"{pointer}/table")
    for index, sign in enumerate(room.signs):
        if sign.party:
            with blaming(f"{pointer}/signs/{index}/party"):
                world.party(sign.party)


def _save(world: World, place: Place, key: str) -> Played[Place]:
    if place.room.id != room_id(key):
        raise Invalid(f'Keys never change: this room is "{key}".', "/key")
    check_references(world, place.room)
    room = world.write(place.stored, place.room)
    summary = f"{'Edited' if place.stored else 'Added'} room {room.key} of {place.dungeon.name}."
    return Played(replace(place, room=room), summary, created=not place.stored)


def _from_the_book(world: World, dungeon: Dungeon, key: str, index: int) -> Room:
    if dungeon.keyed:
        raise _no_such_room(dungeon, key)
    return Room(
        key=key, level=keys.level_of(key), dungeon=dungeon.id, position=position(world, index), in_book=True
    )


def _no_such_room(dungeon: Dungeon, key: str) -> Missing:
    return Missing(f'{dungeon.name} has no room "{key}".')
