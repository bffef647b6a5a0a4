"""The roll after a kill: were those the last of their kind?"""

from dataclasses import dataclass, replace
from typing import Literal

from biggerfish import limits
from biggerfish.rules import dice, tallies
from biggerfish.rules.cup import Cup
from biggerfish.rules.newcomers import Arrival
from biggerfish.rules.tables import Entry, Niche, Table

Fate = Literal["eliminated", "defensive", "unchanged"]

MEASURES = ("hostile", "reinforcements", "hunting")


@dataclass(frozen=True)
class Check:
    """An extinction check and all that followed. An elimination has no `arrival` until it is reshuffled."""

    victim: Entry
    fate: Fate
    die: str | None
    roll: int | None
    defense: str | None = None
    last_of_kind: bool = False
    arrival: Arrival | None = None


def die_for(table_dice: dice.Dice) -> str:
    """The smallest usual die that reaches the table's highest result."""
    if str(table_dice) == "d66":
        return "d66"
    reach = min(table_dice.highest, limits.FACES)
    return f"1d{next((faces for faces in dice.USUAL_FACES if faces >= reach), reach)}"


def fate(victim: Entry, roll: int | None) -> Fate:
    """A singular creature is the only one, and so has no roll."""
    if roll is None or roll < victim.low:
        return "defensive" if victim.protected else "eliminated"
    return "defensive" if roll <= victim.high else "unchanged"


def odds(table: Table, entry: Entry) -> float:
    """The chance that one fight empties this row."""
    if entry.protected or table.creatures.get(entry.species) is not entry:
        return 0.0
    die = dice.parse(table.extinction_die)
    return 1.0 if entry.singular else die.chance_between(die.lowest, entry.low - 1)


def next_measure(victim: Entry, cup: Cup) -> str | None:
    open_to_it = [measure for measure in MEASURES if measure != "hunting" or victim.role == "predator"]
    untried = [measure for measure in open_to_it if measure not in victim.defenses]
    return cup.pick(untried) if untried else None


def defend(table: Table, victim: Entry, measure: str) -> Table:
    """A measure stays with the species, on every row that it has."""
    return table.with_entries(
        replace(entry, defenses=(*entry.defenses, measure)[-limits.ITEMS :])
        if entry.alive and entry.species == victim.species and measure not in entry.defenses
        else entry
        for entry in table.entries
    )


def niche_of(creature: Entry, event: int) -> Niche:
    return Niche(
        former=creature.name,
        role="prey" if creature.role == "prey" else "predator",
        singular=creature.singular,
        number=creature.number or "1",
        preys_on=creature.preys_on,
        competes_with=creature.competes_with,
        emptied=event,
        reshuffled=False,
    )


def eliminate(table: Table, victim: Entry, event: int) -> tuple[Table, Entry]:
    """The victim's row becomes the vacancy."""
    vacancy = Entry.vacant(victim.low, victim.high, niche_of(victim, event))
    table = table.with_entry(vacancy)
    if victim.species not in table.creatures:
        table = replace(table, extinct=tallies.latest((*table.extinct, victim.name)))
    return table, vacancy
