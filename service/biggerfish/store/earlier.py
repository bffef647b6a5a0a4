"""What things were before the newest events, kept so that those can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from sqlalchemy import and_, bindparam, delete, false, insert, select

from biggerfish import limits
from biggerfish.rules.dungeons import Dungeon
from biggerfish.store.access import Moment
from biggerfish.store.documents import TYPES, Change, Ref, Thing, decode, encode
from biggerfish.store.schema import earlier_states, events
from biggerfish.store.sql import Row, Sql


@dataclass(frozen=True)
class Footprint:
    changed: frozenset[Ref] = frozenset()
    made: frozenset[Ref] = frozenset()
    """What later events may have come to rely on. A town trip makes its dungeon anew."""
    removed: frozenset[Ref] = frozenset()


@dataclass(frozen=True)
class Turn:
    """An event as undo sees it. One that was never undoable has no `turn`."""

    event: int
    kind: str
    summary: str
    undone: bool
    turn: int | None
    needs: frozenset[Ref]
    footprint: Footprint


_ITS_STATES = earlier_states.c.campaign == bindparam("campaign")
_KEEP = insert(earlier_states)
_FORGET = delete(earlier_states).where(_ITS_STATES, earlier_states.c.turn <= bindparam("oldest"))
_DOCUMENTS = select(earlier_states.c.documents).where(_ITS_STATES, earlier_states.c.turn == bindparam("turn"))
_TURNS = (
    select(*events.c["number", "kind", "summary", "undone", "turn", "needs"], earlier_states.c.footprint)
    .outerjoin(earlier_states, and_(_ITS_STATES, earlier_states.c.turn == events.c.turn))
    .where(events.c.campaign == bindparam("campaign"))
)
_NUMBERED = _TURNS.where(events.c.number == bindparam("number"))
_STANDING = _TURNS.where(events.c.turn > bindparam("after"), events.c.undone == false())
_LATER = _STANDING.order_by(events.c.turn)
_NEWEST = _STANDING.order_by(events.c.turn.desc()).limit(1)


def keep(sql: Sql, campaign: int, turn: int, changes: Sequence[Change]) -> None:
    footprint = Footprint(
        changed=frozenset(change.ref for change in changes),
        made=frozenset(change.ref for change in changes if not change.before or _is_a_trip(change)),
        removed=frozenset(change.ref for change in changes if not change.after),
    )
    documents = encode([(change.ref, change.before) for change in changes])
    sql.run(_KEEP, campaign=campaign, turn=turn, footprint=encode(footprint), documents=documents)
    sql.run(_FORGET, campaign=campaign, oldest=turn - limits.UNDOABLE_EVENTS)


def numbered(sql: Sql, campaign: int, event: int) -> Turn | None:
    row = sql.first(_NUMBERED, campaign=campaign, number=event)
    return _turn(row) if row else None


def newest(sql: Sql, moment: Moment) -> Turn | None:
    row = sql.first(_NEWEST, campaign=moment.key, after=moment.turns - limits.UNDOABLE_EVENTS)
    return _turn(row) if row else None


def standing_after(sql: Sql, campaign: int, turn: int) -> list[Turn]:
    return [_turn(row) for row in sql.all(_LATER, campaign=campaign, after=turn)]


def before(sql: Sql, campaign: int, turn: int) -> dict[Ref, Thing | None]:
    """Everything that the turn changed, as it was. None for what it made."""
    documents = sql.scalar(_DOCUMENTS, campaign=campaign, turn=turn) or "[]"
    return {
        ref: None if bytes(document) == b"null" else decode(document, TYPES[ref.kind])
        for ref, document in decode(documents, list[tuple[Ref, msgspec.Raw]])
    }


def _is_a_trip(change: Change) -> bool:
    before, after = change.before, change.after
    return isinstance(before, Dungeon) and isinstance(after, Dungeon) and before.trips != after.trips


def _turn(row: Row) -> Turn:
    footprint = decode(row.footprint or "{}", Footprint)
    return Turn(
        row.number, row.kind, row.summary, row.undone, row.turn, decode(row.needs, frozenset[Ref]), footprint
    )
