"""What copying from a PDF, a spreadsheet, Obsidian or Roll20 does to a table."""

import pytest

from tests.formats.reading import sketch, sketches, table, warnings


@pytest.mark.parametrize("below", ["Jane Doe (Order #1234567)", "Goblins. These scouts come from the caves."])
def test_what_is_printed_under_a_table_is_not_part_of_its_last_name(below):
    assert sketch(table(f"d2 Encounter\n1 2d6 Rats\n2 1 Troll\n{below}")) == "1d2: 1 2d6 Rats; 2 1 Troll"


@pytest.mark.parametrize("name", ["Giant\nSpiders", "Goblin\nArchers"])
def test_the_last_name_may_still_wrap(name):
    assert table(f"d2 Encounter\n1 2d6 Rats\n2 1d4 {name}").entries[1].name == name.replace("\n", " ")


def test_a_roll_centred_beside_a_wrapped_row():
    text = "d3 Encounter\n1 2d6 Goblins\n1d4 ghouls gnawing on the bones\n2\nof a dead horse\n3 1d6 Skeletons"
    assert sketch(table(text)) == "1d3: 1 2d6 Goblins; 2 1d4 ghouls; 3 1d6 Skeletons"


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        (
            "d2 Forest Swamp\n1 Wolf Crocodile\n2 Boar Ghoul",
            ["1d2: 1 Wolf; 2 Boar", "1d2: 1 Crocodile; 2 Ghoul"],
        ),
        (
            "d2 Day Night\n1 2d6 deer 1d4 wolves\n2 1 black bear 1 troll",
            ["1d2: 1 2d6 deer; 2 1 black bear", "1d2: 1 1d4 wolves; 2 1 troll"],
        ),
        ("d2 Old Mine\n1 Giant Rat\n2 Goblin Zombie", ["1d2: 1 Giant Rat; 2 Goblin Zombie"]),
    ],
)
def test_columns_with_single_spaces_between_them(text, tables):
    assert list(sketches(text).values()) == tables


def test_task_boxes_are_dropped():
    assert sketch(table("- [ ] Wolves\n- [x] Goblins")) == "1d2: 1 Wolves; 2 Goblins"


def test_the_header_settles_the_separator():
    assert sketch(table("d4;Monster\n1,2;Wolves\n3,4;Goblins")) == "1d4: 1-2 Wolves; 3-4 Goblins"


def test_roll20s_links_formulas_and_nested_tables():
    items = ["[Ogre](http://journal.roll20.net/character/-Mabc)", "[[1t[Undead]]]", "[[ceil(1d6/2)]] Trolls"]
    text = "\n".join(f"!import-table-item --Road --{item} --1 --" for item in items)
    ogre, undead, _ = table(text).entries
    assert (ogre.name, undead.name, undead.role) == ("Ogre", "Roll on Undead", "event")
    assert '3 ("ceil(1d6/2) Trolls")' in warnings(text)
