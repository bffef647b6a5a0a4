"""One listing, read into a table that is ready to be saved."""

from dataclasses import replace
from typing import Literal

from biggerfish.formats.cells import some
from biggerfish.formats.listings import Listing
from biggerfish.formats.reader import coverage, die, occupants, ordering
from biggerfish.formats.reader.ranges import Span
from biggerfish.rules.tables import DraftTable

Order = Literal["written", "rarity"]


def draft(
    listing: Listing, name: str, *, dice: str | None = None, order: Order = "written"
) -> tuple[DraftTable, list[str]]:
    """The table, and warnings about whatever had to be guessed."""
    rows = coverage.with_zero_last(listing.rows)
    rolled, warnings = die.settle(replace(listing, rows=tuple(rows)), dice)
    if die.starts_one_lower(rows, rolled):
        rows = [replace(row, spans=tuple(map(_raised, row.spans))) for row in rows]
        warnings.append(f"The rows start at 0, so each was raised by one to fit {rolled}.")
    places = coverage.places(rows, rolled)
    entries = occupants.with_lone_creatures([occupants.occupant(place) for place in places])
    warnings += listing.warnings
    if gaps := [str(place) for place in places if not place.rows]:
        warnings.append(f"No row covers {', '.join(gaps)}, so nothing happens there.")
    if shared := [str(place) for place in places if len(place.rows) > 1]:
        warnings.append(f"There are several results on {', '.join(shared)}, and they were made into one row.")
    if guesses := list(occupants.guesses(places, entries)):
        warnings.append(f"These rows were guessed to be creatures, so check them: {some(guesses, 20)}.")
    if uncounted := list(occupants.uncounted(places, entries)):
        warnings.append(
            f"The dice in these rows were not taken for a number appearing: {some(uncounted, 20)}."
        )
    if order == "rarity":
        entries = ordering.by_rarity(entries)
    elif not any(row.memo for row in rows):
        warnings += ordering.warnings(entries)
    return DraftTable(name=name, dice=str(rolled), entries=tuple(entries)), warnings


def _raised(span: Span) -> Span:
    return Span(*(None if end is None else end + 1 for end in (span.low, span.high)))
