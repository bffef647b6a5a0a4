"""A row in words, in pieces that each export escapes and decorates in its own way."""

import re
from typing import Literal, NamedTuple

from biggerfish.formats.cells import tidy
from biggerfish.formats.memos import Memo
from biggerfish.formats.reader import counts
from biggerfish.rules import dice


class Piece(NamedTuple):
    text: str
    kind: Literal["words", "number", "name"] = "words"


def pieces(memo: Memo) -> list[Piece]:
    """The referee's own wording, with the name and number worked in where it lacks them."""
    name, text = tidy(memo.name), tidy(memo.text or "")
    if not name:
        return [Piece(f"All is quiet: no more {tidy(memo.former)}" if memo.former else "All is quiet")]
    before, found, after = text.partition(name)
    if not found and name.removesuffix("…") in text:
        return [Piece(text)]
    if not found:
        return [*_group(name, memo.number, "name"), *_companions(memo, ""), Piece(text and f" — {text}")]
    written = _count_in(before, after)
    if written is None and memo.number in (None, "1"):
        return [Piece(before), Piece(name, "name"), Piece(after), *_companions(memo, text)]
    if written is None:
        return [Piece(before), *_group(name, memo.number, "name"), Piece(after), *_companions(memo, text)]
    if memo.number is None or written.says(memo.number):
        return [*_with_dice(before), Piece(name, "name"), *_with_dice(after), *_companions(memo, text)]
    return [*_group(name, memo.number, "name"), *_companions(memo, text), Piece(f" — {text}")]


def wording(memo: Memo) -> str:
    return "".join(piece.text for piece in pieces(memo))


def gist(text: str) -> str:
    """What two wordings share if the referee has edited neither. Editors and markup move spaces about."""
    return tidy(text.replace(" ", ""))


def formula(written: str) -> str:
    """Dice as other programs roll them: they know no d66, and take 2-8 for a subtraction."""
    if re.fullmatch("[0-9]+-[0-9]+", written):
        span = dice.parse(written)
        return dice.one_die_for(span.lowest, span.highest)
    digits = "1d6*10+1d6"
    return digits if written == "d66" else re.sub("(?<![0-9])d66(?![0-9])", f"({digits})", written)


def _group(name: str, number: str | None, kind: Literal["words", "name"]) -> list[Piece]:
    return [*([Piece(number, "number"), Piece(" ")] if number else []), Piece(name, kind)]


def _companions(memo: Memo, text: str) -> list[Piece]:
    unnamed = [(tidy(name), number) for name, number in memo.companions if tidy(name) not in text]
    return [piece for name, number in unnamed for piece in (Piece(" and "), *_group(name, number, "words"))]


def _count_in(before: str, after: str) -> counts.Count | None:
    starts = reversed([word.start() for word in re.finditer("[^ ]+", before)][-5:])
    leading = [count for start in starts if (count := counts.before_name(f"{before} x", start))]
    if leading:
        return leading[-1]
    return counts.after_name(after, max(after.find(" ("), 0)) or counts.after_name(after, 0)


def _with_dice(text: str) -> list[Piece]:
    """Dice among the words are marked, so that a virtual tabletop can roll them."""
    parts = re.split(r"(?<![\w\[])([0-9]{0,3}d[0-9]{1,4}(?:[-+*][0-9]{1,5})?)(?![\w\]])", text)
    return [Piece(part, "number" if index % 2 else "words") for index, part in enumerate(parts)]
