"""What is known of common creatures, so that a referee has only to name them."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import cast

from biggerfish.rules import names
from biggerfish.rules.tables import Habitat, LivingRole

SIZES = ("tiny", "small", "medium", "large", "huge")
RARITIES = ("common", "uncommon", "rare", "legendary")

# "Goblins on wolves" are goblins, and a "Pack of wolves" is wolves.
_CLAUSE_BREAK = re.compile(r"(?i)\s(?:of|on|in|at|from|with|and|or|the|riding|led by|[-–—])\s|[():;/&+]")
# A "Goblin Patrol" is goblins, and an "Orc Chief" is an orc.
_RANKS_AND_GROUPS = {
    "archer", "band", "boss", "brood", "captain", "champion", "chief", "chieftain", "colony", "cub", "elder",
    "family", "flock", "gang", "guard", "hatchling", "herd", "horde", "hunter", "hunting", "king", "knight",
    "leader", "lord", "mage", "matriarch", "mother", "nest", "pack", "party", "patrol", "priest", "pride",
    "queen", "raider", "raiding", "rider", "scavenger", "scout", "shaman", "soldier", "swarm", "tribe", "war",
    "warband", "warlord", "warrior", "worker",
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Beast:
    name: str
    """In the plural, as on a table."""
    aliases: tuple[str, ...]
    role: LivingRole
    kind: str
    habitats: tuple[Habitat, ...]
    diet: tuple[str, ...]
    """Its staple comes first."""
    size: str
    threat: int
    """From 0, a rabbit, to 10, the oldest dragon."""
    rarity: str
    number: str
    stands_for: tuple[str, ...]
    """Nouns that name no one species, of which this is the typical one: Black Bears stand for bears."""

    @property
    def keys(self) -> list[str]:
        return [names.key(name) for name in (self.name, *self.aliases)]


@cache
def beasts() -> tuple[Beast, ...]:
    lines = files(__package__).joinpath("bestiary.csv").read_text(encoding="utf-8").splitlines()
    return tuple(map(_beast, csv.DictReader(line for line in lines if not line.startswith("#"))))


def find(name: str) -> Beast | None:
    """The creature that goes by this very name."""
    return _by_name().get(names.key(name)) or _by_name().get(names.key(without_heading(name)))


@lru_cache(maxsize=4096)
def resembling(name: str) -> Beast | None:
    """The creature of this name, or else the one that its head noun names: "Glass Spiders" are spiders."""
    return find(name) or next(filter(None, map(_by_ending, _noun_phrases(name))), None)


@lru_cache(maxsize=16_384)
def species(name: str) -> str:
    """One key for all of a creature's names: "Cougars" and "Puma (hungry)" both give "mountain lion"."""
    plain = next((key for key in _noun_phrases(name) if _by_ending(key)), names.key(name))
    beast = find(name) or _by_name().get(plain)
    return names.key(beast.name) if beast else plain


def without_heading(name: str) -> str:
    """An index files the "Mountain Lion" under "Cat, Mountain Lion", but a "Beetle, Tiger" is no tiger."""
    heading, comma, rest = name.partition(",")
    if comma and (beast := _by_name().get(names.key(rest))):
        family = _by_ending(names.key(heading))
        if family is None or family.kind == beast.kind:
            return rest.strip()
    return name


def search(
    q: str | None = None, role: LivingRole | None = None, habitat: Habitat | None = None
) -> list[Beast]:
    """In alphabetical order, after the creature that is called exactly `q`."""
    text = (q or "").strip()
    typed, stemmed, exact = text.casefold(), names.key(text), find(text)
    found = [
        beast
        for beast in beasts()
        if role in (None, beast.role)
        and habitat in (None, *beast.habitats)
        and (
            beast is exact
            or any(typed in name.casefold() for name in (beast.name, *beast.aliases))
            or any(stemmed in key for key in beast.keys)
        )
    ]
    return sorted(found, key=lambda beast: (beast is not exact, beast.name))


def rarity_rank(name: str) -> int:
    """Sorts from common to rare, with unknown names between the uncommon and the rare."""
    beast = resembling(name)
    return 2 * RARITIES.index(beast.rarity) if beast else len(RARITIES) - 1


def _beast(row: dict[str, str]) -> Beast:
    return Beast(
        name=row["name"],
        aliases=tuple(filter(None, row["aliases"].split("|"))),
        role=cast(LivingRole, row["role"]),
        kind=row["kind"],
        habitats=cast(tuple[Habitat, ...], tuple(row["habitats"].split())),
        diet=tuple(row["diet"].split()),
        size=row["size"],
        threat=int(row["threat"]),
        rarity=row["rarity"],
        number=row["number"],
        stands_for=tuple(row["stands_for"].split()),
    )


@cache
def _by_name() -> dict[str, Beast]:
    return {key: beast for beast in beasts() for key in beast.keys}


@cache
def _by_head_noun() -> dict[str, Beast]:
    return {names.key(noun): beast for beast in beasts() for noun in beast.stands_for}


def _by_ending(key: str) -> Beast | None:
    """The longest ending wins, so that "Young Dire Wolves" are not taken for plain wolves."""
    words, by_name = key.split(" "), _by_name()
    return (
        by_name.get(" ".join(words[-3:]))
        or by_name.get(" ".join(words[-2:]))
        or _by_head_noun().get(words[-1])
        or by_name.get(words[-1])
    )


def _noun_phrases(name: str) -> Iterator[str]:
    """The keys of the parts of a name that may say what it is, likeliest first."""
    for clause in (*_CLAUSE_BREAK.split(name), name.partition(",")[0]):
        key = names.key(names.without_token_suffix(clause))
        words = key.split(" ")
        while len(words) > 1 and words[-1] in _RANKS_AND_GROUPS:
            words.pop()
        yield " ".join(words)
        yield key
