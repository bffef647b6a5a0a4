"""What a restock or a rival check found, in words that a referee can read out."""

from collections.abc import Iterator

from biggerfish.narration import english
from biggerfish.rules.dungeons import Group, Room
from biggerfish.rules.parties import Attitude, Member, Party
from biggerfish.rules.restocking import UNKNOWN_MONSTER, Restock
from biggerfish.rules.rival_checks import Cause, RivalCheck, survivors

_RESTOCKS = {
    "monster": "a monster",
    "monster_and_treasure": "a monster and treasure",
    "empty": "empty",
    "concealed_treasure": "empty, but for concealed treasure",
    "treasure": "unguarded treasure",
}
_RIVAL_CHECKS = {
    "no_change": "no change on 80 or less",
    "evidence": "evidence on 81-90",
    "dead_adventurers": "dead adventurers on 91-100",
    "dead_adventurers_monsters_halved": "dead adventurers and monsters halved on 101-110",
    "evidence_monsters_slain": "evidence and monsters slain on 111-120",
    "rival_party": "a rival party on 121 or more",
}
_ATTITUDES: dict[Attitude, str] = {
    "murderous": "would murder the party for its gear",
    "hostile": "are hostile to the party",
    "wary": "are wary of the party",
    "open": "are open to talking",
    "friendly": "are friendly to the party",
}


def title(room: Room) -> str:
    return f"Room {room.key}, {room.name}" if room.name else f"Room {room.key}"


def restocked(result: Restock, room: Room) -> str:
    opening = f"{title(room)} (restock roll {result.roll}: {_RESTOCKS[result.result]})"
    return english.paragraph([opening, *_arrivals(result)])


def checked(result: RivalCheck, room_before: Room, party: Party | None) -> str:
    roll = f"{result.roll} + {result.modifier} = {result.total}" if result.modifier else result.total
    opening = f"{title(room_before)} (rival check {roll}: {_RIVAL_CHECKS[result.result]})"
    return english.paragraph(
        [opening, *(_rivals_work(result, room_before, party) if party else ["no rivals came"])]
    )


def described(party: Party) -> str:
    """A noun phrase: "the Gilded Lantern, 6 lawful adventurers led by Odo Marsh (level 3 thief), who ..."."""
    attitude = _ATTITUDES[party.attitude]
    if not party.members:
        return f"{party.spoken}, {party.alignment} adventurers who {attitude}"
    if len(party.members) == 1:
        return f"{party.spoken}, now only {_member(party.members[0])}, {party.alignment} and {party.attitude}"
    size = f"{len(party.members)} {party.alignment} adventurers"
    return f"{party.spoken}, {size} led by {_member(party.members[0])}, who {attitude}"


def _arrivals(result: Restock) -> Iterator[str]:
    if result.monsters == (UNKNOWN_MONSTER,):
        yield "a monster has moved in. No table has one to send here, so it is yours to name"
    elif result.monsters:
        yield f"{english.met(result.monsters)} {'has' if _alone(result.monsters) else 'have'} moved in"
        if result.defenses:
            first = result.monsters[0]
            who = english.the(english.uncounted(first.count, first.name))
            yield f"{who} {english.measures(result.defenses, singular=first.count == 1)}"
    else:
        yield "nothing has moved in"
    for item in result.treasure:
        yield f"{'a search turns up' if item.concealed else 'the treasure is'} {item.description}"
    if "treasure" in result.result and not result.treasure:
        yield "the treasure that was here already is all there is"
    if result.note:
        yield f"house table: {result.note}"


def _rivals_work(result: RivalCheck, room: Room, party: Party) -> Iterator[str]:
    if result.sign:
        yield result.sign
    if result.cause:
        dead = english.listed(map(_member, result.dead))
        yield f"{'the victim is' if len(result.dead) == 1 else 'the victims are'} {dead}"
        yield _cause(result.cause, room)
    match result.result:
        case "dead_adventurers_monsters_halved" | "evidence_monsters_slain" if _deserted(room):
            yield "there were no monsters here for them to fight"
        case "dead_adventurers_monsters_halved":
            yield from _halved(result, room)
        case "evidence_monsters_slain":
            yield from _sacked(result, room)
        case "rival_party":
            yield f"rivals are here: {described(party)}"
            yield from _fighting(room) if result.in_combat else _sacked(result, room)


def _cause(cause: Cause, room: Room) -> str:
    if cause.kind == "trap":
        return f"this room's trap is to blame: {cause.name}"
    culprit = f"{english.the(cause.name)} in room {cause.room}" if cause.name else None
    if room.in_book:
        otherwise = culprit or "the nearest monsters in other rooms"
        return f"if this room is trapped, the wounds are a clue to how; if not, blame {otherwise}"
    return f"the wounds are the work of {culprit}" if culprit else "the cause of death is a mystery"


def _halved(result: RivalCheck, room: Room) -> Iterator[str]:
    if result.slain:
        left = english.groups(survivors(room.monsters))
        yield f"the rivals slew {english.groups(result.slain)} here, leaving {left}"
    elif room.monsters:
        loners = english.listed(english.the(english.uncounted(1, group.name)) for group in room.monsters)
        yield f"{loners} here survived the rivals' visit"
    if _book_may_hold_monsters(room):
        yield f"{_books_monsters(room)} are halved"


def _sacked(result: RivalCheck, room: Room) -> Iterator[str]:
    if result.slain:
        loot = f", and taken {english.treasure(result.looted)}" if result.looted else ""
        yield f"the rivals have slain {english.met(result.slain)}{loot}"
    if _book_may_hold_monsters(room):
        yield f"{_books_monsters(room)} have been slain, and their treasure looted"


def _fighting(room: Room) -> Iterator[str]:
    if room.monsters:
        yield f"they are in the middle of a fight with {english.met(room.monsters)}"
    if _book_may_hold_monsters(room):
        yield f"{_books_monsters(room)} are fighting them"


def _books_monsters(room: Room) -> str:
    return "any other monsters here" if room.monsters else "any monsters here"


def _member(member: Member) -> str:
    return f"{member.name} (level {member.level} {member.calling})"


def _deserted(room: Room) -> bool:
    return not (room.monsters or _book_may_hold_monsters(room))


def _book_may_hold_monsters(room: Room) -> bool:
    return room.in_book and room.book_monsters != "slain"


def _alone(groups: tuple[Group, ...]) -> bool:
    return sum(group.count for group in groups) == 1
