"""The party has killed something."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from biggerfish.narration import delving as tell_room
from biggerfish.narration import ecology as tell
from biggerfish.narration.english import paragraph
from biggerfish.play import ecology, lairs, rooms
from biggerfish.play.world import Played, World
from biggerfish.rules import delving, matching, names
from biggerfish.rules.delving import Fight
from biggerfish.rules.extinction import Check
from biggerfish.rules.kills import Kill, Survivors
from biggerfish.rules.newcomers import Newcomer
from biggerfish.rules.tables import Draft, Entry, Table
from biggerfish.store import documents, journal

_A_FIGHT_LASTS = 12 * 60 * 60 * 1000


@dataclass(frozen=True, kw_only=True)
class Report:
    creature: str
    count: int | None = None
    table: str | None = None
    dungeon: str | None = None
    room: str | None = None
    looted: bool = True
    encounter: str | None = None
    roll: int | None = None
    defense: str | None = None
    replacement: Draft | None = None


@dataclass(frozen=True)
class Checked:
    """As much of a journalled kill as tells whether a later one is the same fight."""

    table: str | None
    creature: str
    aliases: tuple[str, ...]
    outcome: str
    newcomer: Newcomer | None


def kill(world: World, report: Report) -> Played[Kill]:
    table, place = rooms.whereabouts(world, report.table, report.dungeon, report.room)
    topic = f"fight:{report.encounter}" if report.encounter else None
    checked = _checked_in_this_fight(world, topic, table, report.creature) if topic and table else None
    victim = _victim(table, report, place) if table and not checked else None
    name = checked.creature if checked else victim.name if victim else report.creature
    aliases = checked.aliases if checked else table.aliases[name] if table and victim else ()
    fight = _fight(world, place, report, table, (report.creature, name, *aliases)) if place else None
    record = Kill(
        table=table.id if table else None,
        creature=name,
        aliases=aliases,
        count=report.count or (fight and sum(group.count for group in fight.slain)) or 1,
        outcome="already_checked" if checked else "unlisted",
        encounter=report.encounter,
        dungeon=place.dungeon.id if place else None,
        room=place.room.key if place else None,
        looted=fight.looted if fight else (),
    )
    if table and victim:
        check = ecology.check_extinction(
            world, table, victim, world.cup, report.roll, report.defense, report.replacement
        )
        record = _with_check(
            record, check, _survivors(world, table, victim) if check.fate == "eliminated" else ()
        )
        dungeons = {
            survivors.dungeon: world.dungeon(survivors.dungeon).name for survivors in record.survivors
        }
        told = [*tell.check(table, check, record.count), *tell.survivors(record, dungeons)]
    else:
        if table and not checked:
            record = replace(record, suggestions=tuple(matching.suggestions(name, table.aliases)))
        told = [tell.unchecked(table, record)]
    return Played(record, paragraph([*told, *(tell_room.aftermath(fight) if fight else ())]), topic)


def _checked_in_this_fight(world: World, topic: str, table: Table, reported: str) -> Checked | None:
    events = journal.on_topic(world.sql, world.key, topic, since=world.now - _A_FIGHT_LASTS)
    kills = [documents.decode(event.data, Checked) for event in events]
    rolled = {
        one.creature: one
        for one in kills
        if one.table == table.id and one.outcome not in ("unlisted", "already_checked")
    }
    if not rolled:
        return None
    known = {name: one.aliases for name, one in rolled.items()}
    # The fight's own dead come before a newcomer that has since taken their row and ends the same way.
    arrived = {names.key(one.newcomer.name) for one in kills if one.newcomer} - {names.key(reported)}
    others = {
        name: aliases for name, aliases in table.namesakes(reported).items() if names.key(name) not in arrived
    }
    return rolled.get(matching.match(reported, others | known) or "")


def _victim(table: Table, report: Report, place: rooms.Place | None) -> Entry | None:
    """A room can rule the listed creature out.

    The Goblins are not the Elder Goblin beside them, nor is a White Dragon's "Dragon" the Green one.
    """
    if not (monsters := place.room.monsters if place else ()):
        return matching.identify(table, report.creature, report.count or 1)
    meant = matching.victims(monsters, [report.creature], None)
    count = max(report.count or 1, sum(group.count for group in monsters if group.name in meant))
    victim = matching.identify(table, report.creature, count)
    if not (victim and any(meant)):
        return victim
    if victim.species in {names.key(group.name) for group in monsters if group.name not in meant}:
        return None
    called = {victim.name: table.aliases[victim.name]}
    named_in_full = matching.match(report.creature, called, by_ending=False)
    return victim if named_in_full or any(matching.match(name, called) for name in meant) else None


def _fight(
    world: World, place: rooms.Place, report: Report, table: Table | None, called: Sequence[str]
) -> Fight:
    victims = matching.victims(place.room.monsters, called, table)
    fight = delving.fight(place.room, place.dungeon, victims, report.count, report.looted)
    world.write_if_changed(place.stored, fight.room)
    return fight


def _survivors(world: World, table: Table, victim: Entry) -> tuple[Survivors, ...]:
    counts: Counter[tuple[str, str]] = Counter()
    for room, group, _ in lairs.housing(world, table, [victim]):
        counts[room.dungeon, room.key] += group.count
    return tuple(Survivors(dungeon, room, count) for (dungeon, room), count in counts.items())


def _with_check(record: Kill, check: Check, survivors: tuple[Survivors, ...]) -> Kill:
    arrival = check.arrival
    return replace(
        record,
        outcome=check.fate,
        die=check.die,
        roll=check.roll,
        defense=check.defense,
        last_of_kind=check.last_of_kind,
        survivors=survivors,
        moves=arrival.moves if arrival else (),
        newcomer=arrival.newcomer if arrival else None,
        alternatives=arrival.alternatives if arrival else (),
    )
