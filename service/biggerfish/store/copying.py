"""Reading a whole campaign out, a bounded piece at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from biggerfish import limits
from biggerfish.store.documents import Kind
from biggerfish.store.paging import page
from biggerfish.store.schema import campaigns, dungeons, events, parties, rooms, tables
from biggerfish.store.sql import Sql


@dataclass(frozen=True)
class Bookmark:
    """Enough to read the journal later as it stood at one moment, since only an undo ever alters it."""

    events: int
    undoable: frozenset[int]


def bookmark(sql: Sql, campaign: int) -> Bookmark | None:
    row = sql.first(sa.select(*campaigns.c["events", "turns"]).where(campaigns.c.key == campaign))
    if row is None:
        return None
    standing = sa.select(events.c.number).where(
        events.c.campaign == campaign, events.c.turn > row.turns - limits.UNDOABLE_EVENTS, ~events.c.undone
    )
    return Bookmark(row.events, frozenset(number for (number,) in sql.all(standing)))


def world(sql: Sql, campaign: int) -> Iterator[tuple[Kind, str]]:
    """Every thing's document, with each dungeon's rooms straight after it."""
    yield "campaign", sql.scalar(sa.select(campaigns.c.document).where(campaigns.c.key == campaign))
    yield from (("table", document) for _, document in _documents(sql, campaign, tables))
    yield from (("party", document) for _, document in _documents(sql, campaign, parties))
    for dungeon_id, document in _documents(sql, campaign, dungeons):
        yield "dungeon", document
        yield from (("room", room) for room in _rooms(sql, campaign, dungeon_id))


def _documents(sql: Sql, campaign: int, home: sa.Table) -> Iterator[tuple[str, str]]:
    ids = sa.select(home.c.id).where(home.c.campaign == campaign)
    document = ids.with_only_columns(home.c.document).where(home.c.id == sa.bindparam("id"))
    for (thing_id,) in sorted(sql.all(ids)):
        yield thing_id, sql.scalar(document, id=thing_id)


def _rooms(sql: Sql, campaign: int, dungeon_id: str) -> Iterator[str]:
    query = sa.select(*rooms.c["position", "document"], sa.func.length(rooms.c.document).label("size")).where(
        rooms.c.campaign == campaign, rooms.c.dungeon == dungeon_id
    )
    after, more = -1, True
    while more:
        rows, more = page(sql, query.where(rooms.c.position > after), "position", limits.PAGE)
        for row in rows:
            after = row.position
            yield row.document
