"""Taking back an event."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import reduce

from biggerfish import limits
from biggerfish.errors import Conflict, Invalid
from biggerfish.narration.english import listed
from biggerfish.play.world import Played, World
from biggerfish.rules.parties import Party
from biggerfish.store import documents, earlier
from biggerfish.store.documents import Ref, Thing
from biggerfish.store.earlier import Turn


@dataclass(frozen=True)
class Undo:
    undone: int
    tables: list[str]
    """The tables that changed back."""


def undo(world: World, event: int | None = None) -> Played[Undo]:
    target, turn = _target(world, event)
    if later := [
        one for one in earlier.standing_after(world.sql, world.key, turn) if _builds_on(one, target)
    ]:
        raise Conflict(_blocked(target, later))
    before = earlier.before(world.sql, world.key, turn)
    for ref, current in _as_they_stand(world, before).items():
        if restored := before[ref]:
            world.write(current, _with_later_meetings(restored, current, target.event))
        elif current:
            world.remove(current)
    tables = sorted(ref.id for ref in before if ref.kind == "table")
    summary = f"Undid event {target.event}: {target.summary}"
    return Played(Undo(target.event, tables), summary, undoes=target.event)


def _target(world: World, event: int | None) -> tuple[Turn, int]:
    if event is None:
        if not (target := earlier.newest(world.sql, world.moment)):
            raise Conflict("There is nothing to undo.")
    elif not (target := earlier.numbered(world.sql, world.key, event)):
        raise Invalid(f"There is no event {event}: the journal ends at {world.moment.events}.", "/event")
    if target.undone:
        raise Conflict(f"Event {event} has already been undone.")
    if target.turn is None:
        why = {"undo": "is itself an undo", "encounter": "is only an encounter roll"}
        reason = why.get(target.kind, "happened before this campaign was restored from a backup")
        raise Conflict(f"Event {event} cannot be undone: it {reason}.")
    if world.moment.turns - target.turn >= limits.UNDOABLE_EVENTS:
        raise Conflict(f"Event {event} is too old: only the newest {limits.UNDOABLE_EVENTS} can be undone.")
    return target, target.turn


def _builds_on(later: Turn, target: Turn) -> bool:
    return bool(
        later.footprint.changed & target.footprint.changed
        or later.needs & target.footprint.made
        or later.footprint.removed & target.needs
    )


def _with_later_meetings(restored: Thing, current: Thing | None, event: int) -> Thing:
    """Encounter rolls do not stand in an undo's way, so the meetings that they recorded must outlast it."""
    if isinstance(restored, Party) and isinstance(current, Party):
        later = [one for one in current.meetings if one.event > event and one not in restored.meetings]
        return reduce(Party.met, (meeting for meeting in later if meeting.table), restored)
    return restored


def _blocked(target: Turn, later: list[Turn]) -> str:
    events = listed(f"{one.event} ({one.kind.replace('_', ' ')})" for one in later)
    blocked = f"Event {target.event} cannot be undone while"
    if len(later) == 1:
        return f"{blocked} event {events} builds on it. Undo that first."
    return f"{blocked} events {events} build on it. Undo those first, newest first."


def _as_they_stand(world: World, refs: Collection[Ref]) -> dict[Ref, Thing | None]:
    standing: dict[Ref, Thing | None] = dict.fromkeys(refs)
    rooms = defaultdict(list)
    for ref in refs:
        match ref.kind:
            case "campaign":
                standing[ref] = world.campaign
            case "table":
                standing[ref] = world.find_table(ref.id)
            case "dungeon":
                standing[ref] = world.find_dungeon(ref.id)
            case "party":
                standing[ref] = world.roster.get(ref.id)
            case "room":
                rooms[ref.dungeon].append(ref.id)
    for dungeon_id, room_ids in rooms.items():
        standing.update((documents.ref(room), room) for room in world.shelf.named_rooms(dungeon_id, room_ids))
    return standing
