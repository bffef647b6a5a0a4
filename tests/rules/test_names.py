import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish.rules import bestiary, names

ONE_AND_MANY = [
    ("Gray Wolf", "Gray Wolves"),
    ("White-tailed Deer", "White-tailed Deer"),
    ("Harpy", "Harpies"),
    ("Zombie", "Zombies"),
    ("Lizard Man", "Lizard Men"),
    ("Lizardfolk", "Lizardfolk"),
    ("Shaman", "Shamans"),
    ("Cyclops", "Cyclopes"),
    ("Naga", "Nagas"),
    ("Giant Mosquito", "Giant Mosquitoes"),
    ("Triceratops", "Triceratops"),
    ("Swarm of Bats", "Swarms of Bats"),
    ("Man-at-Arms", "Men-at-Arms"),
    ("Ogre (asleep)", "Ogres (asleep)"),
]


@pytest.mark.parametrize(("one", "many"), ONE_AND_MANY)
def test_a_name_has_a_singular_and_a_plural_whichever_is_given(one, many):
    assert names.singular(many) == names.singular(one) == one
    assert names.plural(one) == names.plural(many) == many


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *ONE_AND_MANY,
        ("GREY WOLF", "gray wolves"),
        ("Wolf, Gray", "The Gray Wolves"),
        ("Doppelgänger", "Doppelgangers"),
        ("Will-o’-Wisp", "will o' wisps"),
        ("Octopi", "Octopuses"),
        ("Medusae", "Medusas"),
        ("Djinni", "Djinns"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert names.key(one) == names.key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("Rat", "Giant Rat"), ("Type 1", "Type 2"), ("狼", "熊"), ("?", "???")]
)
def test_different_names_keep_different_keys(one, other):
    assert names.key(one) != names.key(other)


@pytest.mark.parametrize("token", ["Goblin 3", "Goblin (2)", "Goblin #2", "Goblin#12", "Goblin"])
def test_a_token_suffix_is_no_part_of_the_name(token):
    assert names.without_token_suffix(token) == "Goblin"


def test_the_head_noun_says_what_a_creature_is():
    assert names.head_noun("Glass Spiders 2") == names.head_noun("Spider, Glass") == "spider"


def test_a_name_in_index_order_is_spoken_the_right_way_round():
    assert names.plural("Rat, Giant") == "Giant Rats"


def test_every_name_in_the_bestiary_keeps_its_key_in_either_number():
    for beast in bestiary.beasts():
        for name in (beast.name, *beast.aliases):
            assert names.key(names.singular(name)) == names.key(names.plural(name)) == names.key(name)


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1, max_size=40))
def test_no_name_is_inflected_into_nothing(name):
    assert names.plural(name)
    assert names.without_token_suffix(name)
