"""The dice that a table is rolled with: named in the file, or worked out from its rows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import gcd

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.listings import Listing, Row
from biggerfish.formats.reader import counts, headings
from biggerfish.rules import dice
from biggerfish.rules.dice import Dice

_BELL_CURVES = [dice.parse(f"{count}d{faces}") for count in (2, 3, 4) for faces in dice.USUAL_FACES]


def settle(listing: Listing, asked: str | None) -> tuple[Dice, list[str]]:
    """The dice, and a warning if they had to be guessed."""
    ends = _ends(listing.rows)
    if asked:
        return dice.parse(asked), []
    named = _as_meant(listing.dice, ends) if listing.dice else _mentioned(listing, ends)
    if named is None:
        guess = _inferred(listing.rows, ends)
        return guess, [
            f"No die is named, so {guess} was inferred from the rows. Send dice= if that is wrong."
        ]
    if starts_one_lower(listing.rows, named):
        lowered = dice.parse(f"{named}-1")
        return lowered, [f"The rows start at 0, so the table is rolled with {lowered}."]
    return named, []


def starts_one_lower(rows: Sequence[Row], die: Dice) -> bool:
    ends = _ends(rows)
    return bool(ends) and (min(ends), die.lowest) == (0, 1) and max(ends) < die.highest


def _ends(rows: Sequence[Row]) -> list[int]:
    return [end for row in rows for span in row.spans for end in (span.low, span.high) if end is not None]


def _as_meant(written: str, ends: list[int]) -> Dice:
    """A d66 is two dice read as digits if the rows are numbered that way, and has 66 faces if not."""
    written = counts.with_d(written)
    plain = "".join(written.lower().split()).replace("×", "*")
    if plain in ("1d6*10+1d6", "(1d6*10)+1d6", "10*1d6+1d6"):
        return dice.parse("d66")
    digits = re.fullmatch(r"1?[dw]([2-9]{2,3})", plain)
    if not digits:
        return dice.parse(written)
    faces = digits[1]
    if min(ends) < int("1" * len(faces)) if ends else faces != "66":
        return dice.parse(f"1d{faces}")
    return _digit_dice(faces)


def _digit_dice(faces: str) -> Dice:
    places = (f"1d{face}*{10**place}" for place, face in reversed(list(enumerate(reversed(faces)))))
    return dice.parse("d66" if faces == "66" else "+".join(places))


def _mentioned(listing: Listing, ends: list[int]) -> Dice | None:
    """Dice in the words above a table may be for something else, so they have to fit its rows."""
    titled = list(_readable(listing.title, ends))
    for mentioned in [*titled, *_readable(listing.preamble, ends)]:
        if _fits(mentioned, listing.rows, ends):
            return mentioned
    return next((die for die in titled if ends and die.lowest <= min(ends) <= max(ends) <= die.highest), None)


def _readable(text: str, ends: list[int]) -> Iterator[Dice]:
    for written in headings.dice_in(text[-limits.TEXT :])[:10]:
        with suppress(Invalid):
            if (die := _as_meant(written, ends)).ways:
                yield die


def _fits(die: Dice, rows: Sequence[Row], ends: list[int]) -> bool:
    if not ends:
        return len(die.ways) == sum(row.weight for row in rows)
    spans = [span for row in rows for span in row.spans]
    lowest = die.lowest if any(span.low is None for span in spans) else min(ends)
    highest = die.highest if any(span.high is None for span in spans) else max(ends)
    return (lowest, highest) in ((die.lowest, die.highest), (0, die.highest - 1))


def _inferred(rows: Sequence[Row], ends: list[int]) -> Dice:
    if not ends:
        return _from_weights([row.weight for row in rows])
    low, high = min(ends), max(ends)
    if low > 1 and any(span.low is None for row in rows for span in row.spans):
        raise Invalid(
            "No die is named, and open-ended rows do not show which it is. Send dice=, as in dice=2d6."
        )
    if high - low >= limits.TABLE_RESULTS:
        raise Invalid(
            f"A table's dice have at most {limits.TABLE_RESULTS:,} results, and these rows run to {high}."
        )
    if low in (11, 111) and len(str(high)) == len(str(low)) and not set(str(high)) - set("468"):
        by_digits = _digit_dice(str(high))
        if all(end in by_digits.ways for end in ends):
            return by_digits
    if 1 < low <= limits.TABLE_DICE and high % low == 0 and high // low in (3, *dice.USUAL_FACES):
        return dice.parse(f"{low}d{high // low}")
    return dice.parse(dice.one_die_for(low, high))


def _from_weights(weights: list[int]) -> Dice:
    """Weights of 1, 2, 3, 4, 3, 2, 1 are how a program without ranges spells 2d4."""
    for curve in _BELL_CURVES:
        if curve.highest - curve.lowest + 1 == len(weights) and list(curve.ways.values()) == weights:
            return curve
    if (faces := sum(weights) // gcd(*weights)) > limits.TABLE_RESULTS:
        raise Invalid(
            f"A table has at most {limits.TABLE_RESULTS:,} results, and these weights need {faces:,}."
        )
    return dice.parse(f"1d{sum(weights) if sum(weights) <= limits.TABLE_RESULTS else faces}")
