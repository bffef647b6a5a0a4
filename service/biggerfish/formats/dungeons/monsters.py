"""The monsters that a room is said to have: "Ogre; 2 wolves"."""

import re
from collections.abc import Iterable
from dataclasses import replace

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, quoted
from biggerfish.formats.dungeons import labels
from biggerfish.formats.reader import counts, nouns
from biggerfish.formats.reader.groups import Group, read_groups
from biggerfish.rules import bestiary, dice, names
from biggerfish.rules.dungeons import DraftGroup

_SEPARATOR = r"[;&/]|,(?![0-9]{3})| and | plus |(?<![0-9 ]) ?\+"
_STATISTIC = re.compile(
    r"(?:[0-9,+-]+ ?)?(?:ac|hd|hp|ml|xp|mv|al|at[kt]?|dmg|thac0|sv|save|cr|init|morale|move|lvl)\b[^,]*",
    re.I,
)


def in_list(cell: Cell, count: str, doubts: list[str]) -> list[DraftGroup]:
    """The groups in a cell of a "Monsters" column. `count` is the cell beside it, if there is one."""
    groups: list[Group] = []
    plain, in_stat_line = True, False
    for item in _items(cell.text):
        in_stat_line = in_stat_line or bool(_STATISTIC.fullmatch(item))
        read = _groups_in(Cell(item, cell.marks), first=not groups)
        read = [group for group in read if not in_stat_line or nouns.is_known(group.name)]
        plain = plain and _is_plain(item, read, first=not groups)
        groups += read
    if count and groups:
        stated = counts.alone(count)
        if not stated:
            raise Invalid(f"{quoted(count)} is not a number of monsters. Write it like 3 or 2d4.")
        groups[0] = replace(groups[0], number=stated.number)
    found = [DraftGroup(group.name, group.number or usual_number(group.name)) for group in groups]
    if not plain or any(not group.number and not nouns.is_singular(group.name) for group in groups):
        doubts.append(f"{quoted(cell.text)} was read as {shown(found) or 'no monsters'}.")
    return [group for group in found if dice.parse(group.count).highest > 0]


def _items(text: str) -> list[str]:
    """An index's "Rat, Giant" is put back together, as "Giant Rat"."""
    items: list[str] = []
    for item in labels.items(text, _SEPARATOR):
        if items and (spoken := _uninverted(items[-1], item)):
            items[-1] = spoken
        else:
            items.append(item)
        if len(items) > limits.ITEMS:
            raise Invalid(f"A room has at most {limits.ITEMS} groups of monsters.")
    return items


def _uninverted(before: str, item: str) -> str | None:
    count = counts.before_name(before, 0)
    at = count.end if count else 0
    kind = nouns.name_at(item, 0, one=False)
    name = f"{kind} {before[at:]}"
    beast = bestiary.find(name) if kind and not counts.before_name(item, 0) else None
    return before[:at] + name + item[len(kind) :] if beast and names.key(name) in beast.keys else None


def _groups_in(item: Cell, *, first: bool) -> list[Group]:
    """Under this heading any name with capitals is a monster's, but the "asleep" of "Ogre, asleep" is not."""
    groups = read_groups(item)
    name = groups[0].name if groups else nouns.name_at(item.text, 0, one=False)
    if groups and (first or groups[0].evident or name.istitle()):
        return groups
    return [Group(name, evident=False, end=len(name))] if name.istitle() and " " in name else []


def _is_plain(item: str, groups: list[Group], *, first: bool) -> bool:
    """Whether the item says no more than was read. A bare word in a list may only describe its neighbour."""
    if len(groups) != 1 or item[: groups[0].start] or item[groups[0].end :].strip("."):
        return False
    return first or bool(groups[0].number) or nouns.is_plural(item)


def usual_number(name: str) -> str:
    beast = bestiary.resembling(name)
    return beast.number if beast and nouns.is_plural(name) else "1"


def shown(groups: Iterable[DraftGroup]) -> str:
    return ", ".join(f"{group.count} {group.name}" for group in groups)
