"""Who stood where on a table, after each change to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from sqlalchemy import and_, select

from biggerfish.rules.tables import Role, Table
from biggerfish.store import bulk
from biggerfish.store.documents import Change, Thing, decode, encode
from biggerfish.store.paging import page
from biggerfish.store.schema import events, standings
from biggerfish.store.sql import Sql


class Place(Struct, frozen=True):
    low: int
    high: int
    name: str | None
    role: Role
    defenses: tuple[str, ...]


@dataclass(frozen=True)
class TableEvent:
    table: str
    event: int
    kind: str
    at: int
    summary: str
    undone: bool


@dataclass(frozen=True)
class Standing(TableEvent):
    entries: tuple[Place, ...]


_TABLE_EVENTS = select(*standings.c["table_id", "event"], *events.c["kind", "at", "summary", "undone"]).join(
    events, and_(events.c.campaign == standings.c.campaign, events.c.number == standings.c.event)
)


def note(sql: Sql, campaign: int, event: int, changes: Sequence[Change]) -> None:
    """Record each table on which these changes moved, replaced or roused somebody."""
    moved = {
        change.ref.id: after
        for change in changes
        if (after := _places(change.after)) and after != _places(change.before)
    }
    keep(sql, campaign, [(table_id, event, places) for table_id, places in moved.items()])


def keep(sql: Sql, campaign: int, kept: Sequence[tuple[str, int, Sequence[Place]]]) -> None:
    documents = [(table_id, event, encode(places)) for table_id, event, places in kept]
    rows = [
        {
            "campaign": campaign,
            "table_id": table_id,
            "event": event,
            "size": len(document),
            "document": document,
        }
        for table_id, event, document in documents
    ]
    bulk.put(sql, standings, rows)


def of_table(sql: Sql, campaign: int, table: Table, after: int, limit: int) -> tuple[list[Standing], bool]:
    query = _TABLE_EVENTS.add_columns(*standings.c["document", "size"]).where(
        standings.c.campaign == campaign,
        standings.c.table_id == table.id,
        standings.c.event > max(after, table.created - 1),
    )
    rows, more = page(sql, query, "event", limit)
    return [_standing(*row) for row in rows], more


def changes_since(
    sql: Sql, campaign: int, tables: Collection[Table], event: int, limit: int
) -> list[TableEvent]:
    """The newest standing events that changed these tables after they were made, oldest first."""
    created = {table.id: table.created for table in tables}
    query = _TABLE_EVENTS.where(
        standings.c.campaign == campaign,
        standings.c.table_id.in_(created),
        standings.c.event > event,
        events.c.kind != "undo",
        ~events.c.undone,
    )
    rows = sql.all(query.order_by(standings.c.event.desc()).limit(limit))
    changed = (TableEvent(*row) for row in rows if row.event > created[row.table_id])
    return sorted(changed, key=lambda change: (change.event, change.table))


def _standing(*columns: Any) -> Standing:
    *event, document, _size, _weight = columns
    return Standing(*event, decode(document, tuple[Place, ...]))  # type: ignore[call-arg]


def _places(thing: Thing | None) -> list[Place]:
    entries = thing.entries if isinstance(thing, Table) else ()
    return [Place(entry.low, entry.high, entry.name or None, entry.role, entry.defenses) for entry in entries]
