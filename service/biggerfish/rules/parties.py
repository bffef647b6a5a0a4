"""The rival adventuring parties that a campaign keeps meeting."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, get_args

from slugify import slugify

from biggerfish import limits
from biggerfish.rules import dice, tallies
from biggerfish.rules.cup import Cup
from biggerfish.rules.lore import LORE

Alignment = Literal["lawful", "neutral", "chaotic"]
Attitude = Literal["murderous", "hostile", "wary", "open", "friendly"]

ACTIVE_PARTIES = 3
_ATTITUDES_UP_TO: dict[int, Attitude] = {2: "murderous", 5: "hostile", 8: "wary", 11: "open", 12: "friendly"}


@dataclass(frozen=True)
class Member:
    name: str
    calling: str
    level: int


@dataclass(frozen=True)
class Meeting:
    event: int
    dungeon: str | None = None
    room: str | None = None
    table: str | None = None
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Party:
    """`members` are its core, leader first. Those who die in the dungeon are others who went with them."""

    id: str
    name: str
    members: tuple[Member, ...]
    alignment: Alignment
    attitude: Attitude
    active: bool = True
    notes: str = ""
    haul: tuple[str, ...] = ()
    losses: int = 0
    fallen: tuple[Member, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    position: int = 0
    revision: int = 0

    @property
    def spoken(self) -> str:
        """Its name in the middle of a sentence: "the Gilded Lantern"."""
        return f"the {self.name[4:]}" if self.name.startswith("The ") else self.name

    def met(self, meeting: Meeting) -> "Party":
        return replace(self, meetings=(*self.meetings, meeting)[-limits.ITEMS :])

    def took(self, loot: Sequence[str]) -> "Party":
        return replace(self, haul=tallies.latest((*self.haul, *loot))) if loot else self

    def lost(self, dead: Sequence[Member]) -> "Party":
        if not dead:
            return self
        losses = min(self.losses + len(dead), limits.COUNT)
        return replace(self, losses=losses, fallen=(*self.fallen, *dead)[-limits.ITEMS :])

    def followers(self, number: int, cup: Cup) -> tuple[Member, ...]:
        """Members from outside the core, none above its most junior, and none who has died before."""
        level = min((member.level for member in self.members), default=1)
        return _adventurers(number, level, cup, unlike=(*self.members, *self.fallen))


def attitude(roll: int) -> Attitude:
    return next(attitude for highest, attitude in _ATTITUDES_UP_TO.items() if roll <= highest)


def muster(seed: str, roster: Sequence[Party]) -> Party:
    """The next party to join a campaign's roster."""
    position = max((party.position + 1 for party in roster), default=0)
    cup = Cup(seed, "rival party", position)
    name = _unused_name(roster, cup.fork("name"))
    others = [member for party in roster for member in party.members]
    size, level = dice.parse("1d4+4").roll(cup), cup.throw(4)
    leader, *rest = _adventurers(size, level, cup.fork("members"), unlike=others)
    return Party(
        id=slugify(name),
        name=name,
        members=(replace(leader, level=level + 1), *rest),
        alignment=cup.pick(get_args(Alignment)),
        attitude=attitude(dice.parse("2d6").roll(cup)),
        position=position,
    )


def recruits(seed: str, roster: Sequence[Party]) -> list[Party]:
    """The parties that bring a roster up to three active ones, as far as it has space."""
    wanted = min(ACTIVE_PARTIES - sum(party.active for party in roster), limits.PARTIES - len(roster))
    new: list[Party] = []
    for _ in range(wanted):
        new.append(muster(seed, [*roster, *new]))
    return new


def _unused_name(roster: Sequence[Party], cup: Cup) -> str:
    taken = {party.id for party in roster} | {slugify(party.name) for party in roster}
    for founding in count(1):
        for name in cup.sample(LORE.party_names, len(LORE.party_names)):
            numbered = f"{name} {founding}" if founding > 1 else name
            if slugify(numbered) not in taken:
                return numbered
    raise AssertionError("the foundings never run out")


def _adventurers(number: int, level: int, cup: Cup, unlike: Iterable[Member]) -> tuple[Member, ...]:
    """Each has a given name of their own among them, and is of that level or one below it."""
    taken = {member.name for member in unlike}
    return tuple(
        Member(_full_name(given, taken, cup), cup.pick(LORE.callings), max(1, level + 1 - cup.throw(2)))
        for given in cup.sample(LORE.given_names, number)
    )


def _full_name(given: str, taken: set[str], cup: Cup) -> str:
    names = (f"{given} {byname}" for byname in cup.sample(LORE.bynames, 3))
    return next((name for name in names if name not in taken), given)
