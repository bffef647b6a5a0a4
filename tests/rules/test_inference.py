from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish.rules import bestiary, extinction, names
from biggerfish.rules.food_web import LONGEST_LIST
from biggerfish.rules.inference import infer, is_rival_party, lists_for
from biggerfish.rules.reshuffle import reshuffle
from biggerfish.rules.tables import INFERABLE, Companion, DraftEntry, DraftTable, Entry, Niche, Table

GREENWOOD = {
    "White-tailed Deer": "2d6",
    "Wild Turkey": "2d6",
    "Feral Hogs": "2d6",
    "Gray Wolves": "2d6",
    "Mountain Elk": "1d6",
    "Black Bears": "1d6",
    "Gray Foxes": "1d6",
    "Wood Bison": "1d4",
    "Wolverines": "1d4",
    "Owlbear": "1",
    "Unicorn": "1",
}


def row(name, **said):
    return DraftEntry(low=0, high=0, name=name, **said)


def draft(*rows, title="Somewhere", habitat=None):
    written = (row(one) if isinstance(one, str) else one for one in rows)
    entries = tuple(replace(one, low=low, high=low + one.high) for low, one in enumerate(written, 2))
    return DraftTable(name=title, dice=f"1d{len(rows)}+1", entries=entries, habitat=habitat)


def entries(*rows):
    return infer(draft(*rows))[0]


def table(*rows):
    return Table(id="t", name="T", dice="2d6", extinction_die="1d12", entries=entries(*rows))


@pytest.fixture
def greenwood():
    return table(*(row(name, number=number) for name, number in GREENWOOD.items()))


def test_names_and_numbers_are_enough_for_the_posts_example(greenwood):
    _, vacancy, moves = reshuffle(*extinction.eliminate(greenwood, greenwood.creatures["gray wolf"], 1))
    assert [(move.name, move.start, move.end) for move in moves] == [
        ("Wolverines", 10, 9),
        ("Mountain Elk", 6, 5),
    ]
    assert vacancy.low == 6


def test_a_known_creature_has_its_role_whatever_its_row():
    assert [entry.role for entry in entries("Tigers", "Glass Spiders", "Rabbits", "Moon Deer")] == [
        "predator",
        "predator",
        "prey",
        "prey",
    ]


def test_foxes_hunt_turkeys_and_not_bison(greenwood):
    assert greenwood.creatures["gray fox"].preys_on == ("Wild Turkey",)


def test_wolves_compete_with_big_cats_before_owls():
    wolves, *_ = entries("Wolves", "Owls", "Mountain Lions")
    assert wolves.competes_with[0] == "Mountain Lions"


def test_creatures_that_the_bestiary_knows_are_not_paired_for_being_adjacent():
    assert entries("Elephants", "Weasels", "Krakens")[1].preys_on == ()
    assert entries("Elephants", "Weasels", "Krakens")[1].competes_with == ()


def test_unknown_creatures_go_by_place():
    inferred = entries("Aaks", "Beeks", "Ceeks", "Deeks", "Eeks", "Feeks")
    assert [(entry.role, entry.preys_on, entry.competes_with) for entry in inferred] == [
        ("prey", (), ("Beeks",)),
        ("prey", (), ("Aaks",)),
        ("prey", (), ("Beeks",)),
        ("predator", ("Ceeks",), ("Eeks",)),
        ("predator", ("Ceeks",), ("Deeks",)),
        ("predator", ("Ceeks",), ("Eeks",)),
    ]


def test_a_known_predator_also_eats_the_unknown_prey_just_below_it():
    assert entries("Elk", "Zorbs", "Wolves")[2].preys_on == ("Elk", "Zorbs")


def test_a_grazer_that_the_referee_makes_a_predator_hunts_by_place():
    assert entries("Knights", "Elk", row("Rabbits", role="predator"))[2].preys_on == ("Elk",)


def test_what_the_referee_states_wins_an_empty_list_included():
    stated = row("Wolves", role="prey", number="7", singular=True, preys_on=("Owls",), competes_with=())
    wolves = entries("Elk", "Owls", stated)[2]
    assert [getattr(wolves, field) for field in INFERABLE] == [getattr(stated, field) for field in INFERABLE]
    assert wolves.inferred == ()


def test_exactly_the_fields_left_out_are_marked_as_inferred():
    (wolves,) = entries(row("Wolves", number="3", preys_on=(), inferred=("number",)))
    assert wolves.inferred == ("role", "singular", "competes_with")


def test_what_only_the_referee_can_say_is_kept():
    (elk,) = entries(row("Elk", protected=True, aliases=("Wapiti",), text="Elk, bugling", link="Actor.a"))
    assert (elk.protected, elk.aliases, elk.text, elk.link) == (True, ("Wapiti",), "Elk, bugling", "Actor.a")


def test_a_missing_number_comes_from_the_bestiary_or_from_the_grammar():
    inferred = entries("Kobolds", "Zorbs", "Old Grom", row("Wolf", singular=True))
    assert [entry.number for entry in inferred] == [bestiary.find("Kobolds").number, "1d6", "1", "1"]


def test_only_the_last_row_is_singular_for_appearing_alone(greenwood):
    assert [entry.name for entry in greenwood.entries if entry.singular] == ["Unicorn"]


@pytest.mark.parametrize(
    "last",
    [
        row("Unicorn"),
        row("Unicorn", number="1d2"),
        row("Unicorn", number="1", singular=False),
        row("Unicorn", number="1", companions=(Companion("Pixies"),)),
        row("Elk", number="1"),
        replace(row("Unicorn", number="1"), high=1),
    ],
    ids=["no number", "several", "denied", "companions", "another row", "two results"],
)
def test_the_last_row_is_not_singular_unless_it_is_plainly_the_only_one(last):
    assert not entries("Elk", last)[-1].singular


def test_a_species_on_several_rows_has_one_role():
    assert {e.role for e in entries("Zorbs", "Elk", "Owls", "Zorb") if e.species == "zorb"} == {"predator"}
    assert {e.role for e in entries(row("Wolf", role="prey"), "Wolves")} == {"prey"}


def test_a_list_written_on_one_row_serves_for_the_whole_species():
    inferred = entries(row("Wolves", preys_on=("Hares", "Wolf")), "Elk", "Hares", "Wolves")
    assert inferred[0].preys_on == inferred[3].preys_on == ("Hares",)


def test_a_row_without_a_name_is_vacant_and_keeps_its_niche():
    niche = Niche(former="Elk", role="prey")
    assert entries(replace(row(None), niche=niche)) == (
        Entry(low=2, high=2, name="", role="vacant", niche=niche),
    )


@pytest.mark.parametrize(
    ("name", "role"),
    [("NPC party", "rivals"), ("Nothing", "event"), ("No encounter", "event"), ("Rockfall", "event")],
)
def test_a_row_that_names_no_creature_stays_out_of_the_food_web(name, role):
    other, wolves = entries(row(name, number="1"), "Wolves")
    assert other == Entry(low=2, high=2, name=name, role=role, inferred=("role",))
    assert wolves.preys_on == ()


@pytest.mark.parametrize(
    "name", ["NPC Party (level 3)", "Rival adventurers", "Adventuring party", "Party, NPC", "Rivals"]
)
def test_other_adventurers_are_a_rival_party(name):
    assert is_rival_party(name)


@pytest.mark.parametrize("name", ["Orc war party", "Rival goblins", "Undead adventurers"])
def test_monsters_are_not_a_rival_party(name):
    assert not is_rival_party(name)


@pytest.mark.parametrize(
    ("written", "habitat"),
    [
        (draft(*GREENWOOD), "forest"),
        (draft("Goblins", "Giant Rats", "Skeletons", "Wolves", "Gray Ooze"), "dungeon"),
        (draft("Rats", "Camels", "Jackals"), "desert"),
        (draft("Zorbs", title="The Black Marshes"), "swamp"),
        (draft("Wolves", "Elk", title="Caves of the Old Wood"), "forest"),
        (draft("Camels", habitat="arctic"), "arctic"),
        (draft("Zorbs"), None),
    ],
)
def test_the_habitat_is_as_stated_or_else_as_the_title_and_the_creatures_suggest(written, habitat):
    assert infer(written)[1] == habitat


def test_a_singular_successor_gets_lists_of_its_own(greenwood):
    manticore = Entry(low=12, high=12, name="Manticore", role="predator", singular=True)
    preys_on, competes_with = lists_for(greenwood, manticore)
    assert "Mountain Elk" in preys_on
    assert competes_with[0] == "Owlbear"


def test_the_nearest_prey_below_is_found_however_far_down_a_huge_table_it_is():
    inferred = entries(*(f"Zorb {number}" for number in range(1000)))
    assert inferred[-1].preys_on == ("Zorb 499",)


ANY_NAME = st.sampled_from([beast.name for beast in bestiary.beasts()]) | st.text(min_size=1, max_size=12)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(ANY_NAME, min_size=1, max_size=25))
def test_inferred_lists_are_short_and_name_only_other_creatures_of_the_right_role(written):
    inferred = table(*written)
    for entry in inferred.creatures.values():
        for listed, role in ((entry.preys_on, "prey"), (entry.competes_with, entry.role)):
            others = {key for key, one in inferred.creatures.items() if one.role == role} - {entry.species}
            assert len(listed) == len(others & set(map(names.key, listed))) <= LONGEST_LIST
