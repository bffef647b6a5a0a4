"""The creatures in a cell: "2d4 Goblins and 1d4 Wolves, arguing over a boot"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from biggerfish import limits
from biggerfish.formats.cells import Cell, Mark
from biggerfish.formats.reader import counts, nouns, vocabulary
from biggerfish.formats.reader.vocabulary import GATHERINGS, HAPPENINGS, LITTLE_WORDS, WEAPONS
from biggerfish.rules import bestiary, names

_ICONS = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]+ ?(?=\\w)")
_ARTICLE = re.compile(r"(?:(?P<one>an?(?: lone| single| solitary)?)|the|some|several) (?=\S)", re.I)
_GATHERING = re.compile(rf"(?:[^ ]+ )??(?:{'|'.join(sorted(GATHERINGS))}) of (?=\S)", re.I)
_INSTRUCTION = re.compile(
    r"(?:nothing|none|nil|n/a|no|all (?:is )?(?:quiet|clear)|nichts|keine?|rien|nada"
    r"|re-?roll|roll|choose|pick|see|use|go|as above|ditto)(?![\w-])",
    re.I,
)
_STAT_LINE = re.compile(r"\b(?:[0-9]+ ?(?:HP|HD|Armou?r)|(?:HP|HD|AC|CR):? ?[0-9]+)", re.I)
_HIT_DICE = re.compile(r"(?:an? )?[0-9]{1,2}(?:[-+][0-9])?[ -]?(?:HD|hit dic?e|hp) (?=[^\W\d])", re.I)
_BRACKETS = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_JOINER = re.compile(
    rf"{_BRACKETS.pattern}|(?P<stop>[.!?:;](?: |$)| [-–] |—| or )"
    r"|(?P<sum>,? (?:and|plus|und|et|[+&]) )|(?P<list>, (?!with |led ))|,? (?:with|led by|riding|on) ",
    re.I,
)
_CLAUSE = re.compile(r"[^.;:()—]*?(\w+)(?= \()")
_WORD_START = re.compile(r"(?<![^ (])\w")
_FOOTNOTED = re.compile(r"([^*†‡]*[^*†‡ ]) ?[*†‡]+")
_LABEL = re.compile(r"[^ .:!]+(?: [^ .:!]+)?(?:[.:!]| [-–—]) ")


@dataclass(frozen=True)
class Group:
    name: str
    number: str | None = None
    link: str | None = None
    evident: bool = True
    """False for a short name with nothing else to show that it is a creature's."""
    counted: bool = False
    """Whether the number was written, and not implied by "a"."""
    start: int = 0
    end: int = 0


def read_groups(cell: Cell, *, counted: bool = False) -> list[Group]:
    """The leading group and its companions, or none where the cell tells of something else.

    `counted` says that another column gives the row a count, which shows that it is a creature's.
    """
    cell = Cell(cell.text[: limits.TEXT], cell.marks[: limits.ITEMS])
    leader = None if _INSTRUCTION.match(cell.text) else _leader(cell, counted)
    return [leader, *_companions(cell, leader)][: limits.ITEMS] if leader else []


def _leader(cell: Cell, counted: bool) -> Group | None:
    first = _group_at(cell, icons.end() if (icons := _ICONS.match(cell.text)) else 0)
    if first and not first.link and _is_lifeless(first.name):
        return next((group for group in _named_later(cell) if group.start > first.end), None)
    if first and (accompanied := _with_company_in_brackets(cell, first)):
        return accompanied
    if first and first.counted and first.evident:
        return first
    if first and not first.link and _is_a(first.name, vocabulary.TRACES):
        return None
    if first and first.evident:
        return _with_late_count(cell, first)
    if later := next(_named_later(cell), None):
        return later
    if first and (_STAT_LINE.search(cell.text) or counts.in_stat_line(cell.text)):
        return _with_late_count(cell, replace(first, evident=True))
    if counted and (first is None or not _is_happening(first.name)):
        return replace(first, evident=True) if first else None
    return first if first and _is_just_a_name(cell, first) else None


def _group_at(cell: Cell, start: int) -> Group | None:
    text = cell.text
    stat = _HIT_DICE.match(text, start)
    start = stat.end() if stat else start
    count = counts.before_name(text, start)
    if count and nouns.is_measure(text[count.end : count.end + 40]):
        return None
    article = None if count else _ARTICLE.match(text, start)
    at = count.end if count else article.end() if article else start
    one = count.number == "1" if count else bool(article and article["one"])
    if gathering := None if count else _GATHERING.match(text, at):
        at, one = gathering.end(), False
        count = counts.before_name(text, at)
        at = count.end if count else at
    at = nouns.past_adjectives(text, at) if count or article else at
    name, end, mark = _name(cell, at, one=one or bool(article and not gathering))
    if not name or name.partition(" ")[0].lower() in LITTLE_WORDS - {"the"}:
        return None
    if after := counts.after_name(text, end):
        count, end = count or after, end if count else after.end
    if mark and mark.kind == "other document":
        return None
    linked = mark is not None and (mark.kind == "actor" or (mark.kind == "link" and not _is_happening(name)))
    return Group(
        name=name,
        number=count.number if count else "1" if one and not nouns.is_plural(name) else None,
        link=mark.uuid if mark else None,
        evident=bool(count) or linked or _is_creature(name),
        counted=bool(count),
        start=start,
        end=end,
    )


def _name(cell: Cell, at: int, *, one: bool) -> tuple[str, int, Mark | None]:
    """The name, where it ends, and the link or bold type that it has."""
    name = nouns.name_at(cell.text, at, one=one)
    for mark in cell.marks:
        # An actor may follow in brackets: "2d4 dwarven miners (Soldiers)".
        reach = len(name) + (2 if mark.kind == "actor" else -1)
        found = cell.text.find(mark.label, at, at + reach + len(mark.label))
        if found < 0 or len(mark.label) > limits.NAME:
            continue
        end = found + len(mark.label)
        if mark.uuid:
            return mark.label, end, mark
        is_all_name = end <= at + len(name) or (mark.kind == "link" and not re.search("[0-9]", mark.label))
        if is_all_name and (end >= at + len(name) or not nouns.is_known(name)):
            return _without_adjectives(cell.text[at:end][: limits.NAME]), end, mark
    footnoted = _FOOTNOTED.fullmatch(name)
    return _without_adjectives(footnoted[1] if footnoted else name), at + len(name), None


def _without_adjectives(name: str) -> str:
    """Capitals pick the name out of "inquisitive Brass Dragon"."""
    adjectives = re.match(r"(?:(?!of )[a-z-]+ )+(?=[A-Z])", name)
    return name[adjectives.end() :] if adjectives else name


def _is_creature(name: str) -> bool:
    kind, _, last = name.rpartition(" ")
    return nouns.is_known(name) or (last.lower() in vocabulary.BANDS and bool(kind))


def _is_a(name: str, kinds: frozenset[str]) -> bool:
    return names.head_noun(name.lower().partition(" of ")[0]) in kinds and not bestiary.find(name)


def _is_lifeless(name: str) -> bool:
    state, _, rest = name.lower().partition(" ")
    is_dead = state in ("dead", "slain") and nouns.is_known(rest)
    return is_dead or (_is_a(name, vocabulary.THINGS) and not name.istitle())


def _is_happening(name: str) -> bool:
    words = name.lower().partition(" of ")[0].split()
    return bool(words) and (words[-1] in HAPPENINGS or names.singular(words[-1]) in HAPPENINGS)


def _is_just_a_name(cell: Cell, group: Group) -> bool:
    rest = _BRACKETS.sub("", cell.text[group.end :])
    words = group.name.split()
    longest = 6 if words[-1].istitle() else 2 if rest else 4
    ends_there = rest in ("", ".") or (group.name.istitle() and rest.startswith((",", " and ")))
    return ends_there and len(words) <= longest and len(group.name) <= 60 and not _is_happening(group.name)


def _with_company_in_brackets(cell: Cell, group: Group) -> Group | None:
    """The count of "Wolves (2d6 + 1 dire wolf)" stops at the wolf. "Troll (1d6 + 2 acid)" has none."""
    name_ends = cell.text.find(group.name, group.start) + len(group.name)
    if not (count := counts.before_company(cell.text, name_ends)):
        return None
    leader = replace(group, end=count.end)
    if any(one.link or _is_creature(one.name) for one in _companions(cell, leader)):
        return replace(leader, number=count.number, evident=True, counted=True)
    return None


def _with_late_count(cell: Cell, group: Group) -> Group:
    """The count of "Goblins on a raft (2d4)", of "Orc (C) 2-8" or of a stat line, where none means one."""
    aside = _BRACKETS.match(cell.text, group.end)
    if count := counts.in_stat_line(cell.text) or (aside and counts.after_name(cell.text, aside.end())):
        return replace(group, number=count.number, counted=True)
    kind, _, last = names.key(group.name).rpartition(" ")
    members = aside and last in GATHERINGS and _group_at(cell, aside.start() + len(" ("))
    if members and members.counted and not _is_lifeless(members.name):  # "Caravan (2d4 guards, 1 merchant)"
        return members
    for again in (later for later in _named_later(cell) if later.counted):
        if last in GATHERINGS and names.key(again.name) == kind:  # "Wolf pack (2d4 wolves)"
            return again
        if not group.number and names.key(again.name) == names.key(group.name):
            return replace(group, number=again.number, counted=True)
    if _STAT_LINE.search(cell.text):
        return replace(group, number="1") if nouns.is_singular(group.name) else group
    clause = _CLAUSE.match(cell.text, group.end)
    if clause and nouns.is_plural(group.name) and names.key(clause[1]) not in WEAPONS:
        count = counts.after_name(cell.text, clause.end())
    return replace(group, number=count.number, counted=True) if count else group


def _named_later(cell: Cell) -> Iterator[Group]:
    """Creatures counted or linked in mid-sentence, or that follow a label: "Game: Elk (2d4)"."""
    label = _LABEL.match(cell.text)
    starts = {
        word.start()
        for word in _WORD_START.finditer(cell.text)
        if counts.before_name(cell.text, word.start())
    }
    marked = {cell.text.find(mark.label) for mark in cell.marks}
    for start in sorted((starts | marked | {label.end() if label else 0}) - {-1, 0}):
        group = _group_at(cell, start)
        if group and (group.link or (_is_creature(group.name) and (group.counted or start in marked))):
            yield group


def _companions(cell: Cell, leader: Group) -> Iterator[Group]:
    at, adjacent = leader.end, True
    while (joiner := _JOINER.search(cell.text, at)) and not joiner["stop"]:
        adjacent = adjacent and joiner.start() == at
        at = joiner.end()
        if _BRACKETS.fullmatch(joiner[0]):
            continue
        group = _group_at(cell, at)
        added = bool(joiner["sum"] or (joiner["list"] and group and group.name.istitle()))
        if group and _comes_along(group, listed=adjacent and added):
            yield group
            at, adjacent = group.end, True
        else:
            adjacent = False


def _comes_along(group: Group, *, listed: bool) -> bool:
    """Anything counted may be listed, but "with 3 wagons" and "and a cart" bring no creatures."""
    if names.head_noun(group.name) in WEAPONS or nouns.is_measure(group.name):
        return False
    if group.link or _is_creature(group.name):
        return bool(group.number) or (listed and nouns.is_singular(group.name))
    return listed and group.counted
