"""Treasure for a restocked room: worth about 175 gp a level, and finer the deeper it lies."""

from biggerfish.rules import dice
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Treasure
from biggerfish.rules.lore import LORE

_LEVELS_A_TIER = 3
# For each tier, the coins that turn up and how many of them make ten gold pieces.
_COINS = ((("sp", 100), ("gp", 10)), (("gp", 10), ("ep", 20)), (("gp", 10), ("pp", 2)))


def draw(level: int, cup: Cup, *, concealed: bool) -> Treasure:
    level = max(1, abs(level))
    tier = min((level - 1) // _LEVELS_A_TIER, len(_COINS) - 1)
    worth = dice.parse("2d6*25").roll(cup) * level
    makers = cup.pick(
        [(_coins,), (_gems,), (_valuable,), (_coins, _gems), (_coins, _valuable), (_coins, _curio)]
    )
    description = " and ".join(make(worth // len(makers), tier, cup) for make in makers)
    if concealed:
        description += f", {cup.pick(LORE.hiding_places)}"
    elif makers == (_coins,):
        description += f" in {cup.pick(LORE.containers)}"
    return Treasure(description, concealed)


def _coins(worth: int, tier: int, cup: Cup) -> str:
    coin, in_ten_gold = cup.pick(_COINS[tier])
    return f"{worth * in_ten_gold // 10 + cup.throw(10):,} {coin}"


def _gems(worth: int, tier: int, cup: Cup) -> str:
    number = cup.throw(4) + 1
    return f"{number} {cup.pick(LORE.gems[tier])} ({_rounded(worth // number):,} gp each)"


def _valuable(worth: int, tier: int, cup: Cup) -> str:
    return f"{cup.pick(LORE.valuables[tier])} ({_rounded(worth):,} gp)"


def _curio(_worth: int, tier: int, cup: Cup) -> str:
    return cup.pick(LORE.curios[tier])


def _rounded(worth: int) -> int:
    return max(5, worth - worth % 5)
