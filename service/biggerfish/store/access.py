"""Tokens, and the one statement with which every request begins."""

import hashlib
import secrets
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from sqlalchemy import and_, bindparam, delete, func, insert, literal_column, null, select

from biggerfish.store.schema import campaigns, events, tables, tokens
from biggerfish.store.sql import Query, Sql

Role = Literal["admin", "referee", "reader"]


class Bearer(NamedTuple):
    role: Role
    label: str
    campaign: int | None


class Moment(NamedTuple):
    """A campaign as it stood after so many events."""

    key: int
    events: int
    turns: int
    """How many of those events were undoable."""
    document: str
    busy_since: int | None
    """When the event one rate limit back happened."""
    table: str | None
    """The table that the request is most likely to want, with its digest."""
    table_digest: str | None


@dataclass(frozen=True)
class Token:
    id: str
    role: Role
    label: str
    created: int
    token: str | None = None
    """The secret. It is known only at the moment of issue."""


_others = tables.alias("others")
_ONLY_TABLE = (
    select(func.min(_others.c.id))
    .where(_others.c.campaign == campaigns.c.key)
    .having(func.count() == literal_column("1"))
    .correlate(campaigns)
    .scalar_subquery()
)
_BUSY_SINCE = (
    select(events.c.at)
    .where(events.c.campaign == campaigns.c.key, events.c.number == campaigns.c.events - bindparam("back"))
    .scalar_subquery()
)


@cache
def _admission(names_a_table: bool, paced: bool) -> Query:
    likely_table = (
        bindparam("table") if names_a_table else func.coalesce(campaigns.c.current_table, _ONLY_TABLE)
    )
    return select(
        *tokens.c["role", "label", "campaign"],
        *campaigns.c["key", "events", "turns", "document"],
        _BUSY_SINCE if paced else null(),
        *tables.c["id", "digest"],
    ).select_from(
        select(literal_column("1"))
        .subquery("anyone")
        .outerjoin(tokens, tokens.c.digest == bindparam("digest"))
        .outerjoin(campaigns, campaigns.c.id == bindparam("campaign"))
        .outerjoin(tables, and_(tables.c.campaign == campaigns.c.key, tables.c.id == likely_table))
    )


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def admit(
    sql: Sql, token_digest: str, campaign: str | None, table: str | None = None, writes_per_minute: int = 0
) -> tuple[Bearer | None, Moment | None]:
    """Who is calling, and the campaign that they name. An empty digest finds the campaign alone."""
    statement = _admission(table is not None, writes_per_minute > 0)
    (row,) = sql.quickly(
        statement, digest=token_digest, campaign=campaign, table=table, back=writes_per_minute - 1
    )
    return Bearer(*row[:3]) if row[0] else None, Moment(*row[3:]) if row[3] else None


def issue(sql: Sql, campaign: int | None, role: Role, label: str, now: int) -> Token:
    token_id, secret = secrets.token_hex(6), f"bf_{role}_{secrets.token_urlsafe(24)}"
    sql.run(
        insert(tokens),
        digest=digest(secret),
        id=token_id,
        campaign=campaign,
        role=role,
        label=label,
        created=now,
    )
    return Token(token_id, role, label, now, secret)


def issued(sql: Sql, campaign: int | None) -> list[Token]:
    """A campaign's tokens, oldest first. The admin's token belongs to no campaign."""
    rows = sql.all(select(*tokens.c["id", "role", "label", "created"]).where(tokens.c.campaign == campaign))
    return sorted((Token(*row) for row in rows), key=lambda token: (token.created, token.id))


def revoke(sql: Sql, campaign: int | None, token_id: str) -> bool:
    return bool(
        sql.run(delete(tokens).where(tokens.c.campaign == campaign, tokens.c.id == token_id)).rowcount
    )
