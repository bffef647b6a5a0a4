"""What rival adventurers have done in the rooms that the party has not reached."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from biggerfish.errors import Conflict
from biggerfish.rules import dice
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Group, Presence, Room, Sign, Treasure
from biggerfish.rules.lairs import Spot
from biggerfish.rules.lore import Teller
from biggerfish.rules.parties import Member, Party

Result = Literal[
    "no_change", "evidence", "dead_adventurers", "dead_adventurers_monsters_halved",
    "evidence_monsters_slain", "rival_party",
]  # fmt: skip

SIGNS_KEPT = 5
_PERCENTILE = dice.parse("d%")
_RESULTS_UP_TO: dict[int, Result] = {
    80: "no_change",
    90: "evidence",
    100: "dead_adventurers",
    110: "dead_adventurers_monsters_halved",
    120: "evidence_monsters_slain",
}


@dataclass(frozen=True)
class Cause:
    """What killed the dead adventurers: a room's trap or its monsters, by name."""

    kind: Literal["trap", "monsters", "unknown"]
    room: str | None = None
    name: str | None = None


@dataclass(frozen=True)
class RivalCheck:
    room: str
    roll: int
    modifier: int
    total: int
    result: Result
    party: str | None = None
    dead: tuple[Member, ...] = ()
    cause: Cause | None = None
    in_combat: bool = False
    slain: tuple[Group, ...] = ()
    looted: tuple[Treasure, ...] = ()
    sign: str | None = None
    summary: str = ""


def modifier(trips: int, step: int, cap: int | None) -> int:
    return trips * step if cap is None else min(trips * step, cap)


def result_of(total: int) -> Result:
    return next((result for highest, result in _RESULTS_UP_TO.items() if total <= highest), "rival_party")


def odds(modifier: int) -> dict[str, float]:
    ways = Counter(result_of(roll + modifier) for roll in _PERCENTILE.ways)
    results: list[Result] = [*_RESULTS_UP_TO.values(), "rival_party"]
    return {result: ways[result] / ways.total() for result in results}


def check(
    room: Room,
    *,
    trip: int,
    modifier: int,
    cup: Cup,
    roll: int | None,
    parties: Callable[[], Sequence[Party]],
    nearest: Callable[[Room], Spot | None],
) -> tuple[Room, RivalCheck, Party | None]:
    """Roll for one unexplored room: the room afterwards, what happened, and the party that did it."""
    roll = _PERCENTILE.roll_unless(roll, cup.fork("rival check"))
    found = RivalCheck(room.key, roll, modifier, roll + modifier, result_of(roll + modifier))
    if found.result == "no_change":
        return room, found, None
    party = _one_of(parties(), cup.fork("party"))
    found = replace(found, party=party.id)
    teller = Teller(cup, turn=room.position + trip)
    match found.result:
        case "evidence":
            found = _evidence(found, party, teller)
        case "dead_adventurers":
            found = _bodies(found, room, party, nearest, teller)
        case "dead_adventurers_monsters_halved":
            found = _bodies(found, room, party, nearest, teller)
            room, found = _halve(room, found)
        case "evidence_monsters_slain":
            room, found = _slay_and_loot(room, _evidence(found, party, teller))
        case "rival_party":
            room, found = _fight(room, found, cup)
            room = replace(room, presence=Presence(party.id, trip, found.in_combat))
    if found.sign:
        room = replace(room, signs=(*room.signs, Sign(found.sign, party.id, trip))[-SIGNS_KEPT:])
    return room, found, party.lost(found.dead).took([item.description for item in found.looted])


def _one_of(active: Sequence[Party], cup: Cup) -> Party:
    if not active:
        raise Conflict("The roster of rivals is full and none of them is active. Make one active again.")
    return cup.pick(active)


def _evidence(found: RivalCheck, party: Party, teller: Teller) -> RivalCheck:
    return replace(found, sign=teller.evidence(party.spoken, [member.name for member in party.members]))


def _bodies(
    found: RivalCheck, room: Room, party: Party, nearest: Callable[[Room], Spot | None], teller: Teller
) -> RivalCheck:
    cup = teller.cup.fork("the dead")
    number = 1 if cup.throw(6) <= 3 else dice.parse("1d4+1").roll(cup)
    if room.trap:
        cause = Cause("trap", room.key, room.trap)
    elif lair := nearest(room):
        cause = Cause("monsters", lair.key, lair.monsters)
    else:
        cause = Cause("unknown")
    sign = teller.bodies(party.spoken, number, room.trap)
    return replace(found, dead=party.followers(number, cup), cause=cause, sign=sign)


def survivors(monsters: Iterable[Group]) -> tuple[Group, ...]:
    """Who is left when monsters are halved: each group is rounded up, so a lone monster lives."""
    return tuple(Group(group.name, group.count - group.count // 2) for group in monsters)


def _halve(room: Room, found: RivalCheck) -> tuple[Room, RivalCheck]:
    slain = tuple(Group(group.name, group.count // 2) for group in room.monsters if group.count > 1)
    if room.in_book:
        room = replace(room, book_monsters=room.book_monsters or "halved")
    return replace(room, monsters=survivors(room.monsters)), replace(found, slain=slain)


def _slay_and_loot(room: Room, found: RivalCheck) -> tuple[Room, RivalCheck]:
    """Rivals loot only where they slew monsters, and never find what is concealed."""
    if room.in_book:
        room = replace(room, book_monsters="slain")
    if not room.monsters:
        return room, found
    sacked = replace(room, monsters=(), treasure=room.concealed_treasure)
    return sacked, replace(found, slain=room.monsters, looted=room.open_treasure)


def _fight(room: Room, found: RivalCheck, cup: Cup) -> tuple[Room, RivalCheck]:
    if cup.fork("fight").throw(2) == 1:
        return _slay_and_loot(room, found)
    return room, replace(
        found, in_combat=bool(room.monsters or (room.in_book and room.book_monsters != "slain"))
    )
