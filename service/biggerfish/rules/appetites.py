"""How two creatures of the bestiary get on: who eats whom, and who wants the same food."""

from functools import cache

from biggerfish.rules.bestiary import SIZES, Beast

# What each kind of creature is to those that eat it. The other kinds are nobody's food.
EATEN_AS = {
    "mammal": "game", "monster": "game", "bird": "birds", "reptile": "reptiles", "fish": "fish",
    "bug": "bugs", "human": "people", "humanoid": "people", "fey": "people", "fungus": "fungus",
}  # fmt: skip
_KINDREDS = (
    {"mammal", "bird", "reptile", "monster"},
    {"fish", "bug", "reptile", "monster"},
    {"human", "humanoid", "fey", "giant"},
    {"monster", "giant", "dragon"},
    {"undead", "spirit", "construct"},
    {"bug", "fungus", "plant", "ooze"},
)
# Creatures that are this far apart in size and threat together have no quarrel, whatever they eat.
_OUT_OF_LEAGUE = 7


def appetite(hunter: Beast, quarry: Beast) -> float:
    """From 0 to 1. A hunter takes what is weaker and not much bigger, and likes a meal worth the chase."""
    smaller_by = SIZES.index(hunter.size) - SIZES.index(quarry.size)
    if quarry.threat >= hunter.threat or not -1 <= smaller_by <= 3:
        return 0
    return _shares(hunter.diet).get(EATEN_AS.get(quarry.kind, ""), 0) / max(1, smaller_by)


def rivalry(one: Beast, other: Beast) -> float:
    """From 0 to 1. It is keenest between creatures that eat alike and are evenly matched."""
    apart = abs(one.threat - other.threat) + abs(SIZES.index(one.size) - SIZES.index(other.size))
    return _common_diet(one.diet, other.diet) * max(0, 1 - apart / _OUT_OF_LEAGUE)


def likeness(one: Beast, other: Beast) -> float:
    """From 0 to 1: how well one could live the other's life. A hermit eats roots too, but is no boar."""
    evenly_matched = 1 / (1 + abs(one.threat - other.threat))
    return (3 * rivalry(one, other) + evenly_matched) / 4 * _kinship(one.kind, other.kind)


def _kinship(one: str, other: str) -> float:
    if one == other:
        return 1
    return 0.75 if any({one, other} <= kindred for kindred in _KINDREDS) else 0.4


@cache
def _shares(diet: tuple[str, ...]) -> dict[str, float]:
    """Each food makes up half as much of a diet as the one before it."""
    whole = 2 ** len(diet) - 1
    return {food: 2**place / whole for place, food in enumerate(reversed(diet))}


@cache
def _common_diet(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    theirs = _shares(other)
    return sum(min(share, theirs.get(food, 0)) for food, share in _shares(one).items())
