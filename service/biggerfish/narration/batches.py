"""Many rooms' rolls in one paragraph, and why a room was left out."""

from collections.abc import Mapping, Sequence

from biggerfish.narration.delving import ROLLS, room_list
from biggerfish.narration.english import counted, paragraph
from biggerfish.rules.dungeons import Due, Dungeon, Room
from biggerfish.rules.restocking import Restock
from biggerfish.rules.rival_checks import RivalCheck

_TOLD_IN_FULL = 3
_HEADINGS = {
    "monster": "monsters have moved into",
    "monster_and_treasure": "monsters with treasure have moved into",
    "treasure": "treasure lies unguarded in",
    "concealed_treasure": "treasure is concealed in",
    "empty": "nothing has moved into",
    "rival_party": "a rival party is in",
    "evidence_monsters_slain": "rivals have slain any monsters in",
    "dead_adventurers_monsters_halved": "rivals died halving any monsters in",
    "dead_adventurers": "dead adventurers lie in",
    "evidence": "rivals have left signs in",
    "no_change": "nothing has changed in",
}


def summary(
    dungeon: Dungeon, kind: Due, results: Sequence[Restock] | Sequence[RivalCheck], skipped: Mapping[str, str]
) -> str:
    if not results and not skipped:
        return paragraph([f"no room of {dungeon.name} is due a {ROLLS[kind]}: {_why_none(dungeon, kind)}"])
    if len(results) <= _TOLD_IN_FULL:
        told = [result.summary for result in results]
    else:
        told = [f"{counted(len(results), ROLLS[kind])} in {dungeon.name}"]
        for outcome, heading in _HEADINGS.items():
            if keys := [result.room for result in results if result.result == outcome]:
                told.append(f"{heading} {room_list(keys)}")
    for reason in list(dict.fromkeys(skipped.values()))[:_TOLD_IN_FULL]:
        told.append(f"no roll for {room_list([key for key in skipped if skipped[key] == reason])}: {reason}")
    return paragraph(told)


def why_skipped(dungeon: Dungeon, room: Room, kind: Due, level: int | None, force: bool) -> str | None:
    if level is not None and room.level != level:
        return f"not on level {level}"
    if room.awaits != kind:
        if kind == "rival_check":
            return "already explored"
        return {
            "unexplored": "not yet explored",
            "occupied": "occupied",
            "cleared": "exempt from restocking",
        }[room.state]
    if force or dungeon.due(room):
        return None
    return "already settled on this trip" if dungeon.trips else "nothing is due before the first town trip"


def _why_none(dungeon: Dungeon, kind: Due) -> str:
    if not dungeon.trips:
        return "the party has not yet been to town"
    if not dungeon.keyed and kind == "rival_check":
        return "its rooms are in their book, so name the ones to check"
    state = "cleared" if kind == "restock" else "unexplored"
    return f"no {state} room is left to roll on this trip"
