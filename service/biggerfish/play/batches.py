"""Restocks and rival checks for many rooms at once, and the prep sheet that only looks at them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from biggerfish import limits
from biggerfish.errors import Invalid, blaming, pointer
from biggerfish.narration import batches as tell
from biggerfish.play import rooms
from biggerfish.play.rolling import Roller
from biggerfish.play.rooms import Place
from biggerfish.play.world import Played, World
from biggerfish.rules.dungeons import Due, Dungeon, Room, room_id
from biggerfish.rules.restocking import Restock
from biggerfish.rules.rival_checks import RivalCheck
from biggerfish.store import history
from biggerfish.store.history import TableEvent

R = TypeVar("R", Restock, RivalCheck)


@dataclass(frozen=True, kw_only=True)
class Selection:
    dungeon: str | None = None
    level: int | None = None
    rooms: Sequence[str] | None = None
    rolls: Mapping[str, int] = field(default_factory=dict)
    force: bool = False


@dataclass(frozen=True)
class Skipped:
    room: str
    reason: str


@dataclass(frozen=True)
class Batch(Generic[R]):
    dungeon: str
    results: list[R]
    skipped: list[Skipped]


@dataclass(frozen=True)
class PrepSheet:
    dungeon: str
    trips: int
    rival_modifier: int
    restocks: list[Restock]
    rival_checks: list[RivalCheck]
    changes: list[TableEvent]


def restock(world: World, selection: Selection) -> Played[Batch[Restock]]:
    return _roll(world, selection, "restock", Roller.restock)


def check_rivals(world: World, selection: Selection) -> Played[Batch[RivalCheck]]:
    return _roll(world, selection, "rival_check", Roller.check_rivals)


def prepare(world: World, dungeon_id: str, level: int | None = None) -> PrepSheet:
    """What visits will find on this trip. It runs the visits' own rolls, in a world that is never stored."""
    dungeon = world.dungeon(dungeon_id)
    roller = Roller(world, dungeon)
    due = world.shelf.rooms(dungeon, level=level, due=True)
    by_level = dungeon.tables_by_level
    table_ids = (
        {dungeon.table, *by_level.values()} if level is None else {by_level.get(level) or dungeon.table}
    )
    tables = [world.table(one) for one in table_ids | world.shelf.tables_of_rooms(dungeon.id, level) if one]
    return PrepSheet(
        dungeon.id,
        dungeon.trips,
        roller.modifier,
        restocks=[roller.restock(room)[1] for room in due if room.awaits == "restock"],
        rival_checks=[roller.foresee_rivals(room)[1] for room in due if room.awaits == "rival_check"],
        changes=history.changes_since(world.sql, world.key, tables, dungeon.earlier_trip_event, limits.ITEMS),
    )


def _roll(
    world: World,
    selection: Selection,
    kind: Due,
    roll_for: Callable[[Roller, Room, int | None], tuple[Room, R]],
) -> Played[Batch[R]]:
    dungeon = world.dungeon_in_play(selection.dungeon)
    roller = Roller(world, dungeon)
    batch: Batch[R] = Batch(dungeon.id, [], [])
    places = _selected(world, dungeon, selection, kind)
    rolled_keys = {room_id(key): key for key in selection.rolls}
    if strays := rolled_keys.keys() - {place.room.id for place in places}:
        raise Invalid(
            f'There is a roll for room "{rolled_keys[min(strays)]}", which is not in "rooms".', "/rolls"
        )
    for place in places:
        room = place.room
        if not place.stored and kind == "restock":
            room = replace(room, explored=True, in_book=False)
        if reason := tell.why_skipped(dungeon, room, kind, selection.level, selection.force):
            batch.skipped.append(Skipped(room.key, reason))
            continue
        key = rolled_keys.get(room.id, "")
        with blaming(pointer("rolls", key)):
            after, result = roll_for(roller, room, selection.rolls.get(key))
        world.write(place.stored, after)
        batch.results.append(result)
    skipped = {one.room: one.reason for one in batch.skipped}
    return Played(batch, tell.summary(dungeon, kind, batch.results, skipped))


def _selected(world: World, dungeon: Dungeon, selection: Selection, kind: Due) -> list[Place]:
    if selection.rooms is not None:
        with blaming("/rooms"):
            return rooms.find_all(world, dungeon, selection.rooms)
    if selection.rolls:
        with blaming("/rolls"):
            return rooms.find_all(world, dungeon, list(selection.rolls), ranges=False)
    stored = world.shelf.rooms(
        dungeon, level=selection.level, awaits=kind, due=None if selection.force else True
    )
    return [Place(dungeon, room, room) for room in stored]
