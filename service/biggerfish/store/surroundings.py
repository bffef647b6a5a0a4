"""As little of a dungeon's map as settles which monsters are nearest to one room."""

from sqlalchemy import Executable, bindparam, exists, select, union

from biggerfish.rules.dungeons import Room, room_id
from biggerfish.rules.lairs import Spot
from biggerfish.store.documents import decode
from biggerfish.store.schema import exits, its_room, residents, rooms
from biggerfish.store.sql import Sql

# Each step is a statement. Past this many, reading the whole map is quicker.
_MOST_STEPS = 8

_SPOTS = select(*rooms.c["position", "spot"]).where(
    rooms.c.campaign == bindparam("campaign"), rooms.c.dungeon == bindparam("dungeon")
)
_LEADING_IN = select(
    *(select(column).where(its_room(exits)).scalar_subquery() for column in _SPOTS.selected_columns)
).where(
    exits.c.campaign == bindparam("campaign"),
    exits.c.dungeon == bindparam("dungeon"),
    exits.c.leads_to.in_(bindparam("ring")),
)
_NEXT_RING = union(_SPOTS.where(rooms.c.id.in_(bindparam("beyond"))), _LEADING_IN)
_BETWEEN = _SPOTS.where(rooms.c.position.between(bindparam("first"), bindparam("last")))
_is_a_lair = exists().where(its_room(residents))
_LAIR_ON_LEVEL = _SPOTS.where(rooms.c.level == bindparam("level"), _is_a_lair).limit(1)
_LAIRS_EITHER_SIDE = (
    _LAIR_ON_LEVEL.where(rooms.c.position < bindparam("position")).order_by(rooms.c.position.desc()),
    _LAIR_ON_LEVEL.where(rooms.c.position > bindparam("position")).order_by(rooms.c.position),
)


class Surroundings:
    def __init__(self, sql: Sql, campaign: int, dungeon_id: str) -> None:
        self._sql = sql
        self._dungeon = {"campaign": campaign, "dungeon": dungeon_id}

    def everything(self) -> list[Spot]:
        return _in_order(self._spots(_SPOTS))

    def of(self, room: Room) -> list[Spot]:
        """The rooms as far out as the first lairs, and all that lie between those in the order given."""
        ring = {room.position: Spot.of(room)}
        known = dict(ring)
        for _ in range(_MOST_STEPS):
            beyond = {room_id(key) for spot in ring.values() for key in spot.exits}
            reached = self._spots(_NEXT_RING, ring=[spot.id for spot in ring.values()], beyond=list(beyond))
            ring = {position: spot for position, spot in reached.items() if position not in known}
            known |= ring
            lairs = [position for position, spot in ring.items() if spot.monsters]
            if lairs or not ring:
                break
        else:
            return self.everything()
        if not lairs:
            for side in _LAIRS_EITHER_SIDE:
                found = self._spots(side, level=room.level, position=room.position)
                known |= found
                lairs += found
        if len(lairs) > 1:
            span = (room.position, *lairs)
            known |= self._spots(_BETWEEN, first=min(span), last=max(span))
        return _in_order(known)

    def _spots(self, query: Executable, **values: object) -> dict[int, Spot]:
        return {
            row.position: decode(row.spot, Spot) for row in self._sql.all(query, **self._dungeon, **values)
        }


def _in_order(spots: dict[int, Spot]) -> list[Spot]:
    return [spots[position] for position in sorted(spots)]
