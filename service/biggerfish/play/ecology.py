"""What a death does to a table: the extinction check, the reshuffle and the newcomer."""

from dataclasses import dataclass, replace

from biggerfish.errors import Invalid, blaming
from biggerfish.narration import ecology as tell
from biggerfish.play.world import Played, World
from biggerfish.rules import dice, extinction, matching, newcomers
from biggerfish.rules.cup import Cup
from biggerfish.rules.extinction import Check
from biggerfish.rules.newcomers import Arrival, Newcomer
from biggerfish.rules.reshuffle import Move
from biggerfish.rules.tables import Draft, Entry, Table


@dataclass(frozen=True)
class Arrivals:
    table: str
    arrivals: list[Arrival]

    @property
    def moves(self) -> list[Move]:
        return [move for arrival in self.arrivals for move in arrival.moves]

    @property
    def newcomer(self) -> Newcomer | None:
        return self.arrivals[-1].newcomer if self.arrivals else None


def check_extinction(
    world: World,
    table: Table,
    victim: Entry,
    cup: Cup,
    roll: int | None = None,
    defense: str | None = None,
    replacement: Draft | None = None,
) -> Check:
    with blaming("/roll"):
        roll = None if victim.singular else dice.parse(table.extinction_die).roll_unless(roll, cup)
    check = Check(
        victim, extinction.fate(victim, roll), None if victim.singular else table.extinction_die, roll
    )
    if check.fate == "defensive" and (defense := defense or extinction.next_measure(victim, cup)):
        world.write_if_changed(table, extinction.defend(table, victim, defense))
        return replace(check, defense=defense)
    if check.fate == "eliminated":
        emptied, vacancy = extinction.eliminate(table, victim, world.event)
        emptied = world.write(table, emptied)
        at_once = replacement or world.campaign.house_rules.reshuffle == "at_once"
        arrival = _settle(world, emptied, vacancy, replacement, cup) if at_once else None
        return replace(check, last_of_kind=victim.species not in emptied.creatures, arrival=arrival)
    return check


def arrive(
    world: World,
    table: str | None = None,
    at: int | None = None,
    newcomer: Draft | None = None,
    instead_of: str | None = None,
) -> Played[Arrivals]:
    """Settle one vacancy, or all of a table's."""
    region = world.table_in_play(table)
    if instead_of:
        return _second_thoughts(world, region, instead_of, at, newcomer)
    if at is None and newcomer is None:
        waiting = {vacancy.low for vacancy in region.waiting}
        stood_empty = [one.low for one in region.entries if one.role == "vacant" and one.low not in waiting]
        arrivals = [_settle_at(world, region.id, low, None) for low in stood_empty]
        arrivals += reshuffle_waiting(world, region.id)
    else:
        arrivals = [_settle_at(world, region.id, at, newcomer)]
    return Played(Arrivals(region.id, arrivals), tell.arrivals(region, arrivals))


def reshuffle_waiting(world: World, table_id: str) -> list[Arrival]:
    """The reshuffles that were left for between games, in order of death."""
    arrivals = []
    while waiting := (table := world.table(table_id)).waiting:
        arrivals.append(_settle(world, table, waiting[0], None, world.cup))
    return arrivals


def _settle(world: World, table: Table, vacancy: Entry, newcomer: Draft | None, cup: Cup) -> Arrival:
    neighbours = [world.table(neighbour) for neighbour in table.neighbours]
    settled, arrival = newcomers.settle(table, vacancy, newcomer, neighbours, cup.fork(table.id, vacancy.low))
    world.write_if_changed(table, settled)
    return arrival


def _settle_at(world: World, table_id: str, at: int | None, newcomer: Draft | None) -> Arrival:
    table = world.table(table_id)
    return _settle(world, table, _vacancy(table, at), newcomer, world.cup)


def _vacancy(table: Table, at: int | None) -> Entry:
    vacancies = [entry for entry in table.entries if entry.role == "vacant"]
    wanted = vacancies if at is None else [entry for entry in vacancies if entry.low <= at <= entry.high]
    if len(wanted) == 1:
        return wanted[0]
    if not vacancies:
        raise Invalid(f"{table.name} has no vacancy.", "/at")
    places = ", ".join(str(vacancy.low) for vacancy in vacancies)
    raise Invalid(f"Say which vacancy to fill. {table.name} is vacant at {places}.", "/at")


def _second_thoughts(
    world: World, table: Table, instead_of: str, at: int | None, newcomer: Draft | None
) -> Played[Arrivals]:
    """A creature gives its row to another. It has not died out, and nobody moves."""
    leaving = matching.identify(table, instead_of)
    if leaving and at is not None and (row := table.at(at)) and row.species == leaving.species:
        leaving = row
    if leaving is None:
        raise Invalid(f'"{instead_of}" is not on {table.name} any more.', "/instead_of")
    niche = replace(extinction.niche_of(leaving, world.event), reshuffled=True)
    vacancy = Entry.vacant(leaving.low, leaving.high, niche)
    arrival = _settle(world, world.write(table, table.with_entry(vacancy)), vacancy, newcomer, world.cup)
    return Played(Arrivals(table.id, [arrival]), tell.second_thoughts(table, arrival))
