"""What moves into a cleared room while the party is in town."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Literal

from biggerfish import limits
from biggerfish.rules import coverage, dice, names, treasure
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Group, Room, Treasure
from biggerfish.rules.tables import Entry, Table

Result = Literal["monster", "monster_and_treasure", "empty", "concealed_treasure", "treasure"]
Homes = dict[str, str]
"""The room that each singular species moves into."""

UNKNOWN_MONSTER = Group("Unknown monster", 1)


@dataclass(frozen=True)
class Band:
    low: int
    high: int
    monster: bool = False
    treasure_in_6: int = 0
    concealed: bool = False
    note: str | None = None


@dataclass(frozen=True)
class RestockTable:
    die: str
    bands: tuple[Band, ...]

    def at(self, roll: int) -> Band:
        return next(band for band in self.bands if band.low <= roll <= band.high)


POSTS_TABLE = RestockTable(
    "1d6",
    (
        Band(1, 1, monster=True),
        Band(2, 2, monster=True, treasure_in_6=6),
        Band(3, 6, treasure_in_6=1, concealed=True),
    ),
)


@dataclass(frozen=True)
class Restock:
    """One room's roll. `monsters` and `treasure` are what arrived."""

    room: str
    roll: int
    result: Result
    monsters: tuple[Group, ...]
    treasure: tuple[Treasure, ...]
    note: str | None
    defenses: tuple[str, ...]
    summary: str = ""


class _Rows:
    """Some of a table's rows, each as likely against the others as the table's dice make it."""

    def __init__(self, rows: Sequence[tuple[Entry, int]]) -> None:
        self._entries = [entry for entry, _ in rows]
        self._ways_up_to = list(accumulate(ways for _, ways in rows))

    def draw(self, cup: Cup) -> Entry | None:
        if not self._entries:
            return None
        return self._entries[bisect_left(self._ways_up_to, cup.throw(self._ways_up_to[-1]))]


class Stock:
    """The creatures that a table can send into rooms.

    `housed` are its singular ones that have a room. `homes` takes note of those that get one now, and may be
    shared with other tables. `foreseen` gives the rooms that they are bound for.
    """

    def __init__(
        self,
        table: Table | None,
        housed: set[str],
        homes: Homes | None = None,
        foreseen: Callable[[], Homes] = dict,
    ) -> None:
        self._homes = {} if homes is None else homes
        self._foreseen = foreseen
        self._rows = table.living_rows if table else []
        self._singular = {entry.species for entry, _ in self._rows if entry.singular}
        # A companion is written on another creature's row, and so stays there after it has died out.
        extinct = table.extinct_species - table.creatures.keys() if table else set()
        self._gone = housed | extinct
        self._living = _Rows(self._rows)
        self._common = _Rows([row for row in self._rows if row[0].species not in self._singular])

    def draw(self, cup: Cup, room: str = "") -> tuple[tuple[Group, ...], tuple[str, ...]]:
        """The groups that move into one room, and their defences."""
        # Neither draw depends on who else is housed, so the order in which rooms are entered does not matter.
        entry = self._living.draw(cup)
        if entry and not self._may_enter(entry.species, room):
            entry = self._common.draw(cup) or self._homeless(room).draw(cup)
        if not entry:
            return (UNKNOWN_MONSTER,), ()
        wanted = [(entry.name, entry.number or "1"), *((each.name, each.number) for each in entry.companions)]
        arrivals = (self._send(name, number, room, cup) for name, number in wanted[: limits.ITEMS])
        return tuple(filter(None, arrivals)), entry.defenses

    def _may_enter(self, species: str, room: str) -> bool:
        if species in self._gone:
            return False
        if species not in self._singular:
            return True
        return species not in self._homes and self._foreseen().get(species, room) == room

    def _homeless(self, room: str) -> _Rows:
        return _Rows([row for row in self._rows if self._may_enter(row[0].species, room)])

    def _send(self, name: str, number: str, room: str, cup: Cup) -> Group | None:
        species = names.key(name)
        if not self._may_enter(species, room):
            return None
        if species in self._singular:
            self._homes[species] = room
            return Group(name, 1)
        return Group(name, dice.parse(number).number_appearing(cup))


def check_bands(table: RestockTable) -> None:
    """A house table must answer every result of its die exactly once."""
    coverage.check(dice.parse(table.die), [(band.low, band.high) for band in table.bands])


def restock(
    room: Room, bands: RestockTable, stock: Stock, cup: Cup, roll: int | None
) -> tuple[Room, Restock]:
    """Roll for one cleared room. What is already in it stays."""
    roll = dice.parse(bands.die).roll_unless(roll, cup.fork("restock"))
    band = bands.at(roll)
    has_treasure = cup.fork("any treasure").throw(6) <= band.treasure_in_6
    monsters, defenses = stock.draw(cup.fork("monster"), room.id) if band.monster else ((), ())
    found: tuple[Treasure, ...] = ()
    if has_treasure and _has_space(room, band):
        found = (treasure.draw(room.level, cup.fork("treasure"), concealed=band.concealed),)
    if monsters or found:
        room = replace(room, monsters=room.monsters + monsters, treasure=room.treasure + found)
    return room, Restock(room.key, roll, _result(band, has_treasure), monsters, found, band.note, defenses)


def _has_space(room: Room, band: Band) -> bool:
    return len(room.treasure) < limits.ITEMS and not (band.concealed and room.concealed_treasure)


def _result(band: Band, has_treasure: bool) -> Result:
    if band.monster:
        return "monster_and_treasure" if has_treasure else "monster"
    if has_treasure:
        return "concealed_treasure" if band.concealed else "treasure"
    return "empty"
