"""All that a campaign is, as it stood at one moment."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from biggerfish import limits
from biggerfish.errors import Missing
from biggerfish.rules.tables import Table
from biggerfish.store import campaigns, copying, documents, history, journal
from biggerfish.store.copying import Bookmark
from biggerfish.store.documents import Kind, Thing
from biggerfish.store.history import Place
from biggerfish.store.journal import Event
from biggerfish.store.sql import Sql

_DELETED = "The campaign has been deleted."


@dataclass(frozen=True)
class Lineup:
    """Who stood where on a table after an event."""

    table: str
    event: int
    entries: tuple[Place, ...]


Record = Thing | Lineup | Event


def records(sql: Sql, campaign: int) -> Iterator[Record]:
    """The world, with each table's history after it, and then the journal.

    On SQLite a snapshot holds up every write, so it lasts only while the world is copied to a file.
    """
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="\n") as world:
        with sql.snapshot():
            if not (bookmark := copying.bookmark(sql, campaign)):
                raise Missing(_DELETED)
            world.writelines(f"{kind} {document}\n" for kind, document in copying.world(sql, campaign))
        world.seek(0)
        for line in world:
            kind, _, document = line.partition(" ")
            thing = documents.decode(document, documents.TYPES[cast(Kind, kind)])
            yield thing
            if isinstance(thing, Table):
                yield from _lineups(sql, campaign, thing, bookmark)
    yield from _events(sql, campaign, bookmark)
    if campaigns.events_so_far(sql, campaign) is None:
        raise Missing(_DELETED)


def _lineups(sql: Sql, campaign: int, table: Table, bookmark: Bookmark) -> Iterator[Lineup]:
    after, more = 0, True
    while more:
        standings, more = history.of_table(sql, campaign, table, after, limits.PAGE)
        for standing in standings:
            if (after := standing.event) > bookmark.events:
                return
            yield Lineup(table.id, standing.event, standing.entries)


def _events(sql: Sql, campaign: int, bookmark: Bookmark) -> Iterator[Event]:
    after, limit, more = 0, 1, True
    while more:
        events, more = journal.read(sql, campaign, limit=limit, after=after, before=bookmark.events + 1)
        # Asking for many more than fit in a page makes the database weigh long events again and again.
        limit = min(2 * len(events), limits.PAGE)
        for event in events:
            after = event.number
            yield replace(event, undone=False) if event.number in bookmark.undoable else event
