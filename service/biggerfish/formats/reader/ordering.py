"""Common creatures belong low on a table and rare ones high. Printed tables seldom have them so."""

from collections.abc import Sequence
from dataclasses import replace

from biggerfish.formats.reader import nouns
from biggerfish.rules import bestiary
from biggerfish.rules.tables import DraftEntry

# Fewer names than this are often in alphabetical order by chance.
_TELLING = 5


def by_rarity(entries: Sequence[DraftEntry]) -> list[DraftEntry]:
    """Creatures change places among their own rows. Events stay where they are."""
    queue = iter(sorted(filter(_is_creature, entries), key=_rank))
    return [
        replace(next(queue), low=entry.low, high=entry.high) if _is_creature(entry) else entry
        for entry in entries
    ]


def warnings(entries: Sequence[DraftEntry]) -> list[str]:
    creatures = list(filter(_is_creature, entries))
    ranks = [_rank(entry) for entry in creatures]
    if (ranks == sorted(ranks) and len(set(ranks)) > 1) or len(creatures) < 3:
        return []
    names = [(entry.name or "").casefold() for entry in creatures]
    if len(set(names)) >= _TELLING and names == sorted(names, key=lambda name: name[:3]):
        trouble = "The creatures are in alphabetical order"
    elif nouns.is_known(names[0]) and ranks[0] >= min(ranks) + 3:
        trouble = (
            "Rare creatures are at both ends" if ranks[-1] >= ranks[0] - 2 else "Rare creatures come first"
        )
    else:
        return []
    return [
        f"{trouble}, but the lower a row, the safer it is from extinction, and the lowest is "
        f"{creatures[0].name}. Send order=rarity to put common creatures low and rare ones high."
    ]


def _is_creature(entry: DraftEntry) -> bool:
    return entry.role in (None, "prey", "predator")


def _rank(entry: DraftEntry) -> int:
    return bestiary.rarity_rank(entry.name or "")
