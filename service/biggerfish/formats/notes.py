"""A referee's notes in Markdown or plain text, and the Markdown that goes back into them."""

import re
from collections.abc import Iterator
from dataclasses import replace

import msgspec
from slugify import slugify

from biggerfish.formats import markdown, markup, pasted, phrasing
from biggerfish.formats.cells import Grid, tidy
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.markdown import Line
from biggerfish.formats.memos import Memo
from biggerfish.formats.reader import columns
from biggerfish.rules.coverage import label
from biggerfish.rules.tables import Table

_MEMOS = re.compile(r"<!-- biggerfish\n([^<>]*)-->")
_PUNCTUATION = re.compile(r"[\\`*_\[\]|~^$#{}]|(?<==)=|(?<=%)%")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Inside a JSON string, and so never able to end the comment or start anything else.
_LIVE_IN_A_COMMENT = re.compile(r"[<>|@=`^%\[\]\x7f-\x9f\u2028\u2029]|(?<=-)-")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def read(text: str) -> Iterator[Listing]:
    memos = _memos(text)
    for grid in _grids(text):
        for listing in columns.listings(grid):
            yield replace(listing, rows=tuple(_remembered(row, memos) for row in listing.rows))


def write(table: Table) -> str:
    """A lookup table for Obsidian's Dice Roller, which wants "dice:" in the header and a block id."""
    memos = {entry.low: Memo.of(entry) for entry in table.entries}
    rows = [(label(entry.low, entry.high), memos[entry.low]) for entry in table.entries]
    lines = [
        f"## {_escaped(tidy(table.name))}",
        "",
        f"| dice: {phrasing.formula(table.dice)} | Encounter |",
        "| --- | --- |",
        *(f"| {roll} | {_escaped(phrasing.wording(memo))} |" for roll, memo in rows),
        "",
        f"^{slugify(table.id) or 'table'}",
        "",
        "<!-- biggerfish",
        *(_inert(msgspec.json.encode((low, memo)).decode()) for low, memo in memos.items()),
        "-->",
    ]
    return "\n".join(lines) + "\n"


def _grids(text: str) -> Iterator[Grid]:
    title = ""
    lines: list[Line] = []
    for block in markdown.blocks(text):
        if isinstance(block, Line) and not block.heading:
            lines.append(block)
            continue
        yield from pasted.grids(lines, title)
        if isinstance(block, Grid):
            yield pasted.under([line for line in lines if not line.depth], replace(block, title=title))
        else:
            title = markup.from_markdown(block.source).text
        lines = []
    yield from pasted.grids(lines, title)


def _memos(text: str) -> dict[tuple[int | None, str], Memo]:
    """Each by its row and wording, so that a row which was edited since the export finds none."""
    memos: dict[tuple[int | None, str], Memo] = {}
    for line in "".join(_MEMOS.findall(text)).split("\n"):
        try:
            low, memo = msgspec.json.decode(line, type=tuple[int, Memo])
        except (msgspec.DecodeError, RecursionError):
            continue
        memos[low, phrasing.gist(phrasing.wording(memo))] = memo
    return memos


def _remembered(row: Row, memos: dict[tuple[int | None, str], Memo]) -> Row:
    memo = memos.get((row.spans[0].low, phrasing.gist(row.cell.text))) if memos and row.spans else None
    return replace(row, memo=memo) if memo else row


def _escaped(text: str) -> str:
    return _PUNCTUATION.sub(r"\\\g<0>", text).translate(_ENTITIES)


def _inert(json: str) -> str:
    def escaped(string: re.Match[str]) -> str:
        return _LIVE_IN_A_COMMENT.sub(lambda live: f"\\u{ord(live[0]):04x}", string[0])

    return _JSON_STRING.sub(escaped, json)
