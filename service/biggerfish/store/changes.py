"""Writing changes to the world, in a number of statements that does not grow with them."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Room, room_id
from biggerfish.rules.lairs import Spot
from biggerfish.rules.tables import Table
from biggerfish.store import bulk, schema
from biggerfish.store.documents import Change, Kind, decoded_tables, encode, noun
from biggerfish.store.sql import Sql

# Dungeons come before their rooms, and go after them.
_HOMES: dict[Kind, sa.Table] = {
    "table": schema.tables,
    "dungeon": schema.dungeons,
    "party": schema.parties,
    "room": schema.rooms,
}
_EDIT_CAMPAIGN = sa.update(schema.campaigns).where(schema.campaigns.c.key == sa.bindparam("its_key"))


def apply(sql: Sql, campaign: int, changes: Sequence[Change]) -> None:
    for change in changes:
        if isinstance(edited := change.after, Campaign):
            sql.run(
                _EDIT_CAMPAIGN, its_key=campaign, current_table=edited.current_table, document=change.document
            )
    by_home = {home: [one for one in changes if one.ref.kind == kind] for kind, home in _HOMES.items()}
    for home, here in by_home.items():
        bulk.put(sql, home, [_key(campaign, one) | _columns(one) for one in here if one.after])
    for home, here in reversed(by_home.items()):
        bulk.remove(sql, home, [_key(campaign, one) for one in here if not one.after])
    _reindex(sql, campaign, by_home[schema.rooms], schema.residents.c.noun, _nouns)
    _reindex(sql, campaign, by_home[schema.rooms], schema.exits.c.leads_to, _exits)


def _key(campaign: int, change: Change) -> dict[str, Any]:
    key = {"campaign": campaign, "id": change.ref.id}
    return key | {"dungeon": change.ref.dungeon} if change.ref.dungeon else key


def _columns(change: Change) -> dict[str, Any]:
    document = change.document
    match thing := change.after:
        case Table():
            digest = hashlib.sha256(document.encode()).hexdigest()
            decoded_tables.keep(digest, thing, len(document))
            return {
                "document": document,
                "digest": digest,
                "size": len(document),
                "waiting": bool(thing.waiting),
            }
        case Room():
            return {
                "document": document,
                "position": thing.position,
                "level": thing.level,
                "state": thing.state,
                "awaits": thing.awaits,
                "settled": thing.settled,
                "table_id": thing.table,
                "spot": encode(Spot.of(thing)),
            }
    return {"document": document}


def _reindex(
    sql: Sql, campaign: int, rooms: Sequence[Change], column: sa.Column[str], of: Callable[[Room], set[str]]
) -> None:
    added, dropped = [], []
    for change in rooms:
        before, after = (of(one) if isinstance(one, Room) else set() for one in (change.before, change.after))
        if before != after:
            room = {"campaign": campaign, "dungeon": change.ref.dungeon, "room": change.ref.id}
            added += [room | {column.name: value} for value in after - before]
            dropped += [room | {column.name: value} for value in before - after]
    bulk.put(sql, column.table, added)
    bulk.remove(sql, column.table, dropped)


def _nouns(room: Room) -> set[str]:
    return {noun(group.name) for group in room.monsters}


def _exits(room: Room) -> set[str]:
    return set(map(room_id, room.exits))
