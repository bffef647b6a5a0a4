"""Writing changes to the world, in a number of statements that does not grow with them."""

import hashlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Room
from biggerfish.rules.lairs import Spot
from biggerfish.rules.tables import Table
from biggerfish.store import schema
from biggerfish.store.documents import Change, Kind, Thing, encode, noun
from biggerfish.store.sql import Sql

# Dungeons come before their rooms, and go after them.
_HOMES: dict[Kind, sa.Table] = {
    "table": schema.tables,
    "dungeon": schema.dungeons,
    "party": schema.parties,
    "room": schema.rooms,
}


def _by_key(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(*(column == sa.bindparam(f"its_{column.name}") for column in table.primary_key))


_INSERT = {table: sa.insert(table) for table in (*_HOMES.values(), schema.residents)}
_UPDATE = {table: sa.update(table).where(_by_key(table)) for table in (*_HOMES.values(), schema.campaigns)}
_DELETE = {table: sa.delete(table).where(_by_key(table)) for table in _INSERT}


def apply(sql: Sql, campaign: int, changes: Sequence[Change]) -> None:
    for change in changes:
        if isinstance(change.after, Campaign):
            columns = {"current_table": change.after.current_table, "document": encode(change.after)}
            sql.run(_UPDATE[schema.campaigns], its_key=campaign, **columns)
    by_home = {
        home: [change for change in changes if change.ref.kind == kind] for kind, home in _HOMES.items()
    }
    for home, here in by_home.items():
        made = [
            _key(campaign, change) | _columns(change.after)
            for change in here
            if not change.before and change.after
        ]
        edited = [
            _its(_key(campaign, change)) | _columns(change.after)
            for change in here
            if change.before and change.after
        ]
        sql.run_many(_INSERT[home], made)
        sql.run_many(_UPDATE[home], edited)
    for home, here in reversed(by_home.items()):
        sql.run_many(_DELETE[home], [_its(_key(campaign, change)) for change in here if not change.after])
    _rehouse(sql, campaign, by_home[schema.rooms])


def _key(campaign: int, change: Change) -> dict[str, Any]:
    key = {"campaign": campaign, "id": change.ref.id}
    return key | {"dungeon": change.ref.dungeon} if change.ref.dungeon else key


def _its(key: dict[str, Any]) -> dict[str, Any]:
    return {f"its_{name}": value for name, value in key.items()}


def _columns(thing: Thing) -> dict[str, Any]:
    document = encode(thing)
    match thing:
        case Table():
            digest = hashlib.sha256(document.encode()).hexdigest()
            return {
                "document": document,
                "digest": digest,
                "size": len(document),
                "waiting": bool(thing.waiting),
            }
        case Room():
            monsters = thing.monsters[0].name if thing.monsters else None
            return {
                "document": document,
                "position": thing.position,
                "level": thing.level,
                "state": thing.state,
                "awaits": thing.awaits,
                "settled": thing.settled,
                "table_id": thing.table,
                "spot": encode(Spot(thing.id, thing.key, thing.level, thing.exits, monsters)),
            }
    return {"document": document}


def _rehouse(sql: Sql, campaign: int, rooms: Sequence[Change]) -> None:
    arrived, gone = [], []
    for change in rooms:
        before, after = _nouns(change.before), _nouns(change.after)
        room = {"campaign": campaign, "dungeon": change.ref.dungeon, "room": change.ref.id}
        arrived += [room | {"noun": noun} for noun in after - before]
        gone += [_its(room | {"noun": noun}) for noun in before - after]
    sql.run_many(_INSERT[schema.residents], arrived)
    sql.run_many(_DELETE[schema.residents], gone)


def _nouns(room: Thing | None) -> set[str]:
    return {noun(group.name) for group in room.monsters} if isinstance(room, Room) else set()
