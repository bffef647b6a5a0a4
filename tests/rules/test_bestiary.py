from collections import Counter
from typing import get_args

import pytest

from biggerfish.rules import appetites, bestiary, dice, names
from biggerfish.rules.tables import Habitat, LivingRole

FOODS = {
    *appetites.EATEN_AS.values(),
    *("grass", "leaves", "seeds", "fruit", "roots", "wood", "nectar", "algae", "plankton"),
    *("scraps", "carrion", "blood", "bread", "loot", "metal", "stone", "life", "magic"),
}
KINDS = {*appetites.EATEN_AS, "giant", "dragon", "undead", "spirit", "construct", "ooze", "plant"}


def name_of(beast):
    return beast and beast.name


def test_there_are_at_least_300_creatures():
    assert len(bestiary.beasts()) >= 300


@pytest.mark.parametrize("role", get_args(LivingRole))
@pytest.mark.parametrize("habitat", get_args(Habitat))
def test_every_habitat_has_plenty_of_each_role(habitat, role):
    assert len(bestiary.search(None, role, habitat)) >= (30 if habitat in ("forest", "dungeon") else 15)


def test_every_row_uses_only_the_documented_words():
    for beast in bestiary.beasts():
        assert beast.role in get_args(LivingRole), beast
        assert beast.kind in KINDS, beast
        assert beast.size in bestiary.SIZES, beast
        assert beast.threat in range(11), beast
        assert beast.rarity in bestiary.RARITIES, beast
        assert set() < set(beast.habitats) <= set(get_args(Habitat)), beast
        assert set() < set(beast.diet) <= FOODS, beast
        assert str(dice.parse_count(beast.number)) == beast.number, beast


def test_no_name_or_noun_belongs_to_two_creatures():
    keys = Counter(key for beast in bestiary.beasts() for key in beast.keys)
    nouns = Counter(names.key(noun) for beast in bestiary.beasts() for noun in beast.stands_for)
    assert [key for key, uses in (keys | nouns).items() if uses > 1] == []


@pytest.mark.parametrize(
    ("written", "found"),
    [
        ("grey wolf", "Gray Wolves"),
        ("Cougar", "Mountain Lions"),
        ("Rat, Giant", "Giant Rats"),
        ("Cat, Mountain Lion", "Mountain Lions"),
        ("Lycanthrope, Wererat", "Wererats"),
        ("Snake, Pit Viper", "Vipers"),
        ("Moth, Tiger", None),
        ("Glass Spiders", None),
        ("Bears", None),
    ],
)
def test_a_creature_is_found_by_name_by_alias_or_as_an_index_lists_it(written, found):
    assert name_of(bestiary.find(written)) == found


@pytest.mark.parametrize(
    ("written", "resembled"),
    [
        ("Glass Spiders", "Giant Spiders"),
        ("Bears", "Black Bears"),
        ("Starving Dire Wolves", "Dire Wolves"),
        ("Moth, Tiger", "Giant Moths"),
        ("Goblin Raiding Party", "Goblins"),
        ("Goblins riding wolves", "Goblins"),
        ("Swarm of Spiders", "Giant Spiders"),
        ("Ogre (asleep)", "Ogres"),
        ("Skeleton 3", "Skeletons"),
        ("Zombies, newly risen", "Zombies"),
        ("Rat Catchers", None),
        ("Zorbs", None),
    ],
)
def test_an_unknown_creature_takes_after_its_head_noun(written, resembled):
    assert name_of(bestiary.resembling(written)) == resembled


def test_a_species_is_the_same_under_any_name_and_no_other_is():
    assert bestiary.species("Pack of Wolves") == bestiary.species("Timber Wolf") == "gray wolf"
    assert bestiary.species("Glass Wolves") == "glass wolf"
    assert bestiary.species("Pack of Zorbs") != bestiary.species("Pack of Quibs")


def test_a_search_finds_parts_of_names_and_puts_the_exact_one_first():
    first, *rest = (beast.name for beast in bestiary.search("wolf", None, None))
    assert first == "Gray Wolves"
    assert {"Dire Wolves", "Werewolves"} <= set(rest)
    assert rest == sorted(rest)


def test_a_search_is_narrowed_by_role_and_habitat():
    assert [beast.name for beast in bestiary.search("seal", "predator", "arctic")] == ["Leopard Seals"]
    assert bestiary.search("shark", None, "forest") == []


def test_unknown_creatures_rank_between_the_common_and_the_rare():
    ranked = sorted(["Unicorn", "Zorbs", "Owlbear", "Rats", "Moose"], key=bestiary.rarity_rank)
    assert ranked == ["Rats", "Moose", "Zorbs", "Owlbear", "Unicorn"]
