"""The record of a kill."""

from dataclasses import dataclass
from typing import Literal

from biggerfish.rules.dungeons import Treasure
from biggerfish.rules.newcomers import Newcomer
from biggerfish.rules.reshuffle import Move

Outcome = Literal["eliminated", "defensive", "unchanged", "already_checked", "unlisted"]


@dataclass(frozen=True)
class Survivors:
    dungeon: str
    room: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Kill:
    table: str | None
    creature: str
    count: int
    outcome: Outcome
    aliases: tuple[str, ...] = ()
    encounter: str | None = None
    dungeon: str | None = None
    room: str | None = None
    looted: tuple[Treasure, ...] = ()
    die: str | None = None
    roll: int | None = None
    last_of_kind: bool = False
    defense: str | None = None
    moves: tuple[Move, ...] = ()
    newcomer: Newcomer | None = None
    alternatives: tuple[str, ...] = ()
    survivors: tuple[Survivors, ...] = ()
    suggestions: tuple[str, ...] = ()
