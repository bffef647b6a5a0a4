"""A dungeon's rooms."""

from typing import Any

from biggerfish.api import answers
from biggerfish.api.answers import PAGE, Page, Paging, page_of
from biggerfish.api.fields import Choice, Numeral, Switch, about
from biggerfish.api.resources.dungeons import DUNGEON
from biggerfish.api.resources.room_schemas import LEVELS, RoomEdit, RoomOut
from biggerfish.api.routing import Routes
from biggerfish.play import rooms
from biggerfish.play.rooms import Place
from biggerfish.play.world import Played, World
from biggerfish.rules.dungeons import State

routes = Routes(
    "rooms", "A room is unexplored, then occupied or cleared. Its key is your own text, in any case."
)

_ROOM = f"{DUNGEON}/rooms/<key:key>"


class RoomFilter(Paging):
    state = Choice(State)
    level = Numeral(*LEVELS)
    due = Switch(metadata=about("Only rooms with a roll due on this trip, or only those without."))
    after = Numeral(0, 10**18, metadata=about("Where to go on from. `next` fills it in."))


@routes.read(f"{DUNGEON}/rooms", page_of(RoomOut), query=RoomFilter())
def list_rooms(world: World, dungeon_id: str, after: int = -1, limit: int = PAGE, **filters: Any) -> Page:
    """List a dungeon's rooms in the order given."""
    dungeon = world.dungeon(dungeon_id)
    found, more = world.shelf.page_of_rooms(dungeon, after, limit, **filters)
    return answers.page(
        [Place(dungeon, room, room) for room in found], more, lambda place: place.room.position
    )


@routes.read(_ROOM, RoomOut())
def get_room(world: World, dungeon_id: str, key: str) -> Place:
    """Read a room, without entering it."""
    return rooms.stored(world, world.dungeon(dungeon_id), key)


@routes.write(
    "PUT",
    _ROOM,
    "room_edited",
    RoomOut(),
    body=RoomEdit(),
    example={"name": "Crypt", "monsters": [{"name": "Ghouls", "count": "1d4"}]},
)
def put_room(world: World, body: dict[str, Any], dungeon_id: str, key: str) -> Played[Place]:
    """Add a room, or replace one.

    With the header `If-None-Match: *` it only adds, and a room that is there already is a 412.
    """
    return rooms.put(world, dungeon_id, key.strip(), body)


@routes.write(
    "PATCH", _ROOM, "room_edited", RoomOut(), body=RoomEdit(), example={"trap": "A pit, 10 feet deep"}
)
def edit_room(world: World, body: dict[str, Any], dungeon_id: str, key: str) -> Played[Place]:
    """Change some of a room's fields."""
    return rooms.edit(world, dungeon_id, key, body)


@routes.write("DELETE", _ROOM, "room_deleted")
def delete_room(world: World, dungeon_id: str, key: str) -> Played[None]:
    """Delete a room."""
    return rooms.delete(world, dungeon_id, key)
