"""Rolling for the rooms of one dungeon, whether for a visit, a batch or the prep sheet."""

from dataclasses import replace
from functools import cached_property

from biggerfish.narration import ecology as tell_table
from biggerfish.narration import rooms as tell
from biggerfish.narration.english import paragraph
from biggerfish.play import dungeons, ecology, lairs, rivals
from biggerfish.play.world import World
from biggerfish.rules import matching, restocking, rival_checks
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Dungeon, Room
from biggerfish.rules.lairs import Lairs, Spot
from biggerfish.rules.parties import Party
from biggerfish.rules.restocking import Homes, Restock, Stock
from biggerfish.rules.rival_checks import RivalCheck
from biggerfish.store.surroundings import Surroundings


class Roller:
    """Each roll returns the room as it leaves it, for the caller to write or not."""

    def __init__(self, world: World, dungeon: Dungeon) -> None:
        self._world, self._dungeon = world, dungeon
        self._stocks: dict[str | None, Stock] = {}
        self._homes: Homes = {}
        self._map = Surroundings(world.sql, world.key, dungeon.id)
        self._has_looked = False
        self.modifier = dungeons.rival_modifier(world, dungeon.trips)

    def restock(self, room: Room, roll: int | None = None) -> tuple[Room, Restock]:
        after, result = self._restock(room, roll)
        return replace(after, settled=self._dungeon.trips), replace(
            result, summary=tell.restocked(result, room)
        )

    def foresee_rivals(self, room: Room, roll: int | None = None) -> tuple[Room, RivalCheck, Party | None]:
        """The check alone, with nothing done to the party or the table."""
        after, result, party = rival_checks.check(
            room,
            trip=self._dungeon.trips,
            modifier=self.modifier,
            cup=self._cup(room),
            roll=roll,
            parties=lambda: [self._world.roster[party_id] for party_id in self._active],
            nearest=self._nearest,
        )
        summary = tell.checked(result, room, party)
        return replace(after, settled=self._dungeon.trips), replace(result, summary=summary), party

    def check_rivals(self, room: Room, roll: int | None = None) -> tuple[Room, RivalCheck]:
        after, result, party = self.foresee_rivals(room, roll)
        if party:
            self._world.write_if_changed(self._world.roster[party.id], party)
        if told := self._count_their_kills(room, result):
            result = replace(result, summary=paragraph([result.summary, *told]))
        return after, result

    def _count_their_kills(self, room: Room, result: RivalCheck) -> list[str]:
        """A singular creature that rivals slay is gone. Other deaths count only by a house rule."""
        world, table_id = self._world, self._dungeon.table_of(room)
        if not (table_id and result.slain):
            return []
        slain = {group.name for group in result.slain}
        attacked = (group for group in room.monsters if group.name in slain)
        named = filter(
            None, (matching.identify(world.table(table_id), one.name, one.count) for one in attacked)
        )
        told: list[str] = []
        for species in dict.fromkeys(creature.species for creature in named):
            table = world.table(table_id)
            victim = table.creatures[species]
            if victim.singular or world.campaign.house_rules.rival_kills_count:
                check = ecology.check_extinction(
                    world, table, victim, self._cup(room).fork("extinction", species)
                )
                told += tell_table.check(table, check, count=None)
        return told

    def _cup(self, room: Room) -> Cup:
        """A due room's dice are fixed for the trip, which is how the prep sheet can foresee them."""
        if self._dungeon.due(room):
            return Cup(self._world.campaign.seed, "room", self._dungeon.id, room.id, self._dungeon.trips)
        return self._world.cup.fork(room.id)

    def _restock(self, room: Room, roll: int | None) -> tuple[Room, Restock]:
        bands = self._world.campaign.house_rules.restock_table
        return restocking.restock(
            room, bands, self._stock(self._dungeon.table_of(room)), self._cup(room), roll
        )

    def _stock(self, table_id: str | None) -> Stock:
        if table_id not in self._stocks:
            table = self._world.rely_on(self._world.table(table_id)) if table_id else None
            housing = lairs.housing(self._world, table, table.singular, self._dungeon.id) if table else ()
            housed = {creature.species for *_, creature in housing}
            self._stocks[table_id] = Stock(table, housed, self._homes, lambda: self._foreseen)
        return self._stocks[table_id]

    @cached_property
    def _foreseen(self) -> Homes:
        """A singular creature goes to the first due room that draws it, whichever is entered first."""
        rehearsal = Roller(self._world, self._dungeon)
        rehearsal._foreseen = {}
        for room in self._world.shelf.rooms(self._dungeon, awaits="restock", due=True):
            rehearsal._restock(room, None)
        return rehearsal._homes

    @cached_property
    def _active(self) -> list[str]:
        return [party.id for party in rivals.active(self._world)]

    def _nearest(self, room: Room) -> Spot | None:
        """A visit looks only around its room. A batch asks again, and then the whole map is searched once."""
        if self._has_looked:
            return self._lairs.nearest(room.id)
        self._has_looked = True
        return Lairs(self._map.of(room)).nearest(room.id)

    @cached_property
    def _lairs(self) -> Lairs:
        return Lairs(self._map.everything())
