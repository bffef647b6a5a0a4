"""What a column's heading says about it."""

import re
from typing import Literal

from biggerfish.formats.reader import counts

Kind = Literal["roll", "numbering", "low", "high", "weight", "count", "result", "variant", "note"]

_DICE = re.compile(rf"(?:(?<![\w'])|(?<=[½¼]))(?:{counts.DICE})(?!\w)", re.I)
_LEVEL = re.compile(
    r"\b(?:levels?|lvl|lv|l|floor|depth|tier|ebene|niveau)\.? ?(?:[0-9]+|[ivx]+\b)|\b[0-9]+\w\w level", re.I
)
_TIME = re.compile(
    r"\b(?:day|night|daytime|nighttime|dawn|dusk|spring|summer|autumn|winter)\b(?!.*[0-9])", re.I
)
_KINDS: dict[Kind, str] = {
    "count": r"(?:no\.?|number|num\.?|#) ?(?:of .*|app.*|enc.*)|count|qty\.?|quantity|amount|appearing"
    r"|n\.?a\.?|how many|group size|anzahl|nombre|cantidad",
    "numbering": r"#|no\.?|nr\.?|num\.?|number|n|id|index|row",
    "roll": r"(?:dic?e? )?roll(?:ed|s)?|dic?e|range|(?:die|dice) result|%|d|wurf|würfel|dé|jet|tirada",
    "low": r"(?:(?:roll|range)[ _])?(?:low|from|min|start)(?:[ _]roll)?",
    "high": r"(?:(?:roll|range)[ _])?(?:high|to|max|end)(?:[ _]roll)?",
    "weight": r"weight|chance|odds|probability",
    "result": r"(?:(?:wandering|random) )?(?:encounter|monster|creature|result|name|entry|beast|animal|foe"
    r"|event|enemy|enemie|outcome|what|specie|begegnung|rencontre|encuentro)s?"
    r"(?: name| type| encountered)?",
    "note": r"notes?|comments?|remarks?|desc.*|details?|text|activity|doing|behaviou?r|reaction|attitude"
    r"|source|book|page|pg\.?|ref.*|link|role|type|size|alignment|al|treasure|loot|lair|habitat|rarity"
    r"|frequency|cr|xp|hd|hit dic?e|weapons?|hp|hit points"
    r"|ac|armou?r.*|damage|dmg|attacks?|atk|morale|ml|move|mv|level|lvl|stats?.*"
    r"|distance.*|eats|diet|prey|preys on|competes with|predators?|companions|tracks|signs?|spoor",
}
_PATTERNS = {kind: re.compile(pattern, re.I) for kind, pattern in _KINDS.items()}


def kind(heading: str) -> Kind | None:
    if len(heading) > 60:
        return None
    if _TIME.search(heading):
        return "variant"
    words = re.sub(r" ?\([^()]*\)$", "", heading).replace("_", " ").strip(" :")
    known = next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)
    return known or ("roll" if dice_in(heading) else "variant" if is_level(heading) else None)


def is_title(heading: str) -> bool:
    """ "Fenland" names a table, and the "Monster No. Appearing" of a pasted header does not."""
    return {kind(heading), kind(heading.partition(" ")[0])} <= {None, "variant"} or is_level(heading)


def is_level(heading: str) -> bool:
    return bool(_LEVEL.search(heading))


def dice_in(text: str) -> list[str]:
    return _DICE.findall(text)


def without_dice(title: str) -> str:
    """ "Road Encounters (1d8)" is named "Road Encounters"."""
    plain = re.sub(r"\((?:roll )?\)|\[\]|^(?:roll|dice)\b", "", _DICE.sub("", title), flags=re.I)
    return " ".join(plain.split()).strip(" #:,-–—")
