"""What the party does to a room."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from biggerfish.rules import dice, keys
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import DraftGroup, DraftRoom, Due, Dungeon, Features, Group, Room, Treasure

_FEATURES = [field.name for field in fields(Features)]


@dataclass(frozen=True)
class Fight:
    """A room after a kill or a clearing."""

    room: Room
    slain: tuple[Group, ...]
    looted: tuple[Treasure, ...]
    skipped: Due | None
    """The roll that was due here, and now will not be made."""


def draft(written: Mapping[str, Any]) -> DraftRoom:
    """A room as the referee wrote it. With no level given, "2:14" is on level 2."""
    return DraftRoom(**{"level": keys.level_of(written["key"]), **written})


def count(groups: Iterable[DraftGroup], cup: Cup) -> tuple[Group, ...]:
    return tuple(Group(group.name, dice.parse(group.count).number_appearing(cup)) for group in groups)


def furnish(
    draft: DraftRoom, dungeon: Dungeon, position: int, cup: Cup, previous: Room | None = None
) -> Room:
    """A room from its key, with its monsters counted."""
    monsters = count(draft.monsters, cup)
    unknown = previous.in_book if previous else not dungeon.keyed
    return Room(
        **{name: getattr(draft, name) for name in _FEATURES},
        dungeon=dungeon.id,
        position=position,
        monsters=monsters,
        in_book=(unknown and not monsters) if draft.in_book is None else draft.in_book,
        presence=previous.presence if previous else None,
        settled=previous.settled if previous else 0,
    )


def enter(room: Room, dungeon: Dungeon) -> Room:
    return replace(room, explored=True, settled=dungeon.trips)


def fight(room: Room, dungeon: Dungeon, victims: Container[str], count: int | None, loot: bool) -> Fight:
    """Take out `count` of the victims, or all of them. The open treasure goes with the last monster."""
    slain, left = [], []
    for group in room.monsters:
        dead = 0 if group.name not in victims else group.count if count is None else min(count, group.count)
        if count is not None:
            count -= dead
        if dead:
            slain.append(Group(group.name, dead))
        if dead < group.count:
            left.append(Group(group.name, group.count - dead))
    after = replace(enter(room, dungeon), monsters=tuple(left))
    looted = room.open_treasure if loot and slain and after.state == "cleared" else ()
    if looted:
        after = replace(after, treasure=room.concealed_treasure)
    return Fight(after, tuple(slain), looted, dungeon.due(room))


def clear(room: Room, dungeon: Dungeon, earlier: bool) -> Fight:
    """A room cleared `earlier`, on some past trip, is left due."""
    after = replace(
        room,
        explored=True,
        monsters=(),
        in_book=False,
        book_monsters=None,
        treasure=room.concealed_treasure,
        settled=0 if earlier else dungeon.trips,
    )
    return Fight(after, room.monsters, room.open_treasure, None if earlier else dungeon.due(room))
