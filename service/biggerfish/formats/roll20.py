"""The chat commands of Roll20's TableExport script, in which rows have weights and no ranges."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator
from math import gcd

from slugify import slugify

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats import markup, phrasing
from biggerfish.formats.cells import quoted, tidy
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.memos import Memo
from biggerfish.rules import dice
from biggerfish.rules.tables import Table

COMMAND = re.compile(r"(?im)^[ \t]*!import-table")
_ESCAPE = re.compile(r"<%%([0-9]{1,3}|-)%%>")
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^()\s\[]*\)")
_WEIGHT = re.compile(r"[0-9]{1,9}")
# What Roll20's chat would take for a roll, an attribute, a query, a template, HTML or emphasis.
_LIVE = re.compile(r"[\[\]{}@%?&#|<>*`]|-(?=-)")


def read(text: str) -> Iterator[Listing]:
    tables: defaultdict[str, list[Row]] = defaultdict(list)
    for line in text.split("\n"):
        command, *arguments = tidy(line).split(" --")
        if command.lower() != "!import-table-item":
            continue
        if len(arguments) < 2:
            raise Invalid(
                f"{quoted(line)} needs a table and an item: !import-table-item --Table --Item --1 --"
            )
        name, item, weight, *_ = (*map(str.strip, arguments), "")
        if not (weight == "" or _WEIGHT.fullmatch(weight)):
            raise Invalid(f"The weight of {quoted(item)} is {quoted(weight)}, which is not a whole number.")
        cell = markup.from_html(_LINK.sub(r"<a>\1</a>", _unescaped(item)))
        tables[name].append(Row(cell, weight=int(weight or 1) or 1))
    for name, rows in tables.items():
        title = re.sub("-r[0-9]+$", "", html.unescape(_unescaped(name)))
        yield Listing(tuple(rows), tidy(re.sub("[-_]", " ", title)))


def write(table: Table) -> str:
    # Importing into a table that exists appends to it, so each revision gets a name of its own.
    name = f"{slugify(table.name, lowercase=False) or slugify(table.id)}-r{table.revision}"
    rolled = dice.parse(table.dice)
    weights = [rolled.ways_between(entry.low, entry.high) for entry in table.entries]
    divisor = gcd(*weights) if sum(weights) > limits.TABLE_RESULTS else 1
    items = (
        f"!import-table-item --{name} --{_item(Memo.of(entry))} --{weight // divisor} --"
        for entry, weight in zip(table.entries, weights, strict=True)
    )
    return "\n".join([f"!import-table --{name} --hide", *items]) + "\n"


def _unescaped(item: str) -> str:
    item = item.replace("[TABLEEXPORT:ESCAPE]", " --")
    return _ESCAPE.sub(lambda escape: "--" if escape[1] == "-" else chr(int(escape[1])), item)


def _item(memo: Memo) -> str:
    """A count goes after its name, since an inline roll shows only the number that an item starts with."""
    pieces = [piece for piece in phrasing.pieces(memo) if piece.text]
    if [piece.kind for piece in pieces[:3]] == ["number", "words", "name"] and pieces[1].text == " ":
        pieces[:3] = [pieces[2], phrasing.Piece(f" ({pieces[0].text})")]
    wording = "".join(piece.text for piece in pieces)
    return _LIVE.sub(lambda live: f"&#{ord(live[0])};", wording)
