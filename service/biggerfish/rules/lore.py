"""The names, signs and treasures in lore.toml."""

import re
import tomllib
from collections.abc import Sequence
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


LORE = _Lore(**tomllib.loads(files(__package__).joinpath("lore.toml").read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Teller:
    """Words for what rivals left in one room. `turn` goes up by one with each room and each trip."""

    cup: Cup
    turn: int

    def evidence(self, party: str, members: Sequence[str]) -> str:
        member = self.cup.fork("member").pick(members or ["someone"])
        return self._deal(LORE.evidence).format(party=party, member=member)

    def bodies(self, party: str, number: int, trap: str | None) -> str:
        scene = self._deal(LORE.one_body if number == 1 else LORE.several_bodies).format(party=party)
        return f"{scene} {self.cup.fork('clue').pick(_clues_to(trap))}" if trap else scene

    def _deal(self, lines: Sequence[str]) -> str:
        """Each turn picks from its own pair of lines. Left to the dice, a line would soon come up twice."""
        pairs = len(lines) // 2
        return self.cup.fork("line").pick(lines[self.turn % pairs :: pairs])


def _clues_to(trap: str) -> list[str]:
    kinds = (clues for words, clues in LORE.trap_clues.items() if re.search(rf"(?i)\b(?:{words})", trap))
    return next(kinds, LORE.any_trap_clues)
