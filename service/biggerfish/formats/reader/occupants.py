"""Who or what is in a row."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import Cell, joined
from biggerfish.formats.listings import Row
from biggerfish.formats.reader import counts, headings, nouns, ranges
from biggerfish.formats.reader.coverage import Place
from biggerfish.formats.reader.groups import Group, read_groups
from biggerfish.formats.reader.sections import is_blank
from biggerfish.rules import inference
from biggerfish.rules.tables import Companion, DraftEntry

_SENTENCE_END = re.compile(r"(?<=\w\w\w)[.!?] ")
_ENGLISH = re.compile(r"\b(?:the|of|and|with|\w{3,20}ing)\b", re.I)
_EVENT_NAME = 80


def occupant(place: Place) -> DraftEntry:
    if len(place.rows) == 1 and place.rows[0].memo:
        return place.rows[0].memo.entry(place.low, place.high)
    try:
        return _read(_together(place.rows), place.low, place.high)
    except Invalid as error:
        raise Invalid(f"Row {place.described}: {error}") from error


def with_lone_creatures(entries: Sequence[DraftEntry]) -> list[DraftEntry]:
    """Among rows that are counted, a bare "Ogre" is one ogre. In a list of bare names it is a species."""
    counted = [entry for entry in entries if entry.role is None and entry.number not in (None, "1")]
    if not any(nouns.is_plural(entry.name or "") for entry in counted):
        return list(entries)
    return [
        replace(entry, number="1")
        if entry.role is None and entry.number is None and nouns.is_one_creature(entry.name or "")
        else entry
        for entry in entries
    ]


def guesses(places: Sequence[Place], entries: Sequence[DraftEntry]) -> Iterator[str]:
    """The rows that are creatures for want of a better idea. In another language, most would be."""
    named = [entry.name or "" for entry in entries]
    is_english = 3 * sum(bool(_ENGLISH.search(name) or nouns.is_known(name)) for name in named) > len(named)
    for place, entry, name in zip(places, entries, named, strict=True):
        if entry.role is None and not (row := _together(place.rows)).memo:
            suspect = is_english and not (nouns.is_known(name) or _own_count(row))
            if headings.dice_in(name) or (suspect and not read_groups(row.cell)[0].evident):
                yield place.described


def uncounted(places: Sequence[Place], entries: Sequence[DraftEntry]) -> Iterator[str]:
    """The creatures whose rows have dice, none of which were taken for their number."""
    for place, entry in zip(places, entries, strict=True):
        text = entry.text or entry.name or ""
        # "1d6 + party level orcs" is read as an event.
        creatures = entry.role is None or (entry.role == "event" and _counts_creatures(text))
        if creatures and not entry.number and headings.dice_in(text) and not _together(place.rows).memo:
            yield place.described


def _counts_creatures(text: str) -> bool:
    first, last = text.partition(" ")[0], text.rpartition(" ")[2]
    return bool(headings.dice_in(first)) and nouns.is_plural(last) and nouns.is_known(last)


def _together(rows: Sequence[Row]) -> Row:
    """Rows that share a range all happen. A bare count belongs to the creature among them."""
    if len(rows) < 2:
        return rows[0] if rows else Row(Cell())
    numbers = [row.cell for row in rows if counts.is_count(row.cell.text)]
    cells = [_counted(row) for row in rows if not counts.is_count(row.cell.text)]
    creatures = [cell for cell in cells if any(group.evident for group in read_groups(cell))]
    others = [cell for cell in cells if cell not in creatures]
    for index, number in enumerate(numbers[: len(creatures)]):
        creatures[index] = joined(" ", number, creatures[index])
    cell = joined("; ", joined(" and ", *creatures), *numbers[len(creatures) :], *others)
    return Row(cell, notes="; ".join(row.notes for row in rows if row.notes))


def _counted(row: Row) -> Cell:
    is_thing = any(mark.kind == "other document" for mark in row.cell.marks)
    return row.cell if is_thing else joined(" ", Cell(row.count), row.cell)


def _read(row: Row, low: int, high: int) -> DraftEntry:
    entry = partial(DraftEntry, low=low, high=high)
    if is_blank(row.cell):
        return entry(name="Nothing", role="event", text=row.notes[: limits.TEXT] or None)
    count = _own_count(row)
    aside = row.notes if counts.is_count(row.count) else "; ".join(filter(None, (row.count, row.notes)))
    text = " — ".join(filter(None, (row.cell.text, aside)))
    if len(text) > limits.TEXT:
        raise Invalid(f"A row's text is at most {limits.TEXT:,} characters.")
    groups = read_groups(row.cell, counted=count is not None)
    if rivals := _rival_party(row.cell, groups):
        number = count or (groups[0].number if groups and groups[0].counted else None)
        return entry(name=rivals, number=number, role="rivals", text=_beyond(rivals, text))
    if not groups:
        name = _event_name(row.cell.text)
        return entry(name=name, role="event", text=_beyond(name, text))
    leader, *companions = groups
    return entry(
        name=leader.name,
        number=count or leader.number,
        companions=tuple(Companion(group.name, group.number or "1") for group in companions),
        text=None if _says_no_more(text, leader) else text,
        link=leader.link if len(leader.link or "") <= limits.NAME else None,
    )


def _own_count(row: Row) -> str | None:
    if ranges.is_date(row.count):
        raise ranges.turned_into_date(row.count)
    count = counts.alone(row.count)
    return count.number if count and count.number != "0" else None


def _rival_party(cell: Cell, groups: list[Group]) -> str | None:
    start = re.match(r"(?i)(?:an? |the )?", cell.text)
    name = groups[0].name if groups else nouns.name_at(cell.text, start.end() if start else 0, one=False)
    return name if name and inference.is_rival_party(name) else None


def _event_name(text: str) -> str:
    sentence = _SENTENCE_END.split(text, maxsplit=1)[0]
    if len(sentence) <= _EVENT_NAME:
        return sentence
    return textwrap.wrap(sentence[: 2 * _EVENT_NAME], _EVENT_NAME - 1)[0].rstrip(",;:") + "…"


def _beyond(name: str, text: str) -> str | None:
    return None if text == name else text


def _says_no_more(text: str, leader: Group) -> bool:
    rest = text.replace(leader.name, "", 1).strip(" .,:-–—")
    return rest.lower() in ("", "a", "an") or counts.is_count(rest)
