"""Where a creature's name ends and the prose about it begins."""

import re
from functools import lru_cache

from biggerfish import limits
from biggerfish.formats.reader import counts
from biggerfish.formats.reader.vocabulary import GATHERINGS, LABELS, LITTLE_WORDS, METALS, UNITS
from biggerfish.rules import bestiary, names

_LONGEST = 7
_WORD = re.compile(r"[^ ]+")
_PUNCTUATION = re.compile(
    r"(?<=.)(?:(?<!\bSt)(?<!\bMr)(?<!\bDr)[.!?:;](?= |$)|[,—。，、（]| -(?!-\w)| [–+&/|(\[\"“])"
)
_ADJECTIVES = re.compile(r"(?:[a-z-]{3,20}, ){1,3}(?=[a-z])")
_UP_TO_A_CLOSING_BRACKET = re.compile(r"[^()\[\]]*(?=[)\]])")
_KIND = re.compile(r", ([^\W\d]+(?:[ -][^\W\d]+){0,2})(?=$|[.;:,*†‡]| [-–—(\[0-9+]| and )")


@lru_cache(maxsize=4096)
def is_known(name: str) -> bool:
    """Whether the bestiary has it, or something of its kind. A "statue of a troll" is no troll."""
    head, _, rest = name.lower().partition(" of ")
    if rest.startswith(("a ", "an ")):
        return False
    return bool(bestiary.find(name) or bestiary.resembling(rest if head.endswith("swarm") and rest else head))


def is_plural(name: str) -> bool:
    return not name.lower().endswith(("'s", "’s", "ss", "us")) and names.singular(name) != name


def is_singular(name: str) -> bool:
    """Deer are neither singular nor plural, and nor are words that are not English."""
    return name.isascii() and not is_plural(name) and names.plural(name) != name


def is_one_creature(name: str) -> bool:
    """An ogre is, and a "Goblin patrol" is not."""
    return is_singular(name) and name.rpartition(" ")[2].lower() not in GATHERINGS and " of " not in name


def is_measure(text: str) -> bool:
    """Whether a number before these words says how far, how long or how much."""
    first, second, *_ = (word.strip(".,;:!)") for word in [*text[:40].lower().split(), "", ""])
    if first in METALS:
        return not second or second in UNITS or second in LITTLE_WORDS
    if first in UNITS:
        is_name = " ".join(text[:40].split()[:2]).istitle() or is_known(f"{first} {second}")
        return not (second and is_name) or second in LITTLE_WORDS or second in UNITS
    return first == "of" or first in LITTLE_WORDS or second == "damage"


def past_adjectives(text: str, start: int) -> int:
    """The name in "tall, thin ghouls" does not end at the comma."""
    listed = _ADJECTIVES.match(text, start)
    if not listed or any(is_plural(word) or is_known(word) for word in re.findall(r"[\w-]+", listed[0])):
        return start
    name = name_at(text, listed.end(), one=False)
    return listed.end() if " " in name and name[0].islower() and is_known(name) else start


def name_at(text: str, start: int, *, one: bool) -> str:
    """The name that starts here. `one` says that a word ending in s is a verb: "A troll sleeps"."""
    clause = text[start : start + limits.NAME]
    if punctuation := _PUNCTUATION.search(clause):
        clause = clause[: punctuation.start()]
    words: list[str] = []
    for word in _WORD.finditer(clause):
        counted = words and counts.after_name(text, start + word.start() - 1)
        if len(words) > _LONGEST or (counted and words[-1].lower().strip(".") not in LABELS):
            break
        words.append(word[0])
    name = " ".join(words[: _length(words, one)])
    if inside := _UP_TO_A_CLOSING_BRACKET.match(name):
        return inside[0].rstrip()
    return name + _kind(name, text, start + len(name))


def _length(words: list[str], one: bool) -> int:
    if len(words) < 2 or _is_title(words):
        return len(words)
    known = next((n for n in range(min(len(words), 4), 1, -1) if bestiary.find(" ".join(words[:n]))), 1)
    for n in range(known, min(len(words), _LONGEST)):
        if _starts_prose(words[:n], words[n:], one):
            return n
    return min(len(words), _LONGEST)


def _is_title(words: list[str]) -> bool:
    """As in "Hounds of the Pale Moon" or "Goblin Raiding Party"."""
    telling = [word for word in words if word not in ("of", "the", "in", "at")]
    capitalised = all(word[0].isupper() and not word.isupper() for word in telling)
    return capitalised and len(telling) <= 4 and not any(word.lower() in LITTLE_WORDS for word in telling)


def _starts_prose(name: list[str], rest: list[str], one: bool) -> bool:
    last, word = name[-1].lower(), rest[0].lower()
    if last == "of" or word == "of":
        is_aside = is_plural(last) and is_known(last) and rest[-1].islower() and not last.endswith("swarms")
        return word == "of" and (len(rest) == 1 or is_aside)
    if word in LITTLE_WORDS or word[0].isdigit():
        return last not in LABELS
    if rest[0].istitle() and not (is_plural(last) and is_known(last)):
        return False
    if is_plural(last) and is_known(last):
        # In "goblins guard the door", a guard is no creature.
        return not (is_known(word) and is_plural(word))
    if is_plural(last):
        return not is_known(word) and (len(rest) > 2 or word.endswith(("ing", "ed")))
    if is_known(word):
        return False
    if word.endswith(("ing", "ed", "ly")) and len(word) > 4 and not word.endswith(("ling", "thing", "wing")):
        return len(rest) == 1 or not (is_known(rest[1]) or rest[1].lower() in GATHERINGS)
    return one and is_plural(word)


def _kind(name: str, text: str, end: int) -> str:
    """The rest of an index's "Beetle, Fire", which is not like the rest of "Owlbear, asleep"."""
    kind = _KIND.match(text, end)
    if not kind or (LITTLE_WORDS | LABELS | UNITS).intersection(kind[1].lower().split()):
        return ""
    if bestiary.find(name + kind[0]):
        return kind[0]
    whole_cell = text == name + kind[0] and not kind[1].endswith(("ing", "ed"))
    indexed = kind[1].istitle() or whole_cell or counts.after_name(text, kind.end())
    return kind[0] if indexed and not is_plural(name) else ""
