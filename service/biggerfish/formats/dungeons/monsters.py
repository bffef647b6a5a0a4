"""A room's monsters: all that are listed as such, or those that are plain to see in its prose."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, quoted
from biggerfish.formats.reader import counts, nouns
from biggerfish.formats.reader.groups import Group, read_groups
from biggerfish.formats.reader.vocabulary import LABELS, NUMBERS
from biggerfish.rules import bestiary, dice, names
from biggerfish.rules.dungeons import DraftGroup

_SEPARATOR = re.compile(r"\([^()]*\)|(?P<next>[;,+&/] ?| and )", re.I)
_ONLY_SEPARATORS = re.compile(r"(?:[;,+&/. ]|and)*", re.I)

_WORD = re.compile(r"[^\W\d]{3,20}")
_SENTENCE = re.compile(r".+?(?:[.!?]+[\"”]?(?= [^a-z0-9]| [0-9]+\b(?!\))|$)|$)")
_COUNT_OR_ARTICLE = re.compile(rf"(?<![^ (])(?:[0-9]|d[0-9]|(?:an?|{'|'.join(NUMBERS)}) )", re.I)
_INTRODUCED = re.compile(
    r"(?:^|[:—]|\b(?:there is|there's|guarded by|home to|lair of|holds|contains)) ?$", re.I
)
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
    r"|(?:dead|carved|painted|died|once|used to|will|may|might)\b)",
    re.I,
)


@dataclass(frozen=True)
class _Mention:
    name: str
    number: str | None
    start: int
    end: int


def in_list(cell: Cell, count: str, doubts: list[str]) -> list[DraftGroup]:
    """The groups in a cell of a "Monsters" column. `count` is the cell beside it, if there is one."""
    groups = list(islice(_listed(cell), limits.ITEMS + 1))
    starts, ends = [*(group.start for group in groups), len(cell.text)], [0, *(group.end for group in groups)]
    between = "".join(cell.text[end:start] for end, start in zip(ends, starts, strict=True))
    if count and groups:
        stated = counts.alone(count)
        if not stated:
            raise Invalid(f"{quoted(count)} is not a number of monsters. Write it like 3 or 2d4.")
        groups[0] = replace(groups[0], number=stated.number)
    found = [DraftGroup(group.name, group.number or _usual_number(group.name)) for group in groups]
    uncounted = any(not group.number and not nouns.is_singular(group.name) for group in groups)
    if uncounted or not _ONLY_SEPARATORS.fullmatch(between):
        doubts.append(f"{quoted(cell.text)} was read as {_shown(found) or 'no monsters'}.")
    return [group for group in found if dice.parse(group.count).highest > 0]


def _listed(cell: Cell) -> Iterator[Group]:
    """Under this heading a bare name is a monster too, where a table's row would need more evidence."""
    at = 0
    while at < min(len(cell.text), limits.TEXT):
        groups = read_groups(Cell(cell.text[at:], cell.marks))
        if groups and (not at or groups[0].evident or groups[0].name.istitle()):
            yield from (replace(group, start=at + group.start, end=at + group.end) for group in groups)
            at += groups[-1].end
        at = next((each.end() for each in _SEPARATOR.finditer(cell.text, at) if each["next"]), len(cell.text))


def in_prose(paragraphs: Sequence[Cell], doubts: list[str]) -> list[DraftGroup]:
    """Creatures that are counted, bold or the subject of a sentence. Each species is taken once."""
    taken: dict[str, DraftGroup] = {}
    passed: dict[str, None] = {}
    for sentence, mention in islice(_mentions(paragraphs), limits.ITEMS):
        group = DraftGroup(mention.name, mention.number or _usual_number(mention.name))
        earlier = taken.get(names.key(mention.name))
        if not earlier and not _in_doubt(sentence, mention):
            taken[names.key(mention.name)] = group
        elif not earlier or mention.number not in (None, earlier.count):
            passed[quoted(sentence[mention.start : mention.end])] = None
    if taken:
        doubts.append(f"took {_shown(taken.values())} from its text.")
    elif not passed:
        words = dict.fromkeys(word.lower() for each in paragraphs for word in _WORD.findall(each.text))
        passed = dict.fromkeys(islice((quoted(word) for word in words if bestiary.find(word)), 5))
    if passed:
        doubts.append(f"did not take {', '.join(passed)} for monsters here. Add any that are.")
    return list(taken.values())


def _mentions(paragraphs: Iterable[Cell]) -> Iterator[tuple[str, _Mention]]:
    for paragraph in paragraphs:
        marked = list(dict.fromkeys(mark.label for mark in paragraph.marks))[: limits.ITEMS]
        for sentence in (match[0].strip() for match in _SENTENCE.finditer(paragraph.text)):
            starts = {match.start(): "" for match in _COUNT_OR_ARTICLE.finditer(sentence)}
            starts |= {at: label for label in marked if (at := _place_of(label, sentence)) >= 0}
            end = 0
            for start in sorted(starts):
                if start >= end and (mention := _mention_at(sentence, start, starts[start])):
                    end = mention.end
                    yield sentence, mention


def _place_of(words: str, sentence: str) -> int:
    """Not the "orc" of "sorcerer" or "half-orc"."""
    return max(f" {sentence}".find(f"{opening}{words}") for opening in " (")


def _mention_at(sentence: str, start: int, marked: str) -> _Mention | None:
    before = sentence[max(0, start - 20) : start]
    count = counts.before_name(sentence, start)
    if count and not marked and before.lower().rstrip(" .").rpartition(" ")[2] in LABELS:
        return None
    article = None if count else re.match(r"(?i)an? ", sentence[start : start + 3])
    at = count.end if count else start + article.end() if article else start
    if nouns.is_measure(sentence[at : at + 40]) or not (count or marked or _INTRODUCED.search(before)):
        return None
    name = nouns.name_at(sentence, at, one=bool(article) or (count is not None and count.written == "1"))
    if marked:
        name = nouns.name_at(sentence[: start + len(marked)], at, one=bool(article))
    end = at + len(name)
    if not name or not (nouns.is_known(name) or _STAT_BLOCK.match(sentence, end)):
        return None
    count = count or counts.after_name(sentence[: end + 30], end) if count or nouns.is_plural(name) else None
    return _Mention(name, count.number if count else "1" if article else None, start, end)


def _in_doubt(sentence: str, mention: _Mention) -> bool:
    return bool(
        _DOUBT_BEFORE.search(sentence, max(0, mention.start - 100), mention.end)
        or _DOUBT_AFTER.match(sentence, mention.end)
    )


def _usual_number(name: str) -> str:
    beast = bestiary.resembling(name)
    return beast.number if beast and nouns.is_plural(name) else "1"


def _shown(groups: Iterable[DraftGroup]) -> str:
    return ", ".join(f"{group.count} {group.name}" for group in groups)
