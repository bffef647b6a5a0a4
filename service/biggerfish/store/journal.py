"""The numbered record of everything that has happened in a campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import bindparam, false, insert, select, update

from biggerfish.store import changes as world
from biggerfish.store import earlier, history
from biggerfish.store.access import Moment
from biggerfish.store.documents import Change, Ref, encode
from biggerfish.store.paging import page
from biggerfish.store.schema import campaigns, events
from biggerfish.store.sql import Sql


class Overtaken(Exception):
    """Another write reached the journal first, so this one was worked out from a stale world."""


@dataclass(frozen=True)
class Event:
    number: int
    kind: str
    at: int
    by: str
    summary: str
    data: str
    """The answer that was given, as JSON."""
    undone: bool = False
    topic: str | None = None


@dataclass(frozen=True)
class Receipt:
    """What a repeated request is recognised by, and answered with."""

    status: int
    idempotency_key: str | None = None
    fingerprint: str | None = None


_ADVANCE = (
    update(campaigns)
    .where(campaigns.c.key == bindparam("its_key"), campaigns.c.events == bindparam("seen"))
    .values(events=bindparam("now"), turns=bindparam("turns_now"))
    .returning(campaigns.c.key)
)
_advanced = _ADVANCE.cte("advanced")
_given = [column for column in events.c if column.name != "campaign"]
_ADVANCE_AND_INSERT = (
    insert(events)
    .from_select(
        [events.c.campaign, *_given],
        select(_advanced.c.key, *(bindparam(f"its_{column.name}", type_=column.type) for column in _given)),
    )
    .returning(events.c.number)
)
_INSERT = insert(events)

_EVENTS = select(*events.c["number", "kind", "at", "by", "summary", "data", "undone", "topic", "size"])
_ITS_EVENTS = _EVENTS.where(events.c.campaign == bindparam("campaign"))
_BY_KEY = select(*events.c["status", "fingerprint", "data"]).where(
    events.c.campaign == bindparam("campaign"), events.c.idempotency_key == bindparam("key")
)
_ON_TOPIC = _ITS_EVENTS.where(events.c.topic == bindparam("topic"), events.c.undone == false())
_SINCE = _ON_TOPIC.where(events.c.at > bindparam("since")).order_by(events.c.number)
_LATEST = _ON_TOPIC.where(events.c.number > bindparam("after")).order_by(events.c.number.desc()).limit(1)
_UNDONE = update(events).where(
    events.c.campaign == bindparam("its_key"), events.c.number == bindparam("which")
)


def append(
    sql: Sql,
    seen: Moment,
    event: Event,
    receipt: Receipt,
    *,
    changes: Sequence[Change],
    needs: Collection[Ref],
    undoable: bool,
    undoes: int | None,
) -> None:
    """Record the event and apply its changes, provided that nothing has happened since `seen`."""
    turn = seen.turns + 1 if undoable else None
    counters = {
        "its_key": seen.key,
        "seen": seen.events,
        "now": event.number,
        "turns_now": turn or seen.turns,
    }
    row = _row(event, receipt, turn, needs)
    if sql.dialect == "postgresql" and not changes and not undoes:
        # Most fights change nothing, and Postgres can record one atomically in a single round trip.
        if not sql.quickly(_ADVANCE_AND_INSERT, **counters, **{f"its_{name}": row[name] for name in row}):
            raise Overtaken
        return
    with sql.transaction():
        if not sql.first(_ADVANCE, **counters):
            raise Overtaken
        sql.run(_INSERT, campaign=seen.key, **row)
        world.apply(sql, seen.key, changes)
        history.note(sql, seen.key, event.number, changes)
        if turn and changes:
            earlier.keep(sql, seen.key, turn, changes)
        if undoes:
            sql.run(_UNDONE, its_key=seen.key, which=undoes, undone=True)


def copy_in(sql: Sql, campaign: int, copied: Sequence[Event]) -> None:
    """Add events from a backup. They can be read, but neither repeated nor undone."""
    sql.run_many(_INSERT, [{"campaign": campaign, **_row(event, Receipt(0), None, ())} for event in copied])


def answer_to(sql: Sql, campaign: int, key: str) -> tuple[Receipt, str] | None:
    row = sql.first(_BY_KEY, campaign=campaign, key=key)
    return (Receipt(row.status, key, row.fingerprint), row.data) if row else None


def on_topic(sql: Sql, campaign: int, topic: str, since: int) -> list[Event]:
    """The standing events on a topic since a time."""
    return [Event(*row[:8]) for row in sql.all(_SINCE, campaign=campaign, topic=topic, since=since)]


def latest_on_topic(sql: Sql, campaign: int, topic: str, after: int) -> Event | None:
    row = sql.first(_LATEST, campaign=campaign, topic=topic, after=after)
    return Event(*row[:8]) if row else None


def read(
    sql: Sql,
    campaign: int,
    *,
    limit: int,
    after: int = 0,
    before: int | None = None,
    kind: str | None = None,
    newest_first: bool = False,
    standing: bool = False,
) -> tuple[list[Event], bool]:
    """A page of events, and whether more may follow."""
    query = _EVENTS.where(events.c.campaign == campaign, events.c.number > after)
    if before is not None:
        query = query.where(events.c.number < before)
    if kind:
        query = query.where(events.c.kind == kind)
    if standing:
        query = query.where(~events.c.undone)
    rows, more = page(sql, query, "number", limit, descending=newest_first)
    return [Event(*row[:8]) for row in rows], more


def _row(event: Event, receipt: Receipt, turn: int | None, needs: Collection[Ref]) -> dict[str, object]:
    return vars(event) | vars(receipt) | {"turn": turn, "needs": encode(list(needs)), "size": len(event.data)}
