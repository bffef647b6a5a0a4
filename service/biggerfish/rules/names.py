"""Creatures' names: when two are the same, and their singulars and plurals."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from pluralizer import Pluralizer

from biggerfish import limits

_IRREGULAR = {
    "cyclops": "cyclopes", "djinni": "djinn", "efreeti": "efreet", "lich": "liches", "dwarf": "dwarves",
    "mongoose": "mongooses", "pegasus": "pegasi", "homunculus": "homunculi", "succubus": "succubi",
    "incubus": "incubi", "magus": "magi", "colossus": "colossi", "sphinx": "sphinxes", "larva": "larvae",
    "amoeba": "amoebas", "louse": "lice", "woodlouse": "woodlice", "dormouse": "dormice", "ibex": "ibexes",
    "mantis": "mantises", "ibis": "ibises", "rhinoceros": "rhinoceroses", "albatross": "albatrosses",
    "human": "humans", "shaman": "shamans", "caiman": "caimans", "medium": "mediums", "ooze": "oozes",
    "octopus": "octopuses", "tortoise": "tortoises", "porpoise": "porpoises", "valkyrie": "valkyries",
    "kelpie": "kelpies", "selkie": "selkies", "nixie": "nixies", "brownie": "brownies", "faerie": "faeries",
    "magpie": "magpies", "bogie": "bogies", "lamia": "lamias", "manta": "mantas", "dingo": "dingoes",
    "bacterium": "bacteria", "apprentice": "apprentices", "cockatrice": "cockatrices", "thief": "thieves",
    "naga": "nagas", "gnu": "gnus", "mosquito": "mosquitoes", "muskox": "muskoxen", "draugr": "draugar",
    "hippocampus": "hippocampi", "catoblepas": "catoblepases", "omen": "omens", "automaton": "automatons",
}  # fmt: skip
# Plurals that are understood, though we would write another.
_VARIANTS = {
    "octopi": "octopus", "hippopotami": "hippopotamus", "cyclopses": "cyclops", "medusae": "medusa",
    "amoebae": "amoeba", "lamiae": "lamia", "djinns": "djinni", "djinnis": "djinni", "efreets": "efreeti",
    "buffaloes": "buffalo", "flamingoes": "flamingo", "draugrs": "draugr",
}  # fmt: skip
_UNCHANGING = re.compile(
    r"(?i)(folk|kin|spawn|dead|fey|fae|drow|duergar|cattle|caribou|grouse|fowl|vermin|oni|aurochs|ceratops"
    r"|chaos)$"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\s\-–—_,.;:!?()\[\]\"“”/#*]+")
_TOKEN_SUFFIX = re.compile(r"(?:\s#?\s?[0-9]+|#[0-9]+|\([0-9]+\))$")
# The noun that takes the plural comes before these: "Swarms of Bats", "Men-at-Arms", "Ogres (asleep)".
_QUALIFIER = re.compile(r"(?i)[ -](?:of|at|in|on|with|from)[ -]| \(| #?[0-9]+$")
_LAST_WORD = re.compile(r"(?<![^\s-])[A-Za-z]{2,}$")

_english = Pluralizer()  # type: ignore[no-untyped-call]
for _one, _many in _IRREGULAR.items():
    _english.add_irregular_rule(_one, _many)
for _many, _one in _VARIANTS.items():
    _english.add_singular_rule(_many, _one)
_english.add_uncountable_rule(_UNCHANGING)


@lru_cache(maxsize=16_384)
def key(name: str) -> str:
    """What is left without case, accents, plurals or index order: "Wolves, Grey" gives "gray wolf"."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", _uninverted(name).casefold()))
    words = _WORD.findall(plain.replace("'", "").replace("’", ""))
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        del words[0]
    return " ".join(map(_stem, words)) or plain.strip()


@lru_cache(maxsize=4096)
def head_noun(name: str) -> str:
    """The key of the word that says what it is: "Glass Spiders 2" gives "spider"."""
    return key(without_token_suffix(name)).rpartition(" ")[2]


def others(owner: str, listed: Iterable[str]) -> tuple[str, ...]:
    """A creature's list as it is kept: each species once, and never its own."""
    distinct = {key(name): name for name in listed}
    distinct.pop(key(owner), None)
    return tuple(distinct.values())[: limits.ITEMS]


def without_token_suffix(name: str) -> str:
    """A virtual tabletop numbers its tokens: "Goblin 3", "Goblin (2)", "Goblin #2"."""
    return _TOKEN_SUFFIX.sub("", name.strip()).rstrip(" #") or name


@lru_cache(maxsize=4096)
def plural(name: str) -> str:
    return _inflected(name, lambda word: _english.plural(_english.singular(word)))


@lru_cache(maxsize=4096)
def singular(name: str) -> str:
    return _inflected(name, _english.singular)


def _uninverted(name: str) -> str:
    noun, comma, kind = name.partition(",")
    return f"{kind.strip()} {noun}" if comma and "," not in kind else name


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    one: str = _english.singular(word) if word.isascii() and word.isalpha() and 2 < len(word) < 40 else word
    # "Harpies" and "zombies" look alike in the plural, so their singulars are made to as well.
    return "gray" if one == "grey" else re.sub("ie$", "y", one)


def _inflected(name: str, inflect: Callable[[str], str]) -> str:
    # An index's "Rat, Giant" is spoken as "Giant Rat", but "Cat, Mountain Lion" and "Grom, the Red" are not.
    noun, _, kind = name.partition(", ")
    if kind.isalpha() and kind.istitle():
        # "Men, Bandits" is a heading and then the name itself.
        name = kind if _english.singular(kind) != kind else f"{kind} {noun}"
    qualifier = _QUALIFIER.search(name)
    cut = qualifier.start() if qualifier else len(name)
    return _LAST_WORD.sub(lambda word: inflect(word[0]), name[:cut]) + name[cut:]
