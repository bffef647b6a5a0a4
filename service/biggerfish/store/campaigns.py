"""Campaigns as a whole: founding, listing, locking and deleting them."""

from sqlalchemy import bindparam, delete, exc, insert, select

from biggerfish.errors import Conflict
from biggerfish.rules.campaigns import Campaign
from biggerfish.store.documents import decode, encode
from biggerfish.store.schema import campaigns
from biggerfish.store.sql import Sql

_THIS = campaigns.c.key == bindparam("key")
_EVENTS = select(campaigns.c.events).where(_THIS)
_LOCK = select(campaigns.c.key).where(_THIS).with_for_update(key_share=True)


def found(sql: Sql, campaign: Campaign, events: int = 0) -> int:
    """Store a new campaign, and return its key."""
    try:
        key: int = sql.scalar(
            insert(campaigns).returning(campaigns.c.key),
            id=campaign.id,
            events=events,
            turns=0,
            current_table=campaign.current_table,
            document=encode(campaign),
        )
    except exc.IntegrityError as error:
        raise Conflict(f'There is already a campaign "{campaign.id}".') from error
    return key


def ids(sql: Sql) -> set[str]:
    return {row.id for row in sql.all(select(campaigns.c.id))}


def listed(sql: Sql, only: int | None) -> list[Campaign]:
    query = select(campaigns.c.document)
    rows = sql.all(query if only is None else query.where(campaigns.c.key == only))
    return sorted((decode(row.document, Campaign) for row in rows), key=lambda campaign: campaign.id)


def events_so_far(sql: Sql, key: int) -> int | None:
    count: int | None = sql.scalar(_EVENTS, key=key)
    return count


def lock(sql: Sql, key: int) -> None:
    """Keep other writers out until this transaction ends. On SQLite, beginning it already has."""
    sql.run(_LOCK, key=key)


def remove(sql: Sql, key: int) -> None:
    sql.run(delete(campaigns).where(_THIS), key=key)
