import pytest

from biggerfish.formats.dungeons import read_dungeon
from biggerfish.rules.dungeons import DraftGroup, Treasure


def read(*lines):
    return read_dungeon("\n".join(lines).encode())


def keys(reading):
    return [room.key for room in reading.rooms]


def test_a_key_in_prose_gives_its_rooms_levels_and_guesses(sample):
    reading = read(sample("key.md"))
    assert reading.name == "The Salt Tower"
    assert [(room.key, room.level) for room in reading.rooms] == [("1", 1), ("2", 1), ("3", 2), ("4", 2)]
    assert reading.rooms[0].notes == (
        "A gatehouse with a murder hole (2d6). It is held by 3 goblins, who run to #2 for help."
    )
    assert reading.warnings == (
        'Text that is in no room was not kept: under "The Salt Tower", under "Statistics".',
        "Room 1: took 3 goblins from its text.",
        "Room 2: took 1 ogre, 2d4 wolves from its text.",
        'Room 3: did not take "ghoul" for monsters here. Add any that are.',
        "Room 4: took 2 ghouls from its text.",
    )


@pytest.mark.parametrize(
    "style",
    [
        "## {}. {}",
        "### Room {} – {}",
        "**{}. {}.** It is dark.",
        "- **{}** {}: it is dark.",
        "Area {}: {}",
        "{}. **{}** It is dark.",
        "{}) {}. It is dark.",
        "  {} - {}",
        "{}\t{}",
        "{} {}",
    ],
)
def test_rooms_may_be_numbered_in_any_usual_way(style):
    rooms = [("1", "Guard Room"), ("2a", "Well"), ("B12", "Hall of Bones")]
    reading = read(*(f"{style.format(*room)}\n\n**3 orcs** sleep here.\n" for room in rooms))
    assert [(room.key, room.name) for room in reading.rooms] == rooms
    assert {room.monsters for room in reading.rooms} == {(DraftGroup("orcs", "3"),)}


def test_labelled_lines_and_subheadings_fill_in_a_room():
    buttery, _ = read(
        "## 1. Buttery",
        "5 rats have been at the cheese.",
        "**Monsters:** 4 kobolds",
        "- Trap: a falling net. Exits: 2 (north)",
        "### Treasure",
        "- 100 gp",
        "- a buried sword",
        "",
        "It is cold.",
        "## 2. Well",
    ).rooms
    assert (buttery.monsters, buttery.trap, buttery.exits) == (
        (DraftGroup("kobolds", "4"),),
        "a falling net",
        ("2",),
    )
    assert buttery.treasure == (Treasure("100 gp"), Treasure("a buried sword", concealed=True))
    assert buttery.notes.endswith("- a buried sword\nIt is cold.")


def test_a_list_inside_a_room_stays_in_its_notes():
    reading = read("1. Porch", "2. Levers:", "1. a pit", "2. a bell", "3. a door", "4. a light", "3. Crypt")
    assert [room.name for room in reading.rooms] == ["Porch", "Levers", "Crypt"]
    assert reading.rooms[1].notes.endswith("3. a door\n4. a light")
    assert "out of turn" in reading.warnings[0]


def test_a_number_that_wraps_to_the_start_of_a_line_is_no_room():
    assert keys(read("1. The door was sealed in", "1066. It is still shut.", "2. Hall")) == ["1", "2"]


def test_rumours_and_wandering_monsters_are_not_rooms():
    rumours, wanderers = ["Rumours", "1. It is cursed.", "2. It is not."], ["1. Bats", "2. Rats", "3. Cats"]
    reading = read(*rumours, "", "1. Porch", "2. Hall", "", "Wandering Monsters (d3)", *wanderers)
    assert [room.notes for room in reading.rooms] == ["Porch", "Hall"]


def test_numbered_chapters_are_not_rooms():
    rooms = [f"**{n}** Empty.\n" for n in range(1, 11)]
    assert keys(read("## 1. Background", "## 2. The key", *rooms)) == [str(n) for n in range(1, 11)]


def test_numbers_that_start_again_under_a_heading_are_the_next_level():
    reading = read("## Caves", "1. Mouth", "2. Pool", "## Mines", "1. Shaft")
    assert keys(reading) == ["1:1", "1:2", "2:1"]
    assert reading.warnings[0] == 'Numbers start again under "Mines", taken as level 2.'


def test_a_sentence_about_a_level_does_not_start_one():
    rooms = read(
        "1. Stairs go down to", "level 2.", "Level 3 is flooded", "2. Hall", "LEVEL 4: PITS", "3. Pit"
    ).rooms
    assert [room.level for room in rooms] == [1, 1, 4]


def test_a_list_that_leaves_its_numbering_to_markdown_is_counted():
    assert keys(read("1. Porch", "1. Hall", "1. Crypt")) == ["1", "2", "3"]


def test_a_table_about_some_rooms_does_not_replace_the_key():
    reading = read("1. Porch", "2. Hall", "", "| Room | Monsters |", "|---|---|", "| 2 | 3 orcs |")
    assert keys(reading) == ["1", "2"]
    assert "none from the table" in reading.warnings[0]


@pytest.mark.parametrize(
    ("text", "group"),
    [
        ("Skeletons (6): AC 7, HD 1.", DraftGroup("Skeletons", "6")),
        ("Goblins x4 sleep here.", DraftGroup("Goblins", "4")),
        ("Twenty-four bats roost above.", DraftGroup("bats", "24")),
        ("Three large, hungry wolves wait.", DraftGroup("hungry wolves", "3")),
    ],
)
def test_a_count_in_prose_may_follow_the_name_or_stand_far_from_it(text, group):
    assert read("## 1. Yard", text).rooms[0].monsters == (group,)


def test_a_run_in_heading_labels_treasure_and_traps():
    (room,) = read("## 1. Yard", "**Treasure.** A jade ring.", "", "**Trap.** A pit.").rooms
    assert (room.treasure, room.trap) == ((Treasure("A jade ring"),), "A pit")


def test_a_creature_beside_a_counted_one_is_taken_or_reported():
    reading = read_dungeon(
        b"1. Gate. Three orcs guard the door.\n2. Hall. 3 orcs and an ogre.\n3. Pit. 2 ghouls, Zombie x4."
    )
    assert [[group.name for group in room.monsters] for room in reading.rooms] == [
        ["orcs"],
        ["orcs", "ogre"],
        ["ghouls"],
    ]
    assert 'Room 3: did not take "zombie" for monsters here. Add any that are.' in reading.warnings
