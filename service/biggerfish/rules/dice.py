"""Dice as referees write them: read, written back in one spelling, rolled, and given exact odds."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.rules import odds
from biggerfish.rules.cup import Cup

USUAL_FACES = (4, 6, 8, 10, 12, 20)

_SPELLINGS = str.maketrans({"w": "d", "x": "*", "×": "*", "−": "-", "–": "-", "—": "-"})
_RANGE = re.compile(r"([0-9]+)-([0-9]+)")
_TERM = re.compile(
    r"(?:(?P<before>[0-9]+)\*)?"
    r"(?:(?P<count>[0-9]*)d(?P<faces>[0-9]+|%)(?:k(?P<end>[hl]?)(?P<keep>[0-9]*))?|(?P<number>[0-9]+))"
    r"(?:\*(?P<after>[0-9]+))?"
)


@dataclass(frozen=True)
class _Pool:
    count: int
    faces: int
    keep: int
    lowest: bool = False

    def __str__(self) -> str:
        kept = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.faces}{kept}"

    def bounds(self) -> tuple[int, int]:
        return self.keep, self.keep * self.faces

    def roll(self, cup: Cup) -> int:
        thrown = sorted((cup.throw(self.faces) for _ in range(self.count)), reverse=not self.lowest)
        return sum(thrown[: self.keep])

    def ways(self) -> odds.Ways:
        highest = odds.of_highest(self.keep, self.count, self.faces)
        if self.lowest:
            return {self.keep * (self.faces + 1) - total: ways for total, ways in highest.items()}
        return highest


@dataclass(frozen=True)
class _Even:
    """Results that are all as likely as each other: a plain number, a range or d66."""

    spelling: str
    results: range | tuple[int, ...]
    count: int = 0

    def __str__(self) -> str:
        return self.spelling

    def bounds(self) -> tuple[int, int]:
        return self.results[0], self.results[-1]

    def roll(self, cup: Cup) -> int:
        return cup.pick(self.results)

    def ways(self) -> odds.Ways:
        return dict.fromkeys(self.results, 1)


_D66 = _Even("d66", tuple(10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)), count=2)


@dataclass(frozen=True)
class _Term:
    dice: _Pool | _Even
    factor: int = 1

    def __str__(self) -> str:
        times = f"*{abs(self.factor)}" if abs(self.factor) != 1 else ""
        return f"{'-' if self.factor < 0 else '+'}{self.dice}{times}"

    def bounds(self) -> list[int]:
        return sorted(bound * self.factor for bound in self.dice.bounds())


@dataclass(frozen=True)
class Dice:
    terms: tuple[_Term, ...]

    def __str__(self) -> str:
        return "".join(map(str, self.terms)).removeprefix("+")

    @property
    def lowest(self) -> int:
        return sum(term.bounds()[0] for term in self.terms)

    @property
    def highest(self) -> int:
        return sum(term.bounds()[1] for term in self.terms)

    @cached_property
    def ways(self) -> odds.Ways:
        """Every result, in order, with its number of ways. Only for dice small enough for a table."""
        if sum(term.dice.count for term in self.terms) > limits.TABLE_DICE:
            raise Invalid(f"A table is rolled with at most {limits.TABLE_DICE} dice, and {self} has more.")
        total = {0: 1}
        for term in self.terms:
            low, high = term.dice.bounds()
            self._check_results(high - low + 1)
            total = odds.added(total, {result * term.factor: n for result, n in term.dice.ways().items()})
            self._check_results(len(total))
        return dict(sorted(total.items()))

    def _check_results(self, results: int) -> None:
        if results > limits.TABLE_RESULTS:
            raise Invalid(
                f"A table's dice have at most {limits.TABLE_RESULTS:,} results, and {self} has more."
            )

    @cached_property
    def _ways_below(self) -> tuple[list[int], list[int]]:
        return list(self.ways), [0, *accumulate(self.ways.values())]

    def ways_between(self, low: int, high: int) -> int:
        results, below = self._ways_below
        return max(0, below[bisect_right(results, high)] - below[bisect_left(results, low)])

    def chance_between(self, low: int, high: int) -> float:
        return self.ways_between(low, high) / self._ways_below[1][-1]

    def roll(self, cup: Cup) -> int:
        return sum(term.dice.roll(cup) * term.factor for term in self.terms)

    def roll_unless(self, given: int | None, cup: Cup) -> int:
        """The referee's own roll if there is one, and ours otherwise."""
        if given is None:
            return self.roll(cup)
        if given not in self.ways:
            raise Invalid(f"{self} cannot show {given}.")
        return given

    def number_appearing(self, cup: Cup) -> int:
        return max(1, self.roll(cup))


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    if len(text) > limits.NAME:
        raise Invalid(f"Dice are written in at most {limits.NAME} characters.")
    if re.search(r"[0-9]\s+[0-9]", text):
        raise _not_dice(text)
    plain = "".join(text.lower().split()).translate(_SPELLINGS)
    if span := _RANGE.fullmatch(plain):
        low, high = map(_bounded, span.groups())
        if low > high:
            raise Invalid(f"A range runs from low to high, as in {high}-{low}.")
        return Dice((_Term(_Even(f"{low}-{high}", range(low, high + 1))),))
    signed = re.findall(r"([+-])([^+-]*)", f"+{plain}")
    terms = [_term(written, sign, text) for sign, written in signed]
    if sum(term.dice.count for term in terms) > limits.DICE:
        raise Invalid(f"At most {limits.DICE} dice are rolled at once.")
    dice = Dice(tuple(terms))
    if not any(term.dice.count for term in terms) and len(terms) > 1:
        # Written back as it stands, "2*5-3" would read as the range 10-3.
        return parse(str(max(0, dice.highest)))
    if len(str(dice)) > limits.NAME:
        raise Invalid(f"Dice are written in at most {limits.NAME} characters.")
    return dice


def parse_count(text: str) -> Dice:
    """Dice that say how many there are of something."""
    dice = parse(text)
    if dice.highest > limits.COUNT:
        raise Invalid(f"A count is at most {limits.COUNT:,}, and {dice} can come to more.")
    return dice


def parse_table(text: str) -> Dice:
    """Dice that rows are chosen with, whose odds must be quick to work out."""
    dice = parse(text)
    if max(abs(result) for result in dice.ways) > limits.COUNT:
        raise Invalid(f"A table's results are at most {limits.COUNT:,}, and {dice} can come to more.")
    return dice


def one_die_for(low: int, high: int) -> str:
    """The die that gives each of these results an even chance: "1d7+1" for 2 to 8."""
    return f"1d{high - low + 1}{low - 1:+}".removesuffix("+0")


def _term(written: str, sign: str, text: str) -> _Term:
    parts = _TERM.fullmatch(written)
    if not parts or (parts["before"] and parts["after"]):
        raise _not_dice(text)
    factor = _bounded(parts["before"] or parts["after"] or "1")
    if not factor:
        raise _not_dice(text)
    if parts["number"]:
        number = _bounded(int(parts["number"]) * factor)
        term = _Term(_Even(str(number), (number,)))
    elif (parts["count"], parts["faces"], parts["end"]) == ("", "66", None):
        term = _Term(_D66, factor)
    else:
        term = _Term(_pool(parts, text), factor)
    return replace(term, factor=-term.factor) if sign == "-" else term


def _pool(parts: re.Match[str], text: str) -> _Pool:
    count = int(parts["count"] or 1)
    faces = 100 if parts["faces"] in ("%", "00") else int(parts["faces"])
    keep = count if parts["end"] is None else int(parts["keep"] or 1)
    if not (faces and 1 <= keep <= count):
        raise _not_dice(text)
    if faces > limits.FACES:
        raise Invalid(f"A die has at most {limits.FACES:,} faces.")
    return _Pool(count, faces, keep, lowest=parts["end"] == "l" and keep < count)


def _bounded(number: str | int) -> int:
    if int(number) > limits.COUNT:
        raise Invalid(f"Numbers in dice are at most {limits.COUNT:,}.")
    return int(number)


def _not_dice(text: str) -> Invalid:
    return Invalid(f'"{text}" cannot be read as dice. Write them like 2d6, 1d4+1, d%, 1d6*10 or 2-8.')
