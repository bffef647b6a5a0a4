"""The monsters that are plain to see in a room's description."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from biggerfish import limits
from biggerfish.formats.cells import Cell, quoted
from biggerfish.formats.dungeons.monsters import shown, usual_number
from biggerfish.formats.reader import counts, nouns
from biggerfish.formats.reader.vocabulary import LABELS, NUMBERS
from biggerfish.rules import bestiary, names
from biggerfish.rules.dungeons import DraftGroup

_WORD = re.compile(r"[^\W\d]{3,20}")
_SENTENCE = re.compile(r".+?(?:[.!?]+[\"”]?(?= [^a-z0-9]| [0-9]+\b(?!\))|$)|$)")
_COUNT_OR_ARTICLE = re.compile(rf"(?<![^ (])(?:[0-9]|d[0-9]|(?:an?|up to|{'|'.join(NUMBERS)})[ -])|^", re.I)
_INTRODUCED = re.compile(
    r"(?:^|[:—]|\b(?:there is|there's|guarded by|home to|lair of|holds|contains)) ?$", re.I
)
_AND = re.compile(r",? (?:and|plus|led by) ")
_STAT_BLOCK = re.compile(r" ?[(:\[][^.()]{0,20}\b(?:HD|AC|HP|CR)\b", re.I)
_LIKENESS = (
    r"dead|slain|corpses?|bod(?:y|ies)|bones|skulls?|remains of|statues?|idols?|carv\w+|murals?|paint\w+"
    r"|fresco\w*|tapestr\w+|mosaics?|depict\w*|stuffed|engrav\w+|shaped?|tracks|illusions?|illusory"
)
# Words earlier in a sentence, or just after a creature, which say that it may not be here in the flesh.
_DOUBT_BEFORE = re.compile(
    rf"\b(?:{_LIKENESS}|if|unless|chance|once|formerly|rumou?r\w*|summons?|like|as)\b", re.I
)
_DOUBT_AFTER = re.compile(
    r"(?: [\w']+){0,3}? (?:(?:in|from|of) (?:#|rooms? |areas? )[a-z]?[0-9]"
    r"|(?:dead|carved|painted|died|once|used to|may|might|will (?:come|arrive|appear))\b)"
    r"|(?<=skeleton) (?:lies|hangs|sits)",
    re.I,
)


@dataclass(frozen=True)
class _Mention:
    name: str
    number: str | None
    start: int
    end: int


def monsters_in(paragraphs: Sequence[Cell], doubts: list[str]) -> list[DraftGroup]:
    """Creatures that are counted, bold or the subject of a sentence. Each species is taken once."""
    taken: dict[str, DraftGroup] = {}
    passed: dict[str, None] = {}
    for sentence, mention in islice(_mentions(paragraphs), limits.ITEMS):
        group = DraftGroup(mention.name, mention.number or usual_number(mention.name))
        earlier = taken.get(names.key(mention.name))
        if not earlier and not _in_doubt(sentence, mention):
            taken[names.key(mention.name)] = group
        elif not earlier or mention.number not in (None, earlier.count):
            passed[quoted(sentence[mention.start : mention.end])] = None
    if taken:
        doubts.append(f"took {shown(taken.values())} from its text.")
    if not passed:
        passed = dict.fromkeys(islice(map(quoted, _other_creatures(paragraphs, taken)), 5))
    if passed:
        doubts.append(f"did not take {', '.join(passed)} for monsters here. Add any that are.")
    return list(taken.values())


def _other_creatures(paragraphs: Iterable[Cell], taken: Iterable[str]) -> Iterator[str]:
    accounted_for = {word for species in taken for word in species.split()}
    words = dict.fromkeys(word.lower() for each in paragraphs for word in _WORD.findall(each.text))
    return (word for word in words if names.key(word) not in accounted_for and bestiary.find(word))


def _mentions(paragraphs: Iterable[Cell]) -> Iterator[tuple[str, _Mention]]:
    for paragraph in paragraphs:
        marked = list(dict.fromkeys(mark.label for mark in paragraph.marks))[: limits.ITEMS]
        for sentence in (match[0].strip() for match in _SENTENCE.finditer(paragraph.text)):
            here = {at: label for label in marked if (at := _place_of(label, sentence)) is not None}
            marked = [label for label in marked if label not in here.values()]
            starts = {match.start(): "" for match in _COUNT_OR_ARTICLE.finditer(sentence)} | here
            end = 0
            for start in sorted(starts):
                listed = bool(end and _AND.fullmatch(sentence, end, start))
                if start >= end and (mention := _mention_at(sentence, start, starts[start], listed)):
                    end = mention.end
                    yield sentence, mention


def _place_of(words: str, sentence: str) -> int | None:
    """Not the "orc" of "orchard" or "half-orc"."""
    found = words in sentence and re.search(rf"(?<![\w-]){re.escape(words)}(?![\w'’])", sentence)
    return found.start() if found else None


def _mention_at(sentence: str, start: int, marked: str, listed: bool) -> _Mention | None:
    before = sentence[max(0, start - 20) : start]
    count = counts.before_name(sentence, start)
    if count and not marked and before.lower().rstrip(" .").rpartition(" ")[2] in LABELS:
        return None
    article = None if count else re.match(r"(?i)an? ", sentence[start : start + 3])
    at = count.end if count else start + article.end() if article else start
    if nouns.is_measure(sentence[at : at + 40]) or not (
        count or marked or listed or _INTRODUCED.search(before)
    ):
        return None
    at = at if marked else nouns.past_adjectives(sentence, at)
    name = nouns.name_at(sentence, at, one=bool(article) or (count is not None and count.written == "1"))
    if marked:
        name = nouns.name_at(sentence[: start + len(marked)], at, one=bool(article))
    end = at + len(name)
    if not name or not (nouns.is_known(name) or _STAT_BLOCK.match(sentence, end)):
        return None
    count = count or counts.after_name(sentence[: end + 30], end) if count or nouns.is_plural(name) else None
    if not (count or article or marked):
        return None
    return _Mention(name, count.number if count else "1" if article else None, start, end)


def _in_doubt(sentence: str, mention: _Mention) -> bool:
    return bool(
        _DOUBT_BEFORE.search(sentence, max(0, mention.start - 100), mention.end)
        or _DOUBT_AFTER.match(sentence, mention.end)
    )
