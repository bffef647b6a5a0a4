"""What a kill did to a table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from biggerfish.narration.delving import room_list
from biggerfish.narration.english import (
    counted,
    listed,
    measures,
    paragraph,
    plural,
    singular,
    some,
    the,
    the_only,
)
from biggerfish.rules import matching, names
from biggerfish.rules.coverage import label
from biggerfish.rules.extinction import MEASURES, Check
from biggerfish.rules.kills import Kill
from biggerfish.rules.newcomers import Arrival
from biggerfish.rules.reshuffle import Move
from biggerfish.rules.tables import Entry, Table

_WHY = {"predator": "short of prey", "competitor": "with less competition", "prey": "with less to fear"}
_MOST_TOLD = 6


def check(table: Table, check: Check, count: int | None) -> Iterator[str]:
    """`count` is None when the dead have been mentioned already."""
    victim = check.victim
    species = plural(victim.name)
    if check.fate == "eliminated":
        yield _death(table, check, count)
        if check.arrival:
            yield from _arrival(check.arrival)
        else:
            yield f"the row at {victim.low} stands empty until the table reshuffles between games"
        return
    if count:
        yield f"{counted(count, victim.name)} slain"
    if check.fate == "unchanged":
        yield f"{table.name} has more {species} ({_roll(check)})"
    else:
        yield from _defences(table, check)


def survivors(kill: Kill, dungeon_names: Mapping[str, str]) -> Iterator[str]:
    if not kill.survivors:
        return
    told, total = kill.survivors[:_MOST_TOLD], sum(group.count for group in kill.survivors)
    places = []
    for dungeon, groups in groupby(told, key=lambda group: group.dungeon):
        places.append(f"{room_list([group.room for group in groups])} of {dungeon_names[dungeon]}")
    if untold := len(kill.survivors) - len(told):
        places.append(counted(untold, "other rooms"))
    if kill.die is None:
        yield f"it is still listed in {listed(places)}: if that was the same one, take it out there"
    else:
        yield f"in {listed(places)}, {counted(total, kill.creature)} {'lives' if total == 1 else 'live'} on"


def unchecked(table: Table | None, kill: Kill) -> str:
    creature = names.without_token_suffix(kill.creature) if kill.outcome == "unlisted" else kill.creature
    dead, species = counted(kill.count, creature), plural(creature)
    if kill.outcome == "already_checked":
        return f"{dead} slain. This fight has already had its one roll for {species}."
    if table is None:
        return f"{dead} slain. No table is set for this place, so there is no roll."
    gone = matching.match(creature, dict.fromkeys(table.extinct, ()))
    why = "had already died out in" if gone else "are not on the table for"
    guess = f" Did you mean {' or '.join(kill.suggestions)}?" if kill.suggestions else ""
    return f"{dead} slain. {species} {why} {table.name}, so there is no roll.{guess}"


def arrivals(table: Table, settled: Sequence[Arrival]) -> str:
    if not settled:
        return f"{table.name} has no vacancy to fill."
    told = []
    for arrival in settled[:_MOST_TOLD]:
        gap = f"the loss of {the(arrival.former)}" if arrival.former else f"its vacancy at {arrival.low}"
        told += [f"{table.name} adjusts to {gap}", *_arrival(arrival)]
    if (untold := len(settled) - _MOST_TOLD) > 0:
        told.append(f"the same goes for {counted(untold, 'more vacancies')}")
    return paragraph(told)


def second_thoughts(table: Table, arrival: Arrival) -> str:
    return paragraph(
        [f"{table.name} is not to have {the(arrival.former or '')} after all", *_arrival(arrival)]
    )


def _death(table: Table, check: Check, count: int | None) -> str:
    victim = check.victim
    if victim.singular:
        return f"{the_only(victim.name)} is dead, and it was the only one in {table.name}"
    if not check.last_of_kind:
        scarcer = f"{plural(victim.name)} grow scarce in {table.name}"
        return f"{scarcer}, and lose their row at {label(victim.low, victim.high)} ({_roll(check)})"
    if count == 1:
        return f"that was the last {singular(victim.name)} in {table.name} ({_roll(check)})"
    return f"those were the last {plural(victim.name)} in {table.name} ({_roll(check)})"


def _defences(table: Table, check: Check) -> Iterator[str]:
    victim = check.victim
    if victim.singular:
        yield f"{the_only(victim.name)} is protected, so {table.name} has not seen the last of it"
    else:
        yield f"{the(plural(victim.name))} of {table.name} feel their numbers falling ({_roll(check)})"
    they = "it" if victim.singular else "they"
    if check.defense:
        measure = measures([check.defense], singular=victim.singular)
        yield f"{they} now {measure}" if check.defense.casefold() in MEASURES else f"{they} {measure}"
    else:
        yield f"as before, {they} {measures(victim.defenses, singular=victim.singular)}"


def _roll(check: Check) -> str:
    return f"{check.roll} on {check.die}, {_against(check.roll or 0, check.victim)}"


def _against(roll: int, victim: Entry) -> str:
    if roll > victim.high:
        return f"over {victim.high}"
    if roll < victim.low:
        return f"under {victim.low}, but they are protected" if victim.protected else f"under {victim.low}"
    if victim.low == victim.high:
        return "exactly their place"
    return f"within their {label(victim.low, victim.high)}"


def _arrival(arrival: Arrival) -> Iterator[str]:
    yield from _moves(arrival.moves)
    if not (newcomer := arrival.newcomer):
        yield f"nobody is ready to move in, so {arrival.low} is vacant: name a newcomer to fill it"
        return
    origin = f" from {newcomer.origin}" if newcomer.origin else ""
    if arrival.singular:
        yield f"there is always a bigger fish: {some(newcomer.name)} takes its place at {newcomer.low}"
    else:
        yield f"{plural(newcomer.name)} arrive{origin} to fill the gap at {newcomer.low}"


def _moves(moves: Sequence[Move]) -> Iterator[str]:
    for reason, alike in groupby(moves, key=lambda move: move.reason):
        movers = list(alike)
        told = [_move(move) for move in movers[:_MOST_TOLD]]
        if len(movers) > len(told):
            told.append(f"{len(movers) - len(told)} more likewise")
        yield f"{_WHY[reason]}, {listed(told)}"


def _move(move: Move) -> str:
    who = f"{the(singular(move.name))} moves" if move.alone else f"{the(plural(move.name))} move"
    return f"{who} from {move.start} to {move.end}"
