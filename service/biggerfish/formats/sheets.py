"""Tables in CSV and TSV: anyone's, and the columns that ours are exported in."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace

from biggerfish.errors import Invalid
from biggerfish.formats import spreadsheet
from biggerfish.formats.cells import plain, quoted, tidy
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.memos import Memo
from biggerfish.formats.reader import columns, ranges
from biggerfish.rules.coverage import label
from biggerfish.rules.tables import Table

_HEADINGS = ["Encounter", "Number", "Role", "Companions", "Text", "Link", "Formerly"]


def read(records: list[list[str]]) -> Iterator[Listing]:
    for index, (dice, *headings) in enumerate(records):
        if [tidy(heading).capitalize() for heading in headings] == _HEADINGS:
            title = tidy(records[0][0]) if index else ""
            if rows := tuple(map(_row, records[index + 1 :])):
                yield Listing(rows, title, dice=tidy(dice).removeprefix("Roll "))
            return
    yield from columns.listings(spreadsheet.grid(records))


def write(table: Table) -> str:
    """Ranges have en dashes, since a spreadsheet would take 3-5 for the third of May."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([f"Roll {table.dice}" if re.fullmatch("[-0-9]+", table.dice) else table.dice, *_HEADINGS])
    for entry in table.entries:
        fields = [label(entry.low, entry.high, "–"), *_fields(Memo.of(entry))]
        writer.writerow(f"'{field}" if spreadsheet.FORMULA.match(field) else field for field in fields)
    return out.getvalue()


def _fields(memo: Memo) -> list[str]:
    return [
        memo.name,
        re.sub("^([0-9]+)-", r"\1–", memo.number or ""),
        f"singular {memo.role}" if memo.singular else memo.role,
        "\n".join(f"{number} {' '.join(name.splitlines())}" for name, number in memo.companions),
        memo.text or "",
        memo.link or "",
        memo.former or "",
    ]


def _row(record: list[str]) -> Row:
    roll, name, number, role, companions, text, link, former, *_ = (*map(str.strip, record), *[""] * 7)
    if not number.isdecimal() and ranges.is_date(number):
        raise ranges.turned_into_date(number)
    if ranges.is_date(roll) or not (spans := ranges.read_spans(tidy(roll))):
        raise ranges.unreadable(roll)
    row = Row(plain(name), spans, count=tidy(number), notes=tidy(text))
    if not role:  # The referee has added it, in words of their own.
        return row
    groups = [line.strip().partition(" ") for line in companions.split("\n") if line.strip()]
    memo = Memo.read({
        "name": name,
        "number": number or None,
        "role": role.lower().split()[-1],
        "singular": role.lower().startswith("singular"),
        "companions": [(name, number) for number, _, name in groups],
        "text": text or None,
        "link": link or None,
        "former": former or None,
    })  # fmt: skip
    if memo is None:
        raise Invalid(
            f"Row {roll} ({quoted(name)}) has too long a name or text, or a role other than prey, predator, "
            "event, rivals or vacant."
        )
    return replace(row, memo=memo)
