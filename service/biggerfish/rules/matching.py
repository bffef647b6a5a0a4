"""Which of the listed creatures a reported name means."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from biggerfish.rules import bestiary, names
from biggerfish.rules.dungeons import Group
from biggerfish.rules.tables import Entry, Table

_SUGGESTED = 3
_NEAR_ENOUGH = 0.45


def match(reported: str, known: Mapping[str, Sequence[str]], *, by_ending: bool = True) -> str | None:
    """The species as `known` spells it, or None unless just one is meant. `known` gives their aliases."""
    if reported in known:
        return reported
    creature = names.without_token_suffix(reported)
    meant = _called(reported, known) or _called(creature, known)
    if by_ending and not meant:
        meant = _ending_in(creature, known)
    return meant[0] if len(meant) == 1 else None


def identify(table: Table, name: str, count: int = 1) -> Entry | None:
    """The table's creature that `count` of this name are, on its highest row.

    An ending is not enough where we know better: Goblins that died out are not the Cave Goblins
    that came after them, and three Trolls are not the one Ancient Troll.
    """
    if exact := table.creatures.get(names.key(name)):
        return exact
    namesakes = table.namesakes(name)
    if spelled := match(name, namesakes, by_ending=False):
        return table.creatures[names.key(spelled)]
    if names.key(names.without_token_suffix(name)) in table.extinct_species:
        return None
    creature = table.creatures[names.key(spelled)] if (spelled := match(name, namesakes)) else None
    return None if creature and creature.singular and count > 1 else creature


def victims(monsters: Sequence[Group], called: Sequence[str], table: Table | None) -> set[str]:
    """Which of a room's groups a kill means. `called` is the name reported, then the table's names for it.

    The closest kind of match wins, so that the Goblins do not die with the Elder Goblin beside them.
    """
    reported, species = called[0], set(map(names.key, called))
    present = dict.fromkeys((group.name for group in monsters), ())
    if by_name := {name for name in present if names.key(name) in species}:
        return by_name
    if by_token := {name for name in present if match(name, {reported: called}, by_ending=False)}:
        return by_token
    listed = ((group, identify(table, group.name, group.count)) for group in monsters) if table else ()
    by_table = {group.name for group, creature in listed if creature and creature.species in species}
    return by_table or {match(reported, present) or ""}


def suggestions(reported: str, listed: Iterable[str]) -> list[str]:
    """The names that the referee may have meant, nearest first."""
    creature = names.without_token_suffix(reported)
    pairs, noun, beast = _letter_pairs(creature), names.head_noun(creature), bestiary.find(creature)

    def nearness(name: str) -> float:
        theirs = _letter_pairs(name)
        spelling = 2 * len(pairs & theirs) / (len(pairs) + len(theirs))
        same_beast = beast is not None and bestiary.find(name) is beast
        return spelling + same_beast + _NEAR_ENOUGH * (names.head_noun(name) == noun)

    near = {name: score for name in listed if (score := nearness(name)) >= _NEAR_ENOUGH}
    return sorted(near, key=near.__getitem__, reverse=True)[:_SUGGESTED]


def _called(reported: str, known: Mapping[str, Sequence[str]]) -> list[str]:
    key = names.key(reported)
    if species := next((name for name in known if names.key(name) == key), None):
        return [species]
    return [name for name, aliases in known.items() if key in map(names.key, aliases)]


def _ending_in(reported: str, known: Iterable[str]) -> list[str]:
    """A "Wolf" may be one of the Gray Wolves, but the bestiary knows that a "Rat" is no Giant Rat."""
    ending = f" {names.key(bestiary.without_heading(reported))}"
    meant = [
        name
        for name in known
        if any(f" {names.key(form)}".endswith(ending) for form in (name, bestiary.without_heading(name)))
    ]
    if len(meant) == 1:
        one, other = bestiary.find(reported), bestiary.find(meant[0])
        if one and other and one is not other:
            return []
    return meant


@lru_cache(maxsize=2048)
def _letter_pairs(name: str) -> frozenset[str]:
    """Shared pairs forgive a slip of the finger, and are counted in linear time."""
    key = names.key(name)
    return frozenset(sys.intern(a + b) for a, b in zip(f" {key}", f"{key} ", strict=True))
