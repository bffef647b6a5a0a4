import pytest

from biggerfish.errors import Invalid
from tests.formats.reading import sketch, table, warnings


@pytest.mark.parametrize(
    ("low", "high", "dice"),
    [("1-3", "4-8", "1d8"), ("2-6", "7-12", "2d6"), ("3-9", "10-18", "3d6"), ("11-36", "41-66", "d66")],
)
def test_a_die_that_is_not_named_is_inferred_with_a_warning(low, high, dice):
    text = f"{low} Rats\n{high} Bats"
    assert table(text).dice == dice
    assert f"{dice} was inferred" in warnings(text)


@pytest.mark.parametrize(
    ("heading", "low", "high", "dice"),
    [
        ("1d66", "11-36", "41-66", "d66"),
        ("d66", "1-36", "37-66", "1d66"),
        ("d666", "111-366", "411-666", "1d6*100+1d6*10+1d6"),
        ("Roll (d8+d12)", "2-10", "11-20", "1d8+1d12"),
        ("d10", "1-9", "0", "1d10"),
        ("2d6", "≤5", ">5", "2d6"),
    ],
)
def test_the_rows_show_what_a_heading_means(heading, low, high, dice):
    text = f"|{heading}|Who|\n|-|-|\n|{low}|Rats|\n|{high}|Bats|"
    assert (table(text).dice, warnings(text)) == (dice, "")


def test_dice_in_the_words_above_count_only_if_they_fit():
    assert table("Check 1d6 each turn, then roll 1d8+1d12.\n\n2-10 Rats\n11-20 Bats").dice == "1d8+1d12"


def test_dice_that_are_asked_for_overrule_the_file():
    assert sketch(table("d4 Who\n1-2 Rats\n3-4 Bats", dice="d6")) == "1d6: 1-2 Rats; 3-4 Bats; 5-6 (event)"


def test_a_table_from_0_to_99_keeps_its_numbers_unless_d100_is_asked_for():
    text = "d100,Who\n00-49,Rats\n50-99,Bats"
    assert sketch(table(text)) == "1d100-1: 0-49 Rats; 50-99 Bats"
    assert sketch(table(text, dice="d100")) == "1d100: 1-50 Rats; 51-100 Bats"


def test_a_gap_is_named_in_a_warning():
    assert "51-80" in warnings("|dice: 1d%|Who|\n|-|-|\n|1-50|Rats|\n|81-100|Bats|")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("d6 Who\n1-4 Orcs\n4 Ogres\n5-6 Trolls", r'1-4 \("Orcs"\) and 4 \("Ogres"\)'),
        ("d6 Who\n1-4 Orcs\n5-8 Trolls", r'5-8 \("Trolls"\) is outside 1d6'),
        ("d6,Who\n1-2,Orcs\n6-3,Trolls", "backwards"),
        ("d6,Who\n1-2,Orcs\n3-x,Trolls\n6,Bats", '"3-x" cannot be read'),
        ("5 or less Sheep\n6+ Wolves", "dice="),
        ("d4,Who\n1,Rats\n2-4,1d5000 Bats", "1,000 faces.*1d5000"),
    ],
)
def test_a_row_that_does_not_fit_is_refused_by_name(text, message):
    with pytest.raises(Invalid, match=message):
        table(text)


@pytest.mark.parametrize(
    "date", ["3-May", "May-03", "03. Mai", "3/5/2027", "2027-05-03", "03.05.2027", "46510"]
)
def test_a_range_that_became_a_date_is_called_one(date):
    with pytest.raises(Invalid, match=f'"{date}".*turned into a date'):
        table(f"d6,Who\n1-2,Rats\n{date},Orcs\n6,Bats")


def test_a_count_that_became_a_date_is_called_one():
    with pytest.raises(Invalid, match="turned into a date"):
        table("d2,Who,Number\n1,Rats,8-Feb\n2,Orcs,1")


BELL = "2d4 Who\n2 Red Dragon\n3 Rockfall\n4-6 Deer\n7 Wolves\n8 Lich"


def test_an_order_that_defeats_the_rule_is_warned_of_and_left_alone():
    assert "both ends" in warnings(BELL)
    assert table(BELL).entries[0].name == "Red Dragon"
    assert "alphabetical" in warnings("- Basilisk\n- Deer\n- Goblins\n- Lich\n- Rats")
    assert "order=" not in warnings("- Rats\n- Deer\n- Wolves\n- Troll\n- Lich")


def test_order_by_rarity_moves_creatures_and_nothing_else():
    entries = table(BELL, order="rarity").entries
    assert [(entry.low, entry.high) for entry in entries] == [(2, 2), (3, 3), (4, 6), (7, 7), (8, 8)]
    assert [entry.name for entry in entries[:3]] == ["Deer", "Rockfall", "Wolves"]
    assert warnings(BELL, order="rarity") == ""
