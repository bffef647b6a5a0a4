"""The party's own doings in a dungeon: trips, visits, fights and clearings."""

from collections.abc import Iterator, Sequence

from biggerfish.narration.english import (
    counted,
    listed,
    measures,
    met,
    paragraph,
    plural,
    the,
    the_only,
    treasure,
)
from biggerfish.narration.rooms import described, title
from biggerfish.rules.delving import Fight
from biggerfish.rules.dungeons import Due, Dungeon, Room, Treasure
from biggerfish.rules.parties import Party
from biggerfish.rules.restocking import Restock
from biggerfish.rules.rival_checks import RivalCheck
from biggerfish.rules.tables import Entry

ROLLS: dict[Due, str] = {"restock": "restock roll", "rival_check": "rival check"}
_TOLLS = {
    None: "",
    "halved": ", less half of any monsters",
    "slain": ", less any monsters and their treasure, which rivals have seen to",
}
_MOST_TOLD = 10


def room_list(keys: Sequence[str]) -> str:
    if len(keys) > _MOST_TOLD:
        return f"rooms {', '.join(keys[:_MOST_TOLD])} and {len(keys) - _MOST_TOLD:,} more"
    return f"{'room' if len(keys) == 1 else 'rooms'} {listed(keys)}"


def town_trip(dungeon: Dungeon, modifier: int) -> str:
    return (
        f"The party leaves {dungeon.name} for town (trip {dungeon.trips}). When they return, cleared rooms "
        f"may have restocked, and unexplored ones are checked for rivals at +{modifier}."
    )


def visit(
    dungeon: Dungeon,
    room: Room,
    rolled: Restock | RivalCheck | None,
    party: Party | None,
    wary: Sequence[Entry],
) -> str:
    """`party` is the rivals who are in the room, and `wary` those of its monsters that have defences."""
    told = [rolled.summary if rolled else f"{title(room)} (no roll is due)"]
    if not rolled:
        if party and (presence := dungeon.rivals_in(room)):
            told.append(
                f"rivals are here{', in the middle of a fight' * presence.in_combat}: {described(party)}"
            )
        told += [sign.text for sign in room.signs[-2:]]
    if isinstance(rolled, Restock):
        told += _treasure([item for item in room.treasure if item not in rolled.treasure], "still here is")
    else:
        if room.monsters and not (rolled and (rolled.slain or rolled.in_combat)):
            told.append(f"the room holds {met(room.monsters)}")
        told += [*_occupants(room, wary), *_treasure(room.treasure, "its treasure is")]
    if not rolled and len(told) == 1:
        told.append("it holds no monsters")
    blamed = isinstance(rolled, RivalCheck) and rolled.cause
    return paragraph([*told, f"it is trapped: {room.trap}"] if room.trap and not blamed else told)


def aftermath(fight: Fight) -> Iterator[str]:
    room = fight.room
    if room.monsters:
        yield f"room {room.key} still holds {met(room.monsters)}"
    elif room.in_book:
        yield f"once nothing is left alive in room {room.key}, report it cleared"
    else:
        yield f"room {room.key} is clear"
    if fight.looted:
        yield f"the party takes {treasure(fight.looted)}"
    if fight.skipped:
        yield f"the room's {ROLLS[fight.skipped]} for this trip was skipped"


def clearing(dungeon: Dungeon, fights: Sequence[Fight], earlier: bool, singular: Sequence[Entry]) -> str:
    keys = [fight.room.key for fight in fights]
    told = [
        f"the party {'had already cleared' if earlier else 'has cleared'} {room_list(keys)} of {dungeon.name}"
    ]
    if looted := [item for fight in fights for item in fight.looted]:
        haul = treasure(looted) if len(looted) <= _MOST_TOLD else counted(len(looted), "treasures")
        told.append(f"they took {haul}")
    for due, roll in ROLLS.items():
        if skipped := [fight.room.key for fight in fights if fight.skipped == due]:
            told.append(f"this trip's {roll} was skipped in {room_list(skipped)}")
    if earlier and dungeon.trips:
        told.append(f"{'it is' if len(keys) == 1 else 'they are'} due a restock roll when next entered")
    for name in dict.fromkeys(the_only(creature.name) for creature in singular):
        told.append(
            f"{name} was the only one of its kind: if it died, report the kill so that its table knows"
        )
    return paragraph(told)


def _occupants(room: Room, wary: Sequence[Entry]) -> Iterator[str]:
    if room.in_book:
        yield f"see the book for what it holds{_TOLLS[room.book_monsters]}"
    for creature in wary:
        who = the_only(creature.name) if creature.singular else the(plural(creature.name))
        yield f"{who} {measures(creature.defenses, singular=creature.singular)}"


def _treasure(items: Sequence[Treasure], lead_in: str) -> Iterator[str]:
    for concealed, opening in ((False, lead_in), (True, "a search turns up")):
        if found := [item for item in items if item.concealed == concealed]:
            yield f"{opening} {treasure(found)}"
