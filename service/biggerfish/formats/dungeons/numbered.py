"""A key in prose, in which each room starts with its number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest

from biggerfish import limits
from biggerfish.formats import markup
from biggerfish.formats.cells import Cell, quoted, tidy
from biggerfish.formats.dungeons import labels, numbering, outline, reading
from biggerfish.formats.dungeons.entries import KEY, Entry, Key
from biggerfish.formats.dungeons.labels import Part
from biggerfish.formats.dungeons.numbering import Opener

_LABELLED: tuple[Part, ...] = ("monsters", "treasure", "hidden treasure", "trap", "exits")
_LABEL = re.compile(
    r"(?:^(?:- )?|(?<=[.!?;|] ))([^\W\d]+(?: [^\W\d]+)?(?:\(s\))?)"
    r"(?::|(?<=^Treasure)\.(?= )|(?<=^Trap)\.(?= ))(?: |$)"
)
_OWN_LINE = re.compile(r"[-*+•] |[|>]|[0-9]+[.)] |[*_]*[^\W\d]+(?: [^\W\d]+)?(?:\(s\))?[*_]*:")
_BULLET = re.compile(r"[-*+•] ")
_DECORATION = re.compile(r"[-=_* ]+|```.*|!\[.*[\])]")


@dataclass
class _Section:
    """The lines from one heading to the next, by their place in the file."""

    title: str
    level: int | None
    lines: list[int] = field(default_factory=list)


def read(text: str) -> Key:
    lines = [tidy(_untabbed(line)) for line in text.split("\n")]
    key = Key()
    openers = numbering.openers(lines, key.warnings)
    if not openers:
        return key
    unread, seen, restarts = [], set[tuple[int | None, str]](), 0
    for section in _sections(lines, openers):
        found = numbering.in_sequence([openers[at] for at in section.lines if at in openers], key.warnings)
        key.warnings += outline.unnumbered_floor(section.title)
        if found and section.level is None and (restarts or None, found[0].key) in seen:
            restarts = max(restarts, 1) + 1
            key.warnings.append(
                f"Numbers start again under {quoted(section.title)}, taken as level {restarts}."
            )
        level = (restarts or None) if section.level is None else section.level
        seen.update((level, opener.key) for opener in found)
        bounds = [*(opener.line for opener in found), section.lines[-1] + 1]
        for opener, (start, end) in zip(found, pairwise(bounds), strict=True):
            key.add(_entry(opener, level, lines[start + 1 : end]))
        if any(_is_text(lines[at]) for at in section.lines if 0 < at < bounds[0]):
            unread.append(f"under {quoted(section.title)}" if section.title else "at the top")
    if unread:
        key.warnings.append(f"Text that is in no room was not kept: {', '.join(unread[: limits.ITEMS])}.")
    return key


def _untabbed(line: str) -> str:
    """A tab does the work of punctuation in a key that was laid out in columns."""
    return " - ".join(filter(str.strip, line.split("\t"))) if re.match(rf" *{KEY}\t", line) else line


def _sections(lines: list[str], openers: dict[int, Opener]) -> list[_Section]:
    """A heading ends a room, unless it is deeper than the room's own or names a part of it."""
    sections, room_depth = [_Section("", None)], 0
    for at, line in enumerate(lines):
        depth, words = outline.heading(line)
        level = outline.level(words, is_heading=bool(depth))
        divides = depth or level is not None or (not room_depth and outline.is_aside(words))
        if at in openers:
            room_depth = depth
        elif divides and not 0 < room_depth < depth and labels.part_called(words) not in _LABELLED:
            title = markup.from_markdown(words).text
            sections.append(_Section(title, sections[-1].level if level is None else level))
            room_depth = 0
            continue
        sections[-1].lines.append(at)
    return [section for section in sections if section.lines]


def _is_text(line: str) -> bool:
    return bool(line) and not _DECORATION.fullmatch(line)


def _entry(opener: Opener, level: int | None, lines: list[str]) -> Entry:
    reading.check_size(opener.key, "".join([opener.text, *lines]), limits.NOTES, "characters of notes")
    entry = Entry(opener.key, level, opener.name)
    # A name on a line of its own has no full stop to keep it out of the first sentence.
    gap = [""] if opener.text.strip("*_") == opener.name else []
    entry.notes = list(filter(None, map(markup.from_markdown, _paragraphs([opener.text, *gap, *lines]))))
    for part, cell in _labelled(entry.notes):
        entry.parts.setdefault(part, []).append(cell)
    return entry


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """Wrapped lines are joined again. Headings, items, table rows and labelled lines start afresh."""
    paragraph: list[str] = []
    for line in lines:
        depth, words = outline.heading(line)
        if depth or not _is_text(line) or _OWN_LINE.match(line):
            yield " ".join(paragraph)
            paragraph = []
        if depth:
            yield f"{words.rstrip(':')}:"
        elif _is_text(line):
            paragraph.append(f"- {line[2:]}" if _BULLET.match(line) else line.lstrip("> "))
    yield " ".join(paragraph)


def _labelled(paragraphs: list[Cell]) -> Iterator[tuple[Part, Cell]]:
    """What follows "Treasure:" and its like: the rest of the paragraph, or else what is below it."""
    for at, paragraph in enumerate(paragraphs):
        found = _labels(paragraph)
        for label, following in zip_longest(found, found[1:]):
            part = labels.part_called(label[1])
            value = paragraph.text[label.end() : following and following.start()].strip(" .;|")
            if part in _LABELLED:
                cells = [Cell(value, paragraph.marks)] if value or following else _below(paragraphs, at)
                yield from ((part, cell) for cell in cells)


def _labels(paragraph: Cell) -> list[re.Match[str]]:
    return [label for label in _LABEL.finditer(paragraph.text) if labels.part_called(label[1])]


def _below(paragraphs: list[Cell], at: int) -> list[Cell]:
    """A list, or one paragraph."""
    unlabelled = list(takewhile(lambda cell: not _labels(cell), paragraphs[at + 1 : at + 2 + limits.ITEMS]))
    items = takewhile(lambda cell: cell.text.startswith("- "), unlabelled)
    return [Cell(item.text[2:], item.marks) for item in items] or unlabelled[:1]
