"""The encounter tables in a referee's file, whatever its format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats import documents, foundry, markdown, notes, roll20, sheets, spreadsheet, webpage
from biggerfish.formats.cells import quoted, tidy
from biggerfish.formats.listings import Listing
from biggerfish.formats.reader import columns, drafts, headings
from biggerfish.formats.reader.drafts import Order
from biggerfish.formats.reader.groups import read_groups
from biggerfish.formats.text import decode
from biggerfish.rules.tables import DraftTable

# Reading costs time by the row, and the limits on tables and rows alone would allow half a million.
ROWS_IN_A_FILE = 10_000
LINES_IN_A_FILE = 20_000
CELLS_IN_A_FILE = 100_000
_WARNINGS = 20

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{\]"]|\[\s*\[\s*\[)')
_YAML = re.compile(r"(?m)^results:(?: *\n *- | *\[)")
_HTML_TABLE = re.compile(r"<table[\s>]", re.I)


@dataclass(frozen=True)
class Reading:
    tables: tuple[DraftTable, ...]
    warnings: tuple[str, ...]


def read_tables(
    data: bytes, *, name: str | None = None, dice: str | None = None, order: Order = "written"
) -> Reading:
    """Every table in the file. The `neighbours` of one are the names of others."""
    listings, warnings = _worth_reading(_rejoined(_within_limits(_listings(decode(data)))), dice)
    names = _names(listings, name and tidy(name))
    by_column = {(listing.title, listing.column): own for listing, own in zip(listings, names, strict=True)}
    tables = []
    for listing, own in zip(listings, names, strict=True):
        prefix = f"{own}: " if len(listings) > 1 else ""
        try:
            table, remarks = drafts.draft(listing, own, dice=dice, order=order)
        except Invalid as error:
            raise Invalid(f"{prefix}{error}") from error
        beside = (by_column.get((listing.title, column)) for column in listing.beside)
        tables.append(replace(table, neighbours=tuple(filter(None, beside))))
        warnings += [prefix + remark for remark in _first_few(remarks)]
    return Reading(tuple(tables), tuple(warnings))


def _listings(text: str) -> Iterable[Listing]:
    if _JSON.match(text):
        return foundry.read(documents.from_json(text))
    if _YAML.search(text):
        return foundry.read(documents.from_yaml(text))
    if text.count("\n") > LINES_IN_A_FILE or sum(map(text.count, "\t|,;<")) > CELLS_IN_A_FILE:
        most = f"{LINES_IN_A_FILE:,} lines and {CELLS_IN_A_FILE:,} cells"
        raise Invalid(f"A file of tables has at most {most}. Send it in parts.")
    if roll20.COMMAND.search(text):
        return roll20.read(text)
    has_pipe_table = markdown.TABLE.search(text)
    if _HTML_TABLE.search(text) and (grids := webpage.grids(text)):
        in_html = [listing for grid in grids for listing in columns.listings(grid)]
        return [*in_html, *(notes.read(text) if has_pipe_table else ())]
    if not has_pipe_table and (records := spreadsheet.records(text)):
        return sheets.read(records)
    return notes.read(text)


def _within_limits(listings: Iterable[Listing]) -> Iterator[Listing]:
    rows = 0
    for listing in listings:
        if len(listing.rows) > limits.ROWS:
            raise Invalid(f"A table has at most {limits.ROWS:,} rows, and this has {len(listing.rows):,}.")
        if (rows := rows + len(listing.rows)) > ROWS_IN_A_FILE:
            raise Invalid(f"A file has at most {ROWS_IN_A_FILE:,} rows in all its tables. Send it in parts.")
        if listing.rows:
            yield listing


def _rejoined(listings: Iterable[Listing]) -> list[Listing]:
    """A table that runs on in another column, or on the next page, is still one table."""
    whole: list[Listing] = []
    latest: dict[str, int] = {}
    for listing in listings:
        index = latest.get(listing.column)
        if index is not None and _continues(listing, whole[index]):
            start = whole[index]
            whole[index] = replace(
                start, rows=start.rows + listing.rows, warnings=start.warnings + listing.warnings
            )
        else:
            latest[listing.column] = len(whole)
            whole.append(listing)
    return whole


def _continues(rest: Listing, start: Listing) -> bool:
    if not (rest.rows[0].spans and start.rows[-1].spans) or rest.dice not in (None, start.dice):
        return False
    low, first = rest.rows[0].spans[0].low or 0, start.rows[0].spans[0].low or 0
    if low > (start.rows[-1].spans[-1].high or low):
        return True
    taken = {span for row in start.rows[: limits.ROWS] for span in row.spans}
    return (
        low > first
        and rest.title == start.title
        and taken.isdisjoint(s for row in rest.rows for s in row.spans)
    )


def _worth_reading(listings: list[Listing], dice: str | None) -> tuple[list[Listing], list[str]]:
    """Notes hold other lists too, of treasure or things to do."""
    tables: list[Listing] = []
    others: list[Listing] = []
    for listing in listings:
        is_table = _is_table(listing, alone=len(listings) == 1, has_dice=bool(dice))
        (tables if is_table else others).append(listing)
    if not tables:
        raise Invalid(
            "No encounter table was found. Send a Markdown table or list, CSV, a Foundry RollTable, Roll20's "
            '!import-table lines, or text with a row on each line, such as "1-2 2d6 Goblins". '
            "If it is a list of events, name its die."
        )
    if len(tables) > limits.TABLES:
        raise Invalid(f"A campaign has at most {limits.TABLES} tables, and this file has {len(tables):,}.")
    left_out = [
        f"The list that starts with {quoted(listing.rows[0].cell.text)} names no die and few creatures, "
        "so it was left out."
        for listing in others
        if listing.rows[0].spans or not listing.rows[0].cell.text.endswith((".", ":"))
    ]
    return tables, _first_few(left_out)


def _is_table(listing: Listing, *, alone: bool, has_dice: bool) -> bool:
    numbered = bool(listing.rows[0].spans)
    if listing.headed or listing.dice or headings.dice_in(listing.title) or (has_dice and alone):
        return True
    if numbered and (headings.dice_in(listing.preamble) or any(row.count for row in listing.rows)):
        return True
    sample = [read_groups(row.cell, counted=bool(row.count)) for row in listing.rows[:20]]
    evident = sum(groups[0].evident for groups in sample if groups)
    if numbered:
        return 4 * evident >= len(sample) or (alone and 2 * sum(map(bool, sample)) >= len(sample))
    terse = sum(len(row.cell.text) < 120 for row in listing.rows[:20])
    return 2 * min(evident, terse) >= len(sample) or (alone and all(sample))


def _names(listings: list[Listing], given: str | None) -> list[str]:
    """Each table's title and column. A given name replaces the title, unless titles tell them apart."""
    titles = [headings.without_dice(listing.title[: limits.TEXT]) for listing in listings]
    names = []
    times: Counter[str] = Counter()
    for listing, title in zip(listings, titles, strict=True):
        parts = (given, title if not given or len(set(titles)) > 1 else "", listing.column)
        name = ": ".join(filter(None, parts))[: limits.NAME] or "Encounters"
        stem = name[: limits.NAME - 10].rstrip()
        while times[name.casefold()]:
            times[stem.casefold()] += 1
            name = f"{stem} {times[stem.casefold()]}"
        times[name.casefold()] += 1
        names.append(name.strip())
    return names


def _first_few(warnings: list[str]) -> list[str]:
    more = len(warnings) - _WARNINGS
    return [*warnings[:_WARNINGS], f"There are {more:,} more warnings like these."] if more > 0 else warnings
