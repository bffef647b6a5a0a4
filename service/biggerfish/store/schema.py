"""The database's tables. A thing in the world is one JSON document, beside columns for what is queried."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    and_,
    text,
)

metadata = MetaData()


def _of_a_campaign(name: str, *columns: Any) -> Table:
    owner = Column("campaign", Integer, ForeignKey("campaigns.key", ondelete="CASCADE"), primary_key=True)
    return Table(name, metadata, owner, *columns)


def _index(name: str, *columns: str, by: str, unique: bool = False) -> Index:
    """Partial even if `by` is never null, so that it serves only the queries that test `by`.

    With no statistics on a new campaign yet, Postgres would else walk it all in place of the primary key.
    """
    is_set = text(f"{by} IS NOT NULL")
    return Index(name, "campaign", *columns, unique=unique, postgresql_where=is_set, sqlite_where=is_set)


campaigns = Table(
    "campaigns",
    metadata,
    # Never reused, so nothing that pointed at a deleted campaign can reach a new one with the same id.
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("events", Integer, nullable=False),
    Column("turns", Integer, nullable=False, doc="How many of its events were undoable."),
    Column("current_table", Text),
    Column("document", Text, nullable=False),
    sqlite_autoincrement=True,
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("campaign", Integer, ForeignKey("campaigns.key", ondelete="CASCADE"), index=True),
    Column("role", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
)

tables = _of_a_campaign(
    "encounter_tables",
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("waiting", Boolean, nullable=False, doc="Whether a reshuffle waits for the next town trip."),
    Column("size", Integer, nullable=False),
    Column("document", Text, nullable=False),
)

dungeons = _of_a_campaign(
    "dungeons", Column("id", Text, primary_key=True), Column("document", Text, nullable=False)
)

parties = _of_a_campaign(
    "parties", Column("id", Text, primary_key=True), Column("document", Text, nullable=False)
)

rooms = _of_a_campaign(
    "rooms",
    Column("dungeon", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("position", BigInteger, nullable=False),
    Column("level", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("awaits", Text),
    Column("settled", Integer, nullable=False),
    Column("table_id", Text),
    Column("spot", Text, nullable=False, doc="Just enough of the room to find the nearest monsters."),
    Column("document", Text, nullable=False),
    ForeignKeyConstraint(["campaign", "dungeon"], ["dungeons.campaign", "dungeons.id"]),
    _index("rooms_in_order", "dungeon", "position", by="position"),
    _index("rooms_by_table", "table_id", by="table_id"),
)

# These two follow from the rooms, so that survivors and nearby lairs are found without reading every room.
residents = _of_a_campaign(
    "residents",
    Column("dungeon", Text, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("noun", Text, primary_key=True),
    _index("residents_by_noun", "noun", "dungeon", "room", by="noun"),
)

exits = _of_a_campaign(
    "exits",
    Column("dungeon", Text, primary_key=True),
    Column("leads_to", Text, primary_key=True),
    Column("room", Text, primary_key=True),
)


def its_room(index: Table) -> ColumnElement[bool]:
    """Ties a row of `residents` or `exits` to its room.

    It is for subqueries. In a join, Postgres reads every room until it has statistics on a new dungeon.
    """
    return and_(
        index.c.campaign == rooms.c.campaign, index.c.dungeon == rooms.c.dungeon, index.c.room == rooms.c.id
    )


events = _of_a_campaign(
    "events",
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", BigInteger, nullable=False, doc="Milliseconds since 1970, UTC."),
    Column("by", Text, nullable=False),
    Column("summary", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("topic", Text, doc="Ties together the kills of one fight, or the visits to one dungeon."),
    Column("turn", Integer, doc="Its number among the undoable events, if it is one."),
    Column("needs", Text, nullable=False),
    Column("idempotency_key", Text),
    Column("fingerprint", Text),
    Column("status", Integer, nullable=False),
    Column("size", Integer, nullable=False),
    Column("data", Text, nullable=False),
    _index("events_by_kind", "kind", "number", by="kind"),
    _index("events_by_topic", "topic", "number", by="topic"),
    _index("events_by_turn", "turn", by="turn"),
    _index("events_by_key", "idempotency_key", by="idempotency_key", unique=True),
)

# Kept only for the newest undoable events.
earlier_states = _of_a_campaign(
    "earlier_states",
    Column("turn", Integer, primary_key=True),
    Column("footprint", Text, nullable=False),
    Column("documents", Text, nullable=False),
)

standings = _of_a_campaign(
    "standings",
    Column("table_id", Text, primary_key=True),
    Column("event", Integer, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("document", Text, nullable=False),
)
