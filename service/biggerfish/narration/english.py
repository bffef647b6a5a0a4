"""Counts, articles and lists, as they are spoken."""

import re
from collections import Counter
from collections.abc import Iterable

from biggerfish.rules import bestiary, names
from biggerfish.rules.dungeons import Group, Treasure

# The article follows the sound: an hourglass, an Umber Toad and an Unknown monster, but a Unicorn.
_VOWEL_SOUND = re.compile(r"(?!eu|ewe|one\b|uni[cfoqtv]|u[bkrst][aeiou])[aeiouæœ]|hour|hono|heir|8|1[18]\b")
_OWN_ARTICLE = re.compile(r"(?i)^(?:the|an?) ")
_TITLE = re.compile(
    r"(?:Lady|Lord|Sir|Dame|King|Queen|Princes?s?|Baron|Count|Duke|Captain|Brother|Sister) [A-Z]"
)
_MEASURES = {
    "hostile": ("attacks adventurers on sight", "attack adventurers on sight"),
    "reinforcements": ("calls for reinforcements", "call for reinforcements"),
    "hunting": ("is hunting the party", "are hunting the party"),
}


def counted(count: int, name: str) -> str:
    """Such as "3 Gray Wolves" and "1 Gray Wolf". There is only one of "The Lich King", so he has no 1."""
    if count == 1 and (_OWN_ARTICLE.match(name) or _is_somebody(name)):
        return some(name)
    return f"{count:,} {uncounted(count, _OWN_ARTICLE.sub('', name))}"


def uncounted(count: int, name: str) -> str:
    """The name as it goes with that count."""
    return singular(name) if count == 1 else plural(name)


def singular(name: str) -> str:
    return names.singular(_spoken(name))


def plural(name: str) -> str:
    """An unknown name that ends as plurals do in other languages is left as the referee wrote it."""
    as_written = name.endswith(("s", "en", "i")) and not bestiary.resembling(name)
    return name if as_written else names.plural(_spoken(name))


def the_only(name: str) -> str:
    """Such as "the Unicorn". A singular creature that the bestiary does not know is called by its name."""
    return the(singular(name)) if bestiary.resembling(name) or _OWN_ARTICLE.match(name) else name


def some(name: str) -> str:
    """One of them: "an Owlbear", "a Unicorn"."""
    if _is_somebody(name):
        return name
    one = singular(name)
    if article := _OWN_ARTICLE.match(one):
        return article[0].lower() + one[article.end() :]
    return f"{'an' if _VOWEL_SOUND.match(names.key(one)) else 'a'} {one}"


def the(name: str) -> str:
    """Such as "the Ghouls", and never "the The Lich King"."""
    return f"the {_OWN_ARTICLE.sub('', name)}"


def listed(items: Iterable[str]) -> str:
    *rest, last = [*items] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def groups(groups: Iterable[Group]) -> str:
    return listed(counted(group.count, group.name) for group in groups)


def measures(defenses: Iterable[str], *, singular: bool = False) -> str:
    """What a species does to defend itself, as a verb phrase: "attack adventurers on sight"."""
    standard, own = [], []
    for defense in defenses:
        if wording := _MEASURES.get(defense.casefold()):
            standard.append(wording[not singular])
        else:
            own.append(f'"{defense.rstrip(".")}"')
    if own:
        taken = "has taken" if singular else "have taken"
        standard.append(f"{taken} {'these measures' if len(own) > 1 else 'this measure'}: {listed(own)}")
    return listed(standard)


def sentence(text: str) -> str:
    """With a capital letter, and a full stop unless it brings its own."""
    text = text.strip()
    stopped = text.rstrip('"”').endswith((".", "!", "?", "…"))
    return text[:1].upper() + text[1:] + ("" if stopped else ".")


def treasure(items: Iterable[Treasure]) -> str:
    descriptions = (item.description.rstrip(".") for item in items)
    return listed(_OWN_ARTICLE.sub(lambda article: article[0].lower(), one) for one in descriptions)


def met(groups: Iterable[Group]) -> str:
    """Such as "a Gnoll Chief and 4 Gnolls"."""
    counts: Counter[str] = Counter()
    for group in groups:
        counts[group.name] += group.count
    return listed(some(name) if count == 1 else counted(count, name) for name, count in counts.items())


def paragraph(sentences: Iterable[str]) -> str:
    return " ".join(map(sentence, sentences))


def _spoken(name: str) -> str:
    """An index's "Men, Bandit" is a Bandit."""
    heading, comma, _ = name.partition(",")
    is_a_family = comma and (bestiary.resembling(heading) or names.key(heading) in ("man", "human"))
    return bestiary.without_heading(name) if is_a_family else name


def _is_somebody(name: str) -> bool:
    """Lady Vex is, and a King Cobra is not."""
    return bool(_TITLE.match(name)) and not bestiary.resembling(name) and names.singular(name) == name
