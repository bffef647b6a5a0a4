import pytest

from tests.formats.reading import sketch, table, warnings

RATS_AND_OGRE = "1d4: 1-3 2d6 Rats; 4 1 Ogre"


def test_one_warning_lists_the_names_that_nothing_shows_to_be_creatures():
    text = "d4 Encounter\n1 2d6 Rats\n2 Torches gutter\n3 Dripping water\n4 Wolves"
    assert warnings(text) == (
        'These rows were guessed to be creatures, so check them: 2 ("Torches gutter"), 3 ("Dripping water").'
    )


@pytest.mark.parametrize(
    "text",
    [
        "W4 Begegnung\n1 Rehe\n2 Wölfe\n3 Bären\n4 Troll",
        "d4 Encounter\n1 Rats\n2 Wolves\n3 [[Zorble]]\n4 2 Grues",
        "d3,Monster,Qty\n1,Rats,2d6\n2,Wolves,1d4\n3,Zorble,1",
    ],
)
def test_counted_linked_and_foreign_names_are_no_guesses(text):
    assert "guessed" not in warnings(text)


def test_dice_that_are_left_in_a_name_are_reported():
    assert '2 ("1d6/2 Trolle")' in warnings("W2 Begegnung\n1 2W6 Rehe\n2 1d6/2 Trolle")


def test_dice_that_were_not_understood_as_a_count_are_reported():
    text = "d2 Encounter\n1 2d6 Rats\n2 Wolves (usually about 2d6)"
    assert warnings(text) == (
        'The dice in these rows were not taken for a number appearing: 2 ("Wolves (usually about 2d6)").'
    )


def test_a_column_of_dice_under_an_unknown_heading_is_reported():
    text = "d4,Monster,Pack\n1-3,Rats,2d6\n4,Ogre,1"
    assert sketch(table(text)) == RATS_AND_OGRE
    assert warnings(text) == 'The column "Pack" was taken for the number appearing.'


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("| d4 | Fenland |\n|-|-|\n| 1-3 | 2d6 Rats |\n| 4 | 1 Ogre |", "Fenland"),
        ("# Moor\n| d4 | Fenland |\n|-|-|\n| 1-3 | 2d6 Rats |\n| 4 | 1 Ogre |", "Moor"),
        ("d4,Level 2\n1-3,2d6 Rats\n4,1 Ogre", "Level 2"),
        ("d4 Monster No. Appearing\n1-3 Rats 2d6\n4 Ogre 1", "Encounters"),
        ("d4,Enemy\n1-3,2d6 Rats\n4,1 Ogre", "Encounters"),
    ],
)
def test_an_untitled_table_is_named_by_a_heading_that_says_something(text, name):
    assert table(text).name == name


@pytest.mark.parametrize(
    "text",
    [
        "d4,Monster,Bite,No.\n1-3,Rats,1d3,2d6\n4,Ogre,1d10,1",
        "d4,Foe,Weapon\n1-3,2d6 Rats,d4\n4,1 Ogre,d10",
        "+-----+---+\n| d4 | Encounter |\n+=====+===+\n| 1-3 | 2d6 Rats |\n| 4 | 1 Ogre |\n+-----+---+",
        "d4,Encounter\n１－３,2d6 Rats\n４,1 Ogre",
        "k4,Encounter\n1-3,2k6 Rats\n4,1 Ogre",
        "1T4,Encounter\n1-3,2T6 Rats\n4,1 Ogre",
    ],
)
def test_other_dice_rules_and_spellings_leave_nothing_to_guess(text):
    assert (sketch(table(text)), warnings(text)) == (RATS_AND_OGRE, "")


def test_min_and_max_beside_the_rolls_are_a_count():
    assert sketch(table("d4,Monster,Min,Max\n1-3,Rats,2,12\n4,Ogre,1,1")) == "1d4: 1-3 2-12 Rats; 4 1 Ogre"


@pytest.mark.parametrize("row", ["½d6 ogres", "1d6 + party level orcs"])
def test_a_count_that_cannot_be_rolled_is_reported(row):
    assert f'2 ("{row}")' in warnings(f"d2 Encounter\n1 2d6 Rats\n2 {row}")


def test_solitary_is_a_number_appearing():
    assert (
        sketch(table("d4,Monster,No. Appearing\n1-3,Rats,2d6\n4,Bears,Solitary"))
        == "1d4: 1-3 2d6 Rats; 4 1 Bears"
    )


@pytest.mark.parametrize("heading", ["Frequency", "How often", "%"])
def test_percentages_that_make_a_hundred_are_odds_under_any_heading(heading):
    rows = "\nWolves,50%\nBears,30%\nDragon,20%"
    assert table(f"Monster,{heading}{rows}").entries == table(f"Monster,Probability{rows}").entries
