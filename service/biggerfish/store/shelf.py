"""Reading a campaign's tables, dungeons, rooms and rivals."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import and_, bindparam, false, func, select

from biggerfish.rules.dungeons import Due, Dungeon, Room, State, room_id
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Table
from biggerfish.store.access import Moment
from biggerfish.store.documents import decode, decoded_tables, noun
from biggerfish.store.paging import page
from biggerfish.store.schema import dungeons, its_room, parties, residents, rooms, tables
from biggerfish.store.sql import Query, Sql

_TABLES = select(*tables.c["id", "digest", "size"]).where(tables.c.campaign == bindparam("campaign"))
_WAITING = _TABLES.where(tables.c.waiting)
_TABLE_DIGEST = _TABLES.where(tables.c.id == bindparam("id"))
_TABLE = _TABLE_DIGEST.add_columns(tables.c.document)
_DUNGEONS = select(dungeons.c.document).where(dungeons.c.campaign == bindparam("campaign"))
_DUNGEON = _DUNGEONS.where(dungeons.c.id == bindparam("id"))
_PARTIES = select(parties.c.document).where(parties.c.campaign == bindparam("campaign"))

_IN_DUNGEON = and_(rooms.c.campaign == bindparam("campaign"), rooms.c.dungeon == bindparam("dungeon"))
_ROOMS = select(rooms.c.document).where(_IN_DUNGEON)
_ROOM = _ROOMS.where(rooms.c.id == bindparam("id"))
_NAMED_ROOMS = _ROOMS.where(rooms.c.id.in_(bindparam("ids")))
_ROOM_COUNT = select(func.count()).where(_IN_DUNGEON)
_HOUSING = select(select(rooms.c.document).where(its_room(residents)).label("document")).where(
    residents.c.campaign == bindparam("campaign"), residents.c.noun.in_(bindparam("nouns"))
)
_USING_TABLE = (
    select(rooms.c.document)
    .where(rooms.c.campaign == bindparam("campaign"), rooms.c.table_id == bindparam("table"))
    .limit(1)
)


class Shelf:
    """One campaign's stored things."""

    def __init__(self, sql: Sql, moment: Moment) -> None:
        self._sql = sql
        self._moment = moment
        self._key = moment.key

    def table_sizes(self) -> dict[str, int]:
        """Every table's id, in order, with the length of its document."""
        return dict(sorted((row.id, row.size) for row in self._sql.all(_TABLES, campaign=self._key)))

    def waiting_tables(self) -> list[str]:
        return sorted(row.id for row in self._sql.all(_WAITING, campaign=self._key))

    def table_digest(self, table_id: str) -> str | None:
        if table_id == self._moment.table:
            return self._moment.table_digest
        row = self._sql.first(_TABLE_DIGEST, campaign=self._key, id=table_id)
        return row.digest if row else None

    def table(self, table_id: str) -> Table | None:
        return found[1] if (found := self.digest_and_table(table_id)) else None

    def digest_and_table(self, table_id: str) -> tuple[str, Table] | None:
        digest = self.table_digest(table_id)
        if digest and (table := decoded_tables.get(digest)):
            return digest, table
        row = self._sql.first(_TABLE, campaign=self._key, id=table_id) if digest else None
        if row is None:
            return None
        return row.digest, decoded_tables.keep(row.digest, decode(row.document, Table), row.size)

    def dungeons(self) -> list[Dungeon]:
        rows = self._sql.all(_DUNGEONS, campaign=self._key)
        return sorted((decode(row.document, Dungeon) for row in rows), key=lambda dungeon: dungeon.id)

    def dungeon(self, dungeon_id: str) -> Dungeon | None:
        document = self._sql.scalar(_DUNGEON, campaign=self._key, id=dungeon_id)
        return decode(document, Dungeon) if document else None

    def parties(self) -> list[Party]:
        rows = self._sql.all(_PARTIES, campaign=self._key)
        return sorted((decode(row.document, Party) for row in rows), key=lambda party: party.position)

    def rooms(self, dungeon: Dungeon, **filters: Any) -> list[Room]:
        """A dungeon's rooms in the order given, filtered as `_filtered` allows."""
        return self._rooms(_filtered(dungeon, **filters).order_by(rooms.c.position), dungeon=dungeon.id)

    def page_of_rooms(
        self, dungeon: Dungeon, after: int, limit: int, **filters: Any
    ) -> tuple[list[Room], bool]:
        """The rooms after a position, and whether more may follow."""
        size = func.length(rooms.c.document).label("size")
        query = (
            _filtered(dungeon, **filters).add_columns(rooms.c.position, size).where(rooms.c.position > after)
        )
        rows, more = page(self._sql, query, "position", limit, campaign=self._key, dungeon=dungeon.id)
        return [decode(row.document, Room) for row in rows], more

    def room(self, dungeon_id: str, key: str) -> Room | None:
        return next(iter(self.named_rooms(dungeon_id, [room_id(key)])), None)

    def named_rooms(self, dungeon_id: str, room_ids: Collection[str]) -> list[Room]:
        if len(room_ids) == 1:
            return self._rooms(_ROOM, dungeon=dungeon_id, id=next(iter(room_ids)))
        return self._rooms(_NAMED_ROOMS, dungeon=dungeon_id, ids=list(room_ids)) if room_ids else []

    def rooms_housing(self, called: Collection[str]) -> list[Room]:
        """The rooms, in any dungeon, with a monster whose name ends as one of these does."""
        nouns = list(set(map(noun, called)))
        found = {(room.dungeon, room.position): room for room in self._rooms(_HOUSING, nouns=nouns)}
        return [found[place] for place in sorted(found)]

    def a_room_using(self, table_id: str) -> Room | None:
        return next(iter(self._rooms(_USING_TABLE, table=table_id)), None)

    def tables_of_rooms(self, dungeon_id: str, level: int | None) -> set[str]:
        """The tables that rooms have of their own."""
        query = select(rooms.c.table_id).distinct().where(_IN_DUNGEON, rooms.c.table_id.is_not(None))
        query = query if level is None else query.where(rooms.c.level == level)
        return {row.table_id for row in self._sql.all(query, campaign=self._key, dungeon=dungeon_id)}

    def room_count(self, dungeon_id: str) -> int:
        count: int = self._sql.scalar(_ROOM_COUNT, campaign=self._key, dungeon=dungeon_id)
        return count

    def _rooms(self, query: Query, **values: object) -> list[Room]:
        return [decode(row.document, Room) for row in self._sql.all(query, campaign=self._key, **values)]


def _filtered(
    dungeon: Dungeon,
    level: int | None = None,
    state: State | None = None,
    awaits: Due | None = None,
    due: bool | None = None,
) -> Query:
    wanted = {rooms.c.level: level, rooms.c.state: state, rooms.c.awaits: awaits}
    query = _ROOMS.where(*(column == value for column, value in wanted.items() if value is not None))
    if due is None:
        return query
    is_due = and_(rooms.c.awaits.is_not(None), rooms.c.settled != dungeon.trips if dungeon.trips else false())
    return query.where(is_due if due else ~is_due)
