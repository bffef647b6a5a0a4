import pytest

from biggerfish.rules.matching import match, suggestions

KNOWN = {
    "Gray Wolves": (),
    "Black Bears": (),
    "Giant Rats": (),
    "Goblins": ("Gobbos",),
    "Cat, Mountain Lion": (),
    "Wererats": (),
    "Glass Spiders": (),
}


@pytest.mark.parametrize(
    ("reported", "species"),
    [
        ("Gray Wolves", "Gray Wolves"),
        ("grey wolf", "Gray Wolves"),
        ("Wolf, Gray", "Gray Wolves"),
        ("Góblin", "Goblins"),
        ("Goblin 3", "Goblins"),
        ("Goblin (2)", "Goblins"),
        ("Goblin #2", "Goblins"),
        ("gobbo 4", "Goblins"),
        ("Mountain Lion", "Cat, Mountain Lion"),
        ("Lycanthrope, Wererat", "Wererats"),
    ],
)
def test_a_name_matches_however_it_is_spelled(reported, species):
    assert match(reported, KNOWN) == species


@pytest.mark.parametrize(
    ("reported", "species"), [("Wolf 2", "Gray Wolves"), ("Bear", "Black Bears"), ("Spider", "Glass Spiders")]
)
def test_a_name_matches_the_one_species_that_ends_in_it(reported, species):
    assert match(reported, KNOWN) == species


@pytest.mark.parametrize("reported", ["Bear", "Grizzly", "Grizzly Bear"])
def test_a_name_in_index_order_ends_in_either_of_its_parts(reported):
    assert match(reported, {"Bear, Grizzly": ()}) == "Bear, Grizzly"


def test_a_name_that_ends_two_species_matches_neither():
    assert match("Bear", {"Black Bears": (), "Cave Bears": ()}) is None


@pytest.mark.parametrize("reported", ["Rat", "Lion"])
def test_the_bestiary_vetoes_an_ending_that_is_another_creature(reported):
    assert match(reported, KNOWN) is None


@pytest.mark.parametrize("reported", ["Gray Wovles", "Dire Wolf", "Hobgoblin", "Cougar", "Giant", "3", ""])
def test_a_near_name_is_no_match(reported):
    assert match(reported, KNOWN) is None


def test_a_number_that_is_part_of_a_name_is_not_a_token_suffix():
    known = {"Type": (), "Type 1": (), "Type 2": ()}
    assert match("type 2", known) == "Type 2"
    assert match("Type 2 (3)", known) == "Type 2"


def test_a_name_beats_another_species_alias():
    assert match("wolf", {"Worgs": ("Wolves",), "Wolves": ()}) == "Wolves"


def test_an_alias_overrules_the_bestiary():
    assert match("Rat", {"Giant Rats": ("Rats",)}) == "Giant Rats"


def test_an_alias_of_two_species_matches_neither():
    assert match("Raider", {"Orcs": ("Raiders",), "Gnolls": ("Raiders",)}) is None


@pytest.mark.parametrize(
    ("reported", "nearest"),
    [
        ("Gray Wovles", "Gray Wolves"),
        ("Gobiln", "Goblins"),
        ("Rat", "Giant Rats"),
        ("Dire Wolf", "Gray Wolves"),
        ("Cougar", "Cat, Mountain Lion"),
    ],
)
def test_the_nearest_name_is_suggested_first(reported, nearest):
    assert suggestions(reported, KNOWN)[0] == nearest


def test_nothing_is_suggested_for_a_name_like_none():
    assert suggestions("Phoenix", KNOWN) == []


def test_at_most_three_names_are_suggested():
    assert len(suggestions("Dragon", [f"{hue} Dragon" for hue in ("Red", "Blue", "Green", "White")])) == 3
