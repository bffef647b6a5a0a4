"""A dungeon and its rooms."""

import unicodedata
from dataclasses import dataclass, field
from typing import Literal

State = Literal["unexplored", "occupied", "cleared"]
Due = Literal["restock", "rival_check"]
Toll = Literal["halved", "slain"]


@dataclass(frozen=True)
class Group:
    name: str
    count: int


@dataclass(frozen=True)
class Treasure:
    description: str
    concealed: bool = False


@dataclass(frozen=True)
class Sign:
    """Something that rivals left behind."""

    text: str
    party: str | None = None
    trip: int = 0


@dataclass(frozen=True)
class Presence:
    """A rival party in a room, until the next trip."""

    party: str
    trip: int
    in_combat: bool = False
    met: bool = False


@dataclass(frozen=True, kw_only=True)
class Features:
    """What a room's key says of it, apart from its monsters."""

    key: str
    name: str = ""
    notes: str = ""
    level: int = 1
    table: str | None = None
    exits: tuple[str, ...] = ()
    explored: bool = False
    restock: bool = True
    trap: str | None = None
    treasure: tuple[Treasure, ...] = ()
    signs: tuple[Sign, ...] = ()
    book_monsters: Toll | None = None
    """What rivals have done to the monsters that the printed key puts here."""


@dataclass(frozen=True)
class DraftGroup:
    name: str
    count: str = "1"
    """A number or dice, rolled once when the room is saved."""


@dataclass(frozen=True, kw_only=True)
class DraftRoom(Features):
    monsters: tuple[DraftGroup, ...] = ()
    in_book: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Room(Features):
    dungeon: str
    position: int
    monsters: tuple[Group, ...] = ()
    in_book: bool = False
    """Whatever the printed key puts here has not been cleared, though we do not know what it is."""
    presence: Presence | None = None
    settled: int = 0
    """The trip on which it was last rolled for, fought in or cleared."""
    revision: int = 0

    @property
    def id(self) -> str:
        return room_id(self.key)

    @property
    def state(self) -> State:
        if not self.explored:
            return "unexplored"
        return "occupied" if self.monsters or self.in_book else "cleared"

    @property
    def awaits(self) -> Due | None:
        """The roll that a town trip makes due here."""
        if self.state == "unexplored":
            return "rival_check"
        return "restock" if self.state == "cleared" and self.restock else None

    @property
    def open_treasure(self) -> tuple[Treasure, ...]:
        return tuple(item for item in self.treasure if not item.concealed)

    @property
    def concealed_treasure(self) -> tuple[Treasure, ...]:
        return tuple(item for item in self.treasure if item.concealed)


@dataclass(frozen=True, kw_only=True)
class Dungeon:
    id: str
    name: str
    keyed: bool = True
    table: str | None = None
    tables_by_level: dict[int, str] = field(default_factory=dict)
    trips: int = 0
    last_trip_event: int = 0
    earlier_trip_event: int = 0
    revision: int = 0

    def table_of(self, room: Features) -> str | None:
        return room.table or self.tables_by_level.get(room.level) or self.table

    def due(self, room: Room) -> Due | None:
        return room.awaits if self.trips and room.settled != self.trips else None

    def rivals_in(self, room: Room) -> Presence | None:
        return room.presence if room.presence and room.presence.trip == self.trips else None


def room_id(key: str) -> str:
    """Keys are the referee's own strings, in any case."""
    return unicodedata.normalize("NFC", key.strip().casefold())
