"""Foundry VTT's RollTable, from before version 10 to 14. Version stamps lie, so only keys are believed."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats import markup, phrasing
from biggerfish.formats.cells import Cell, joined, plain, quoted, tidy
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.memos import Memo
from biggerfish.formats.reader import counts
from biggerfish.formats.reader.ranges import Span
from biggerfish.rules import dice
from biggerfish.rules.tables import Entry, Table

_ADVICE = "In Foundry, right-click the table, choose Export Data, and send that file."
_ID = re.compile(r"[A-Za-z0-9]{16}")
_UUID = re.compile(r"[^\[\]{}<>&\"]+")
# Foundry looks for rolls and links after it has read entities, so only a word joiner stops it.
_ENRICHED = re.compile(r"(?<=\[)(?=\[)|(?<=@)(?=[\w{])")
_ENTITIES = str.maketrans({mark: f"&#{ord(mark)};" for mark in "[]{}*"})


class _Result(Struct, rename="camel"):
    type: int | str = 0
    range: list[int | None] | None = None
    weight: float | None = None
    text: str | None = None
    name: str | None = None
    description: str | None = None
    document_uuid: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    collection: str | None = None
    result_id: str | None = None
    flags: dict[str, Any] | None = None

    @property
    def uuid(self) -> str | None:
        collection, id = self.document_collection or self.collection, self.document_id or self.result_id
        if self.type in (0, "0", "text"):
            return None
        if collection and id and not self.document_uuid:
            return f"Compendium.{collection}.{id}" if "." in collection else f"{collection}.{id}"
        return self.document_uuid


class _RollTable(Struct):
    results: list[_Result | str]
    name: str | None = None
    formula: str | int | None = None


def read(document: object) -> Iterator[Listing]:
    for table in _tables(document):
        results = [result for result in table.results if isinstance(result, _Result)]
        if len(results) < len(table.results):
            raise Invalid(f"This RollTable holds only the ids of its results. {_ADVICE}")
        if not 0 < len(results) <= limits.ROWS:
            raise Invalid(f"A table has 1 to {limits.ROWS:,} rows, and this has {len(results):,}.")
        rows = tuple(map(_row, results))
        if len({bool(row.spans) for row in rows}) > 1:
            unplaced = next(row for row in rows if not row.spans)
            raise Invalid(f"The result {quoted(unplaced.cell.text)} has no range. Give it one in Foundry.")
        formula = tidy(str(table.formula or "")) or None
        yield Listing(rows, tidy(table.name or ""), dice=formula, warnings=tuple(_unlabelled(rows)))


def write(table: Table, version: int) -> str:
    document = {
        "name": table.name,
        "description": "",
        "formula": phrasing.formula(table.dice),
        "replacement": True,
        "displayRoll": True,
        "results": [_result(table, entry, version) for entry in table.entries],
        "flags": {},
        # Without this, Foundry migrates the file as if it were from before version 10.
        "_stats": {"coreVersion": {12: "12.331", 13: "13.341"}[version]},
    }
    return msgspec.json.format(msgspec.json.encode(document).decode()) + "\n"


def _tables(document: object) -> list[_RollTable]:
    """One table, a list of them, or the tables of an adventure."""
    if isinstance(document, dict) and "results" not in document:
        document = document.get("tables")
    if not document:
        raise Invalid(f"This is not a Foundry RollTable, since it has no results. {_ADVICE}")
    try:
        return msgspec.convert(
            document if isinstance(document, list) else [document], list[_RollTable], strict=False
        )
    except msgspec.ValidationError as error:
        raise Invalid(f"This is not a Foundry RollTable ({error}). {_ADVICE}") from error


def _row(result: _Result) -> Row:
    cell = _cell(result)
    flags = result.flags or {}
    memo = Memo.read(flags["biggerfish"]) if "biggerfish" in flags else None
    is_current = memo and phrasing.gist(phrasing.wording(memo)) == phrasing.gist(cell.text)
    linked = {mark.uuid for mark in cell.marks if mark.uuid}
    # The Better Rolltables module keeps a result's count in a flag.
    extras = flags.get("better-rolltables")
    quantity = extras.get("brt-result-custom-quantity") if isinstance(extras, dict) else None
    low, high = result.range if result.range and len(result.range) == 2 else (None, None)
    return Row(
        cell,
        spans=() if low is None or high is None else (Span(low, high),),
        weight=int(result.weight) if result.weight and 1 <= result.weight <= limits.COUNT else 1,
        count=tidy(quantity) if isinstance(quantity, str) else "",
        memo=memo if memo and is_current and linked <= {memo.link} else None,
    )


def _cell(result: _Result) -> Cell:
    name = markup.from_spreadsheet(result.name) if result.name else markup.from_html(result.text or "")
    description = markup.from_html(result.description or "")
    if result.uuid:
        name = name or plain(result.uuid.rpartition(".")[2])
        name = replace(name, marks=(markup.document(result.uuid, name.text),))
    if name.text in description.text:
        return Cell(description.text, name.marks + description.marks)
    if counts.is_count(description.text):
        return joined(" ", description, name)
    return joined(" — ", name, description)


def _unlabelled(rows: tuple[Row, ...]) -> Iterator[str]:
    for mark in (mark for row in rows for mark in row.cell.marks):
        if mark.uuid and mark.uuid.endswith(f".{mark.label}") and _ID.fullmatch(mark.label):
            yield f"The link to {mark.uuid} has no label, so its id stands in for a name. Rename that row."


def _result(table: Table, entry: Entry, version: int) -> dict[str, object]:
    memo = Memo.of(entry)
    wording = "".join(_html(piece, entry.link) for piece in phrasing.pieces(memo))
    return {
        "_id": blake2b(f"{table.id} {entry.low}".encode(), digest_size=8).hexdigest(),
        "type": "text",
        **({"name": "", "description": f"<p>{wording}</p>"} if version > 12 else {"text": wording}),
        "range": [entry.low, entry.high],
        "weight": dice.parse(table.dice).ways_between(entry.low, entry.high),
        "drawn": False,
        "flags": {"biggerfish": memo},
    }


def _html(piece: phrasing.Piece, link: str | None) -> str:
    if piece.kind == "number" and not piece.text.isdecimal():
        formula = phrasing.formula(piece.text)
        return f"[[/r {formula}]]" + ("" if formula == piece.text else f"{{{piece.text}}}")
    text = html.escape(_ENRICHED.sub("\u2060", piece.text), quote=False).translate(_ENTITIES)
    return f"@UUID[{link}]{{{text}}}" if piece.kind == "name" and link and _UUID.fullmatch(link) else text
