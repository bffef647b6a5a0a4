import pytest

from biggerfish.formats.dungeons import read_dungeon
from biggerfish.rules import bestiary


def read(text):
    reading = read_dungeon(text.encode())
    return ", ".join(f"{group.count} {group.name}" for group in reading.rooms[0].monsters), reading.warnings


@pytest.mark.parametrize(
    ("cell", "monsters"),
    [
        ("Goblins (4)", "4 Goblins"),
        ("D4 + 1 orcs", "1d4+1 orcs"),
        ("Ogre; 2 wolves & three rats", "1 Ogre, 2 wolves, 3 rats"),
        ("Rat, Giant x3", "3 Giant Rat"),
        ("Grue", "1 Grue"),
        ("none", ""),
    ],
)
def test_a_plain_list_of_monsters_needs_no_warning(cell, monsters):
    assert read(f'Room,Monsters\n1,"{cell}"') == (monsters, ())


@pytest.mark.parametrize(
    ("cell", "monsters"),
    [
        ("1 wight, asleep", "1 wight"),
        ("Troll, Ogre", "1 Troll, 1 Ogre"),
        ("Sister Agnes (cleric 3) + 4 acolytes", "1 Sister Agnes, 4 acolytes"),
        ("Orcs", f"{bestiary.find('Orcs').number} Orcs"),
    ],
)
def test_any_other_list_is_reported_with_its_reading(cell, monsters):
    assert read(f'Room,Monsters\n1,"{cell}"') == (monsters, (f'Room 1: "{cell}" was read as {monsters}.',))


def test_prose_is_not_searched_where_monsters_are_listed():
    assert read("Room,Monsters,Notes\n1,,3 orcs pass through at noon.") == ("", ())


@pytest.mark.parametrize(
    ("prose", "monsters"),
    [
        ("Dice rattle. Four orcs sit on 3 barrels, 10 feet in.", "4 orcs"),
        ("It is guarded by 2d4 giant rats (bite 1d3).", "2d4 giant rats"),
        ("In the orchard stands an **orc**.", "1 orc"),
        ("A troll sleeps here.", "1 troll"),
        ("6 kobolds will attack anyone.", "6 kobolds"),
        ("Above the door, **goblins** (2d6) wait.", "2d6 goblins"),
        ("3 Grues (HD 2, AC 5) lurk.", "3 Grues"),
        ("2 ghouls feast. The 2 ghouls are slow.", "2 ghouls"),
    ],
)
def test_monsters_that_are_plain_to_see_are_taken_and_listed(prose, monsters):
    assert read(f"1. {prose}") == (monsters, (f"Room 1: took {monsters} from its text.",))


@pytest.mark.parametrize(
    "prose",
    [
        "4 dead orcs block the door.",
        "A mural shows 3 trolls.",
        "A dragon statue looms.",
        "A skeleton lies in the corner.",
        "If the gong is struck, 2 ogres come.",
        "Noise alerts the 6 goblins in room 4.",
        "It smells of wolves.",
    ],
)
def test_a_creature_that_may_not_be_there_is_only_reported(prose):
    monsters, [warning] = read(f"1. {prose}")
    assert monsters == ""
    assert warning.startswith("Room 1: did not take")


def test_things_that_are_counted_or_bold_are_not_monsters():
    assert read("1. **2 chests** hold 300 gp. The **pit** does 2d6 damage.") == ("", ())
