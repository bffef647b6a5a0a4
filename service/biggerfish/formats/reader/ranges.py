"""The results that a row stands for: "7", "01–35", "96-00", "1, 3", "5 or less", "10+"."""

import re
import unicodedata
from dataclasses import dataclass

from biggerfish.errors import Invalid
from biggerfish.formats.cells import quoted

_N = r"[-−]?[0-9]{1,7}"
_TO = r"(?: ?(?:[-–—−‒~]|--|\.\.\.?|…) ?| (?:to|bis|à) )"
_LESS = r"or (?:less|lower|fewer|under|below)|and (?:under|below)"
_MORE = r"or (?:more|higher|greater|over|above)|and (?:up|over|above)"
_SPAN = re.compile(rf"({_N})(?:\.0+)?(?:{_TO}({_N}))?", re.I)
_UP_TO = re.compile(rf"(?:≤|<=|up to) ?({_N})|({_N}) ?(?:{_LESS}|[-–−])|< ?({_N})", re.I)
_FROM = re.compile(rf"(?:≥|>=) ?({_N})|({_N}) ?(?:{_MORE}|\+)|> ?({_N})", re.I)
_LIST = re.compile(r" ?[,&] ?(?:or |and )?| or | and ", re.I)
_PAIR = re.compile(r"([0-9]{1,3})/([0-9]{1,3})")
_MONTH = (
    r"(?:jan|feb|fév|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|aug|aoû|ago|sep|o[ck]t|nov|d[eéi][cz]|ene)[a-zé]*\.?"
)
_DATE = re.compile(
    rf"[0-9]{{1,2}}[-./ ]{{1,2}}{_MONTH}(?:[-/ ][0-9]{{2,4}})?|{_MONTH}[-/ ][0-9]{{1,4}}(?:, [0-9]{{4}})?"
    r"|[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}(?:[ T][0-9:]+)?|[0-9]{1,2}/[0-9]{1,2}"
    r"|[0-9]{1,2}月[0-9]{1,2}日",
    re.I,
)
# Spreadsheets count days from 1900, and show that count once a date's format is cleared.
_DAY_NUMBERS = range(36_526, 54_789)

LEADING = (
    r"(?:[≤≥<>]=? ?)?[0-9]{1,4}"
    rf"(?:{_TO}[0-9]{{1,4}}(?![0-9]|[dw][0-9%])|(?:, ?[0-9]{{1,3}}){{1,9}}|\+| (?:{_LESS}|{_MORE}))?"
)
"""A range at the start of a line of text, where the "2" of "1 - 2d6 rats" is not part of it."""


@dataclass(frozen=True)
class Span:
    """An end that is None is open: the row runs to that end of the dice."""

    low: int | None
    high: int | None


def read_spans(text: str) -> tuple[Span, ...]:
    """Nothing, if the text is no range."""
    if len(text) > 200:
        return ()
    text = unicodedata.normalize("NFKC", text).strip(" ()[]#.:*%'\"=")
    if (pair := _PAIR.fullmatch(text)) and int(pair[1]) + 1 == int(pair[2]):
        return (Span(int(pair[1]), int(pair[2])),)
    if whole := _span(text):
        return (whole,)
    spans: list[Span] = []
    for span in map(_span, _LIST.split(text)):
        if span is None:
            return ()
        if spans and spans[-1].high is not None and span.low == spans[-1].high + 1:
            span = Span(spans.pop().low, span.high)
        spans.append(span)
    return tuple(spans)


def successors(high: int) -> set[int]:
    """What the next row may start at: 21 comes after 16 on a d66, and 00 after 99."""
    after = high + 1
    return {after, after + 4 if after % 10 == 7 and after > 10 else 0 if after in (10, 100) else after}


def is_date(text: str) -> bool:
    """Whether this is what a spreadsheet makes of a range such as 3-5."""
    if re.fullmatch("[0-9]{5}", text):
        return int(text) in _DAY_NUMBERS
    return bool(_DATE.fullmatch(text)) and not read_spans(text)


def _span(text: str) -> Span | None:
    if span := _SPAN.fullmatch(text):
        low, high = _number(span[1]), _number(span[2] or span[1])
        if low > high == 0:  # The "00" of "96-00", and the "0" of a d10.
            high = 10 ** max(len(span[2]), len(str(low)))
        return Span(low, high)
    if span := _UP_TO.fullmatch(text):
        return Span(None, _number(span[3]) - 1 if span[3] else _number(span[1] or span[2]))
    if span := _FROM.fullmatch(text):
        return Span(_number(span[3]) + 1 if span[3] else _number(span[1] or span[2]), None)
    return None


def _number(text: str) -> int:
    return int(text.replace("−", "-"))


def turned_into_date(text: str) -> Invalid:
    return Invalid(
        f'"{text}" looks like a range that a spreadsheet has turned into a date. '
        "Format that column as text, type the ranges again, and send it once more."
    )


def unreadable(text: str) -> Invalid:
    if is_date(text):
        return turned_into_date(text)
    return Invalid(f"The roll {quoted(text)} cannot be read. Write it like 7, 3-5, 96-00, 5 or less, or 10+.")
