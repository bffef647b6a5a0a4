"""What an export says of a row beside its wording, so that importing it again needs no guesswork."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from biggerfish import limits
from biggerfish.rules import dice
from biggerfish.rules.tables import Companion, DraftEntry, Entry, Niche

# A memo comes back in a file that anyone may have edited.
_TIDY = r"\A(?!\s)[^\0]*(?<!\s)\Z"
_Name = Annotated[str, Meta(max_length=limits.NAME, pattern=_TIDY)]
_Text = Annotated[str, Meta(max_length=limits.TEXT, pattern=_TIDY)]


class Memo(Struct, frozen=True, omit_defaults=True):
    """A vacant row has no name, and the number and role of its `former` occupant."""

    name: _Name = ""
    number: _Name | None = None
    role: Literal["prey", "predator", "event", "rivals", "vacant"] = "vacant"
    singular: bool = False
    companions: Annotated[tuple[tuple[_Name, _Name], ...], Meta(max_length=limits.ITEMS)] = ()
    text: _Text | None = None
    link: _Name | None = None
    former: _Name | None = None

    @classmethod
    def of(cls, entry: Entry) -> "Memo":
        if entry.role == "vacant":
            niche = entry.niche
            return cls("", niche.number, niche.role, niche.singular, former=niche.former) if niche else cls()
        companions = tuple((companion.name, companion.number) for companion in entry.companions)
        return cls(entry.name, entry.number, entry.role, entry.singular, companions, entry.text, entry.link)

    @classmethod
    def read(cls, fields: object) -> "Memo | None":
        """None if it is damaged, which leaves the row's wording to be read like any other."""
        try:
            return msgspec.convert(fields, cls)
        except (msgspec.ValidationError, UnicodeError):
            return None

    def entry(self, low: int, high: int) -> DraftEntry:
        if self.role == "vacant" or not self.name.strip():
            return DraftEntry(low=low, high=high, name=None, role="vacant", niche=self._niche())
        return DraftEntry(
            low=low,
            high=high,
            name=self.name,
            number=self.number and _count(self.number),
            role=self.role,
            singular=self.singular if self.role in ("prey", "predator") else None,
            companions=tuple(Companion(name, _count(number)) for name, number in self.companions if name),
            text=self.text,
            link=self.link,
        )

    def _niche(self) -> Niche | None:
        if self.former and (self.role == "prey" or self.role == "predator"):
            number = _count(self.number or "1")
            return Niche(former=self.former, role=self.role, singular=self.singular, number=number)
        return None


def _count(number: str) -> str:
    return str(dice.parse_count(number))
