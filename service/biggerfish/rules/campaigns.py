"""A campaign and its house rules, whose defaults are the posts as written."""

from dataclasses import dataclass
from typing import Literal

from biggerfish.rules.restocking import POSTS_TABLE, RestockTable

Timing = Literal["at_once", "between_games"]


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    reshuffle: Timing = "at_once"
    rival_step: int = 2
    rival_cap: int | None = None
    rival_kills_count: bool = False
    restock_table: RestockTable = POSTS_TABLE


@dataclass(frozen=True, kw_only=True)
class Campaign:
    id: str
    name: str
    seed: str
    house_rules: HouseRules = HouseRules()
    current_table: str | None = None
    current_dungeon: str | None = None
    revision: int = 0
