"""A key in prose, in which each room starts with its number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from biggerfish import limits
from biggerfish.formats import markup
from biggerfish.formats.cells import Cell, quoted, tidy
from biggerfish.formats.dungeons import labels, numbering, outline, reading
from biggerfish.formats.dungeons.entries import Entry, Key
from biggerfish.formats.dungeons.labels import Part
from biggerfish.formats.dungeons.numbering import Opener

_ASIDE = re.compile(
    r"(?i)(?:[^ ]+ )?(?:rumou?rs|hooks|(?:wandering|random) (?:monsters?|encounters?|events)"
    r"|table of contents|(?:foot)?notes|appendix)\b[^.]{0,40}"
)
_LABELLED: tuple[Part, ...] = ("monsters", "treasure", "hidden treasure", "trap", "exits")
_LABEL = re.compile(r"(?:^(?:- )?|(?<=[.!?;|] ))([^\W\d]+(?: [^\W\d]+)?(?:\(s\))?):(?: |$)")
_OWN_LINE = re.compile(r"[-*+•] |[|>]|[0-9]+[.)] |[*_]*[^\W\d]+(?: [^\W\d]+)?(?:\(s\))?[*_]*:")
_BULLET = re.compile(r"[-*+•] ")
_DECORATION = re.compile(r"[-=_* ]+|```.*|!\[.*[\])]")


@dataclass
class _Section:
    """The lines from one heading to the next, by their place in the file."""

    title: str
    level: int | None
    is_aside: bool = False
    lines: list[int] = field(default_factory=list)


def read(text: str) -> Key:
    lines = [
        tidy(line.replace("\t", ") ", 1) if re.match(r" *[0-9]+\t", line) else line)
        for line in text.split("\n")
    ]
    key = Key()
    openers = numbering.openers(lines, key.warnings)
    if not openers:
        return key
    unread, seen, restarts = [], set[tuple[int | None, str]](), 0
    for section in _sections(lines, openers):
        found = [] if section.is_aside else [openers[at] for at in section.lines if at in openers]
        found = numbering.in_sequence(found, key.warnings)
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


def _sections(lines: list[str], openers: dict[int, Opener]) -> Iterator[_Section]:
    """A heading ends a room, unless it is deeper than the room's own or names a part of it."""
    section, room_depth = _Section("", None), None
    for at, line in enumerate(lines):
        depth, words = outline.heading(line)
        if at in openers:
            room_depth = depth or None
        elif not (room_depth and depth > room_depth) and labels.part_called(words) not in _LABELLED:
            level = outline.level(words, is_heading=bool(depth))
            is_aside = bool(_ASIDE.fullmatch(words.strip("*_:"))) and bool(depth or ": " not in words)
            if (
                depth
                or level is not None
                or (is_aside and not room_depth and _opens_list(at, lines, openers))
            ):
                yield from [section] if section.lines else []
                title = markup.from_markdown(words).text
                section, room_depth = (
                    _Section(title, section.level if level is None else level, is_aside),
                    None,
                )
                continue
        section.lines.append(at)
    yield from [section] if section.lines else []


def _opens_list(at: int, lines: list[str], openers: dict[int, Opener]) -> bool:
    return at + 1 in openers or (at + 2 in openers and not lines[at + 1])


def _is_text(line: str) -> bool:
    return bool(line) and not _DECORATION.fullmatch(line)


def _entry(opener: Opener, level: int | None, lines: list[str]) -> Entry:
    reading.check_size(opener.key, "".join([opener.text, *lines]), limits.NOTES, "characters of notes")
    entry = Entry(opener.key, level, opener.name)
    # A name on a line of its own has no full stop to keep it out of the first sentence.
    gap = [""] if opener.text.strip("*_") == opener.name else []
    entry.notes = [
        cell for cell in map(markup.from_markdown, _paragraphs([opener.text, *gap, *lines])) if cell
    ]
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
    """What follows "Treasure:" and its like: the rest of the paragraph, or else the list below."""
    awaited: Part | None = None
    for paragraph in paragraphs:
        text = paragraph.text
        found = [(label, labels.part_called(label[1])) for label in _LABEL.finditer(text)]
        found = [(label, part) for label, part in found if part]
        if awaited and not found and not text.endswith(":"):
            yield awaited, Cell(text.removeprefix("- "), paragraph.marks)
        awaited = awaited if text.startswith("- ") and not found else None
        ends = [*(label.start() for label, _ in found), len(text)][1:]
        for (label, part), end in zip(found, ends, strict=True):
            if part and part in _LABELLED:
                if value := text[label.end() : end].strip(" .;|"):
                    yield part, Cell(value, paragraph.marks)
                awaited = None if value else part
