"""The names, signs and treasures in lore.toml."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files

from biggerfish.rules.cup import Cup


@dataclass(frozen=True)
class _Lore:
    party_names: list[str]
    given_names: list[str]
    bynames: list[str]
    callings: list[str]
    evidence: list[str]
    one_body: list[str]
    several_bodies: list[str]
    any_trap_clues: list[str]
    trap_clues: dict[str, list[str]]
    containers: list[str]
    hiding_places: list[str]
    gems: list[list[str]]
    valuables: list[list[str]]
    curios: list[list[str]]

    def clue_to(self, trap: str, cup: Cup) -> str:
        """What the dead give away about a trap: the first kind in the file that its words suggest."""
        kinds = (clues for words, clues in self.trap_clues.items() if re.search(rf"(?i)\b(?:{words})", trap))
        return cup.pick(next(kinds, self.any_trap_clues))


LORE = _Lore(**tomllib.loads(files(__package__).joinpath("lore.toml").read_text(encoding="utf-8")))
