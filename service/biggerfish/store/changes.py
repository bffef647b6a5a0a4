"""Writing changes to the world, in a number of statements that does not grow with them."""

import hashlib
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Room
from biggerfish.rules.lairs import Spot
from biggerfish.rules.tables import Table
from biggerfish.store import bulk, schema
from biggerfish.store.documents import Change, Kind, Thing, encode, noun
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
                _EDIT_CAMPAIGN, its_key=campaign, current_table=edited.current_table, document=encode(edited)
            )
    by_home = {home: [one for one in changes if one.ref.kind == kind] for kind, home in _HOMES.items()}
    for home, here in by_home.items():
        bulk.put(sql, home, [_key(campaign, one) | _columns(one.after) for one in here if one.after])
    for home, here in reversed(by_home.items()):
        bulk.remove(sql, home, [_key(campaign, one) for one in here if not one.after])
    _rehouse(sql, campaign, by_home[schema.rooms])


def _key(campaign: int, change: Change) -> dict[str, Any]:
    key = {"campaign": campaign, "id": change.ref.id}
    return key | {"dungeon": change.ref.dungeon} if change.ref.dungeon else key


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
        arrived += [room | {"noun": one} for one in after - before]
        gone += [room | {"noun": one} for one in before - after]
    bulk.put(sql, schema.residents, arrived)
    bulk.remove(sql, schema.residents, gone)


def _nouns(room: Thing | None) -> set[str]:
    return {noun(group.name) for group in room.monsters} if isinstance(room, Room) else set()
