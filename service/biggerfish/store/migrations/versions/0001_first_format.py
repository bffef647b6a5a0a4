"""The first format."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("key", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("events", sa.Integer(), nullable=False),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("current_table", sa.Text(), nullable=True),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "dungeons",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "id"),
    )
    op.create_table(
        "earlier_states",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("footprint", sa.Text(), nullable=False),
        sa.Column("documents", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "turn"),
    )
    op.create_table(
        "encounter_tables",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("waiting", sa.Boolean(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "id"),
    )
    op.create_table(
        "events",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=True),
        sa.Column("turn", sa.Integer(), nullable=True),
        sa.Column("needs", sa.Text(), nullable=False),
        sa.Column("idempotency_key", sa.Text(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.Column("status", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "number"),
    )
    _index("events_by_key", "events", "idempotency_key", by="idempotency_key", unique=True)
    _index("events_by_kind", "events", "kind", "number", by="kind")
    _index("events_by_topic", "events", "topic", "number", by="topic")
    _index("events_by_turn", "events", "turn", by="turn")
    op.create_table(
        "exits",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("dungeon", sa.Text(), nullable=False),
        sa.Column("leads_to", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "dungeon", "leads_to", "room"),
    )
    op.create_table(
        "parties",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "id"),
    )
    op.create_table(
        "residents",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("dungeon", sa.Text(), nullable=False),
        sa.Column("room", sa.Text(), nullable=False),
        sa.Column("noun", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "dungeon", "room", "noun"),
    )
    _index("residents_by_noun", "residents", "noun", "dungeon", "room", by="noun")
    op.create_table(
        "standings",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("event", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "table_id", "event"),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("campaign", sa.Integer(), nullable=True),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_index(op.f("ix_tokens_campaign"), "tokens", ["campaign"], unique=False)
    op.create_table(
        "rooms",
        sa.Column("campaign", sa.Integer(), nullable=False),
        sa.Column("dungeon", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("level", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("awaits", sa.Text(), nullable=True),
        sa.Column("settled", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Text(), nullable=True),
        sa.Column("spot", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign", "dungeon"],
            ["dungeons.campaign", "dungeons.id"],
        ),
        sa.ForeignKeyConstraint(["campaign"], ["campaigns.key"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("campaign", "dungeon", "id"),
    )
    _index("rooms_by_table", "rooms", "table_id", by="table_id")
    _index("rooms_in_order", "rooms", "dungeon", "position", by="position")


def _index(name: str, table: str, *columns: str, by: str, unique: bool = False) -> None:
    """Not the schema's own helper, since a migration must stay as it is when that changes."""
    is_set = sa.text(f"{by} IS NOT NULL")
    op.create_index(
        name, table, ["campaign", *columns], unique=unique, postgresql_where=is_set, sqlite_where=is_set
    )
