"""One listing, read into a table that is ready to be saved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.reader import coverage, die, occupants, ordering
from biggerfish.formats.reader.coverage import Place
from biggerfish.formats.reader.ranges import Span
from biggerfish.rules.tables import DraftTable

Order = Literal["written", "rarity"]


def draft(
    listing: Listing, name: str, *, dice: str | None = None, order: Order = "written"
) -> tuple[DraftTable, list[str]]:
    """The table, and warnings about whatever had to be guessed."""
    rows = coverage.with_zero_last(listing.rows)
    rolled, warnings = die.settle(replace(listing, rows=tuple(rows)), dice)
    if rolled.lowest == 1 and _spans_from_zero(rows, rolled.highest):
        rows = [replace(row, spans=tuple(map(_raised, row.spans))) for row in rows]
        warnings.append(f"The rows start at 0, so each was raised by one to fit {rolled}.")
    places = coverage.places(rows, rolled)
    entries = occupants.with_lone_creatures([occupants.occupant(place) for place in places])
    warnings += [*listing.warnings, *_coverage_warnings(places)]
    if order == "rarity":
        entries = ordering.by_rarity(entries)
    elif not any(row.memo for row in rows):
        warnings += ordering.warnings(entries)
    return DraftTable(name=name, dice=str(rolled), entries=tuple(entries)), warnings


def _spans_from_zero(rows: list[Row], highest: int) -> bool:
    spans = [span for row in rows for span in row.spans]
    return any(span.low == 0 for span in spans) and all((span.high or 0) < highest for span in spans)


def _raised(span: Span) -> Span:
    return Span(*(None if end is None else end + 1 for end in (span.low, span.high)))


def _coverage_warnings(places: list[Place]) -> Iterator[str]:
    if gaps := [str(place) for place in places if not place.rows]:
        yield f"No row covers {', '.join(gaps)}, so nothing happens there."
    if shared := [str(place) for place in places if len(place.rows) > 1]:
        yield f"There are several results on {', '.join(shared)}, and they were made into one row."
