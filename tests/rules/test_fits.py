from dataclasses import replace
from typing import get_args

import pytest

from biggerfish.rules import bestiary
from biggerfish.rules.cup import Cup
from biggerfish.rules.fits import Fit, best_fits
from biggerfish.rules.tables import Draft, Entry, Habitat, LivingRole, Niche, Table

WOLVES = Niche(former="Gray Wolves", role="predator")
UNICORN = Niche(former="Unicorn", role="prey", singular=True)


def creature(name, role="predator", **particulars):
    return Entry(low=0, high=0, name=name, role=role, number="1d4", **particulars)


def table(*creatures, name="Greenwood", habitat="forest", extinct=()):
    return Table(
        id=name.lower(),
        name=name,
        dice="1d20",
        extinction_die="1d20",
        entries=tuple(replace(entry, low=low, high=low) for low, entry in enumerate(creatures, 1)),
        habitat=habitat,
        extinct=extinct,
    )


def offered(here, niche, *neighbours, seed=0):
    return [fit.draft.name for fit in best_fits(here, niche, neighbours, Cup(seed))]


def ever_offered(here, niche, *neighbours):
    return {name for seed in range(15) for name in offered(here, niche, *neighbours, seed=seed)}


def test_a_newcomer_comes_with_two_alternatives():
    assert len(set(offered(table(), WOLVES))) == 3


def test_the_seed_decides_who_arrives():
    assert offered(table(), WOLVES, seed=1) == offered(table(), WOLVES, seed=1)
    assert len({offered(table(), WOLVES, seed=seed)[0] for seed in range(15)}) >= 3


def test_a_newcomer_is_near_its_predecessor_in_diet_and_threat():
    wolves = bestiary.find(WOLVES.former)
    for beast in map(bestiary.find, ever_offered(table(), WOLVES)):
        assert beast.diet[0] == wolves.diet[0]
        assert abs(beast.threat - wolves.threat) <= 1


def test_the_undead_give_way_to_the_undead():
    arrivals = ever_offered(table(habitat="dungeon"), Niche(former="Skeletons", role="predator"))
    assert {bestiary.find(name).kind for name in arrivals} == {"undead"}


def test_a_singular_creature_is_succeeded_by_one_predator_as_deadly():
    for seed in range(15):
        for fit in best_fits(table(), UNICORN, [], Cup(seed)):
            beast = bestiary.find(fit.draft.name)
            assert (fit.draft.role, fit.draft.number, fit.draft.singular) == ("predator", "1", True)
            assert fit.draft.name != beast.name
            assert beast.threat - bestiary.find("Unicorn").threat in (0, 1)


def test_an_unknown_singular_creature_is_taken_to_be_the_deadliest_there():
    niche = Niche(former="Old Grom", role="predator", singular=True)
    arrivals = ever_offered(table(creature("Wyverns")), niche)
    assert min(bestiary.find(name).threat for name in arrivals) >= bestiary.find("Wyverns").threat


def test_the_best_fit_next_door_comes_first_with_all_that_the_referee_wrote_of_it():
    pumas = creature("Pumas", aliases=("Ghost Cats",), link="Actor.a", defenses=("hostile",))
    crags = table(creature("Owls"), creature("Ibexes", "prey"), pumas, name="Crags")
    first, second, third = best_fits(table(), WOLVES, [crags], Cup(0))
    arriving = Draft(
        name="Pumas", number="1d4", role="predator", singular=False, aliases=("Ghost Cats",), link="Actor.a"
    )
    assert first == Fit(arriving, "neighbours", "Crags")
    assert (second.draft.name, third.source) == ("Owls", "bestiary")


def test_a_neighbour_that_the_bestiary_does_not_know_may_still_move_in():
    assert offered(table(), WOLVES, table(creature("Zorbs")))[0] == "Zorbs"


def test_a_singular_neighbour_stays_at_home():
    assert "Manticore" not in offered(table(), WOLVES, table(creature("Manticore", singular=True)))


def test_only_a_neighbour_as_deadly_succeeds_a_singular_creature():
    arrivals = offered(table(), UNICORN, table(creature("Foxes"), creature("Griffons")))
    assert arrivals[0] == "Griffon"
    assert "Fox" not in arrivals


def test_a_forest_never_gets_sharks_nor_the_sea_lions():
    sea, plain = table(creature("Sharks"), habitat="water"), table(creature("Lions"), habitat="grassland")
    assert "Sharks" not in ever_offered(table(), WOLVES, sea)
    assert "Lions" not in ever_offered(sea, Niche(former="Orcas", role="predator"), plain)


@pytest.mark.parametrize(
    ("gone", "next_door"),
    [
        ("Gray Wolves", "Wolves"),
        ("Mountain Lions", "Cougars"),
        ("Cat, Mountain Lion", "Pumas"),
        ("Orc Patrol", "Orcs"),
        ("Black Bears", "Bears"),
        ("Bears", "Brown Bears"),
        ("Zorbs", "zorb"),
    ],
)
def test_a_species_that_is_here_or_extinct_does_not_arrive_under_another_name(gone, next_door):
    niche, neighbour = Niche(former="Tigers", role="predator"), table(creature(next_door))
    assert offered(table(), niche, neighbour)[0] == next_door
    assert next_door not in offered(table(creature(gone)), niche, neighbour)
    assert next_door not in offered(table(extinct=(gone,)), niche, neighbour)


def test_a_rows_alias_keeps_that_species_out():
    assert "Mountain Lions" in ever_offered(table(), WOLVES)
    assert "Mountain Lions" not in ever_offered(table(creature("Ghost Cats", aliases=("Cougars",))), WOLVES)


def test_a_species_on_two_neighbouring_tables_is_offered_once():
    arrivals = offered(table(), WOLVES, table(creature("Pumas")), table(creature("Cougars")))
    assert [bestiary.species(name) for name in arrivals].count("mountain lion") == 1


@pytest.mark.parametrize("role", get_args(LivingRole))
@pytest.mark.parametrize("habitat", get_args(Habitat))
def test_one_row_gets_a_new_native_of_its_role_time_after_time(habitat, role):
    extinct = ["Zorbs"]
    for turn in range(30 if habitat in ("forest", "dungeon") else 15):
        here = table(habitat=habitat, extinct=tuple(extinct))
        beast = bestiary.find(offered(here, Niche(former=extinct[-1], role=role), seed=turn)[0])
        assert beast.name not in extinct
        assert beast.role == role
        assert habitat in beast.habitats
        extinct.append(beast.name)


def test_without_a_habitat_the_newcomer_comes_from_where_its_predecessor_lived():
    arrivals = ever_offered(table(habitat=None), Niche(former="Camels", role="prey"))
    assert all("desert" in bestiary.find(name).habitats for name in arrivals)


def test_nothing_fits_where_neither_the_victim_nor_the_habitat_is_known():
    assert offered(table(creature("Quibs"), habitat=None), Niche(former="Zorbs", role="prey")) == []


def test_nothing_fits_once_the_habitat_is_used_up():
    natives = tuple(beast.name for beast in bestiary.search(None, "predator", "forest"))
    assert offered(table(extinct=natives), WOLVES) == []
