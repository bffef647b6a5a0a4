"""How many appear: "2d6", "1d4 + 1", "2-8", "3 x", "Three", "a dozen"."""

import re
from dataclasses import dataclass

from biggerfish.errors import Invalid
from biggerfish.formats.cells import quoted
from biggerfish.formats.reader.vocabulary import NUMBERS
from biggerfish.rules import dice

_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})"
# The Polish, Russian and Swedish letters for a die also start names such as K9, so they need a real die.
_POOL = (
    r"(?:[0-9]{0,9}[dw](?:[0-9]{1,9}|%)(?:k[hl]?[0-9]{0,3})?"
    r"|(?:[0-9]{0,3}[kк]|[0-9]{1,3}t)(?:100|10|12|20|[3468]))"
)
_OTHER_DIE = re.compile(r"(?<![dw%0-9])([0-9]*)[kкt](?=[0-9])", re.I)
_TIMES = rf"(?: ?[x×*] ?{_NUMBER})?"
DICE = rf"(?:[0-9]{{1,9}} ?[x×*+] ?)?{_POOL}{_TIMES}(?: ?[-+−–] ?(?:{_POOL}|{_NUMBER}){_TIMES}){{0,9}}"
_FIGURES = rf"{DICE}|{_NUMBER}(?:(?: ?[-–—] ?| to | or ){_NUMBER})?"
_WORD = "|".join(sorted(NUMBERS, key=len, reverse=True))
_FACTORS = {"dozen": 12, "hundred": 100}
_SEAM = re.compile(r"(?<=ty)[ -]| (?=dozen$|hundred$)")
_IN_WORDS = rf"(?:{_WORD})(?:(?:(?<=ty)[ -](?:{_WORD})| dozen| hundred)(?![\w-]))?"
_SPELLED = rf"{_IN_WORDS}(?: (?:or|to) {_IN_WORDS})?|up to (?:{_NUMBER}|{_IN_WORDS})"
_APPEARING = r"(?:(?:no\.?|number|#) ?(?:app\w*|enc\w*)\.?|na|qty):? ?"

_BEFORE = re.compile(
    rf"(?:(?:[0-9]+ )?[(\[](?P<bracketed>{_FIGURES})[)\]]|[x×]?(?P<bare>{_FIGURES}|{_SPELLED})(?: ?[x×])?"
    rf"(?: \((?:{_FIGURES})\))?)"
    rf"(?: (?=[^-–—:+0-9]|[0-9]{{1,2}}(?:st|nd|rd|th))|(?<=[0-9])(?=(?-i:[A-Z][a-z]{{2}})))",
    re.I,
)
_AFTER = re.compile(
    rf"[*†‡]? ?[(\[](?:{_APPEARING}|[x×] ?)?(?P<bracketed>{_FIGURES})(?: appearing)?"
    rf"(?:(?:[,;/]| or {_POOL})[^()\[\]]*)?[)\]]"
    rf"|(?:[,:]| [-–—])? (?:{_APPEARING}|[x×] ?)?(?P<bare>{_FIGURES})(?=$|[.,;](?: |$)| [-–—(]| and "
    r"| appear|(?<=[x×][0-9]) |(?<=[x×][0-9]{2}) |(?:(?<=[-–d][0-9])|(?<=[-–d][0-9]{2})) [0-9])",
    re.I,
)
_OPENING = re.compile(
    rf" ?[(\[]({_FIGURES})(?=,? (?:and|plus|with|led by|[+&]) (?:(?:{_FIGURES}) )?[^\W\d])", re.I
)
_SOLITARY = re.compile(r"solitary|single|solo|a?lone|unique", re.I)
_STATED = re.compile(rf"(?<!\w){_APPEARING}({_FIGURES})(?!\w)", re.I)
_BARE = re.compile(rf"[(\[x×]? ?({_FIGURES}|{_SPELLED})(?:\.0+| ?[)\]x×])?", re.I)
_ALONE = re.compile(rf"{_BARE.pattern}(?: ?[(/,;].*| [^-+0-9].*)?", re.I)


@dataclass(frozen=True)
class Count:
    written: str
    end: int

    @property
    def number(self) -> str:
        """In the one spelling. Dice beyond the limits are refused here."""
        figures = re.sub(_IN_WORDS, _in_figures, with_d(self.written).lower().replace("up to", "1 to"))
        try:
            return str(dice.parse_count(re.sub(" to | or ", "-", figures.replace(",", ""))))
        except Invalid as error:
            raise Invalid(f"{error} Correct the count {quoted(self.written)}.") from error

    def says(self, number: str) -> bool:
        try:
            return self.number == number
        except Invalid:
            return False


def with_d(written: str) -> str:
    return _OTHER_DIE.sub(r"\1d", written)


def _in_figures(words: re.Match[str]) -> str:
    first, last = (words[0], "") if words[0] in NUMBERS else _SEAM.split(words[0], maxsplit=1)
    return str(NUMBERS[first] * _FACTORS.get(last, 1) + NUMBERS.get(last, 0))


def before_name(text: str, start: int) -> Count | None:
    return _count(_BEFORE.match(text, start))


def after_name(text: str, start: int) -> Count | None:
    return _count(_AFTER.match(text, start))


def before_company(text: str, start: int) -> Count | None:
    """The first count of "(2d6 + 1 dire wolf)"."""
    opening = _OPENING.match(text, start)
    return Count(opening[1], opening.end()) if opening else None


def in_stat_line(text: str) -> Count | None:
    """The count of "AC 6, HD 1, No. Appearing 2d4"."""
    stated = _STATED.search(text)
    return Count(stated[1], stated.end()) if stated else None


def alone(text: str) -> Count | None:
    """A cell in a column of counts. Of "1d6 (3d6)", wandering and in the lair, it is the first."""
    if _SOLITARY.fullmatch(text):
        return Count("1", len(text))
    match = _ALONE.fullmatch(text)
    return Count(match[1], match.end(1)) if match else None


def is_count(text: str) -> bool:
    """Whether it is a count and nothing more."""
    return bool(_BARE.fullmatch(text))


def _count(match: re.Match[str] | None) -> Count | None:
    return Count(match["bracketed"] or match["bare"], match.end()) if match else None
