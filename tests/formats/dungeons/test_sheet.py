import csv
import io

import pytest

from biggerfish.errors import Invalid
from biggerfish.formats.dungeons import read_dungeon
from biggerfish.rules.dungeons import DraftGroup, DraftRoom, Treasure


def read(*lines):
    return read_dungeon("\n".join(lines).encode())


def test_each_column_becomes_its_part_of_the_room(sample):
    reading = read(sample("rooms.csv"))
    assert [(room.key, room.level) for room in reading.rooms] == [("1", 1), ("2", 1), ("3", 1), ("4", 2)]
    assert reading.rooms[1].treasure == (
        Treasure("a silver urn"),
        Treasure("a ring hidden in the ashes", True),
    )
    assert reading.rooms[2] == DraftRoom(
        key="3",
        name="Kennels",
        monsters=(DraftGroup("Ogre", "1"), DraftGroup("Wolves", "2d4")),
        trap="Spiked pit",
        exits=("1", "4"),
        notes="Straw, bones and a chain.",
    )
    assert (reading.table, reading.warnings) == (None, ())


def test_markdown_gives_the_same_rooms_as_csv(sample):
    reading = read(sample("rooms.md"))
    assert (reading.name, reading.rooms) == ("The Salt Tower", read(sample("rooms.csv")).rooms)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_it_does_not_matter_how_a_spreadsheet_saved_it(sample, encoding, delimiter):
    header, *rows = (row[::-1] for row in csv.reader(io.StringIO(sample("rooms.csv"))))
    saved = io.StringIO()
    blank = [""] * len(header)
    title = ["The Salt Tower", *blank[1:]]
    csv.writer(saved, delimiter=delimiter).writerows([title, blank, map(str.upper, header), *rows, blank])
    reading = read_dungeon(saved.getvalue().encode(encoding))
    assert (reading.name, reading.rooms) == ("The Salt Tower", read(sample("rooms.csv")).rooms)


@pytest.mark.parametrize(
    "lines",
    [
        ("#,Room", "7,Crypt"),
        ("Room,No.", "Crypt,7"),
        ("room_number,Title", "7.0,Crypt"),
        ("Area,Notes", "7. Crypt,"),
        ("Location,Name", "Room 7,Crypt"),
    ],
)
def test_the_key_and_the_name_are_told_apart(lines):
    assert [(room.key, room.name) for room in read(*lines).rooms] == [("7", "Crypt")]


def test_a_number_after_the_monsters_counts_them_and_a_row_with_no_key_adds_more():
    reading = read("Room,Monster,No.", "Porch,Orc,3", ",Wolf,2-8")
    assert [room.monsters for room in reading.rooms] == [(DraftGroup("Orc", "3"), DraftGroup("Wolf", "2-8"))]
    assert reading.warnings == ('A row with no key was added to room Porch: "Wolf".',)


def test_an_unknown_column_is_kept_in_the_notes():
    reading = read("Room,Light", "1,dim")
    assert reading.rooms[0].notes == "Light: dim"
    assert '"Light"' in reading.warnings[0]


def test_levels_that_share_numbers_go_into_the_keys_and_exits_stay_on_their_level():
    table = ["| Room | Exits |", "|---|---|", "| 1 | 2 |", "| 2 | 1, 2:1 |", ""]
    reading = read("## Level 1", *table, "## Second level", *table)
    assert {room.key: room.exits for room in reading.rooms} == {
        "1:1": ("1:2",),
        "1:2": ("1:1", "2:1"),
        "2:1": ("2:2",),
        "2:2": ("2:1",),
    }


def test_a_level_may_be_a_row_of_its_own_or_part_of_a_key():
    rooms = read("Room,Name", "3:1,Pit", "Level 2,", "Room,Name", "9,Well").rooms
    assert [(room.key, room.level) for room in rooms] == [("3:1", 3), ("9", 2)]


def test_a_cleared_room_is_explored_and_keeps_only_what_is_concealed():
    cleared, other = read(
        "Room,Monsters,Treasure,Hidden treasure,Cleared,Restock", "1,2 orcs,5 gp,a gem,x,", "2,2 orcs,,,no,no"
    ).rooms
    assert cleared == DraftRoom(key="1", explored=True, treasure=(Treasure("a gem", concealed=True),))
    assert other == DraftRoom(key="2", monsters=(DraftGroup("orcs", "2"),), restock=False)


@pytest.mark.parametrize(
    "exits",
    [
        "2; 3",
        "2 3",
        "2-3",
        "#2 and room 3",
        "N: 2 / S: 3",
        "2 (locked, 30 ft), 3",
        "10' tunnel to 2, the Crypt",
    ],
)
def test_exits_are_read_however_they_are_listed(exits):
    reading = read("Room,Name,Exits", f'1,,"{exits}"', "2,,", "3,Crypt,", "10,,", "30,,")
    assert (reading.rooms[0].exits, reading.warnings) == (("2", "3"), ())


@pytest.mark.parametrize(("exits", "why"), [("99", "no room"), ("2 doors", "no room"), ("2-Mar", "a date")])
def test_an_exit_that_names_no_room_is_reported_and_kept_as_a_note(exits, why):
    reading = read("Room,Exits", f"1,{exits}", "2,")
    assert (reading.rooms[0].exits, reading.rooms[0].notes) == ((), f"Exits: {exits}")
    assert why in reading.warnings[0]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (("Room,Name", "2a,Hall", "2A,Well"), 'Two rooms have the key "2A"'),
        (("Room,Exits", "1,2,3", "2,1"), "more cells than the header"),
        (("Room,Name", ",Hall", "2,Well"), "has no room key"),
        (("Room,Level", "1,deep"), 'The level of room "1" is "deep"'),
        (("Room,Explored", "1,partly"), "Write yes or no"),
        (("Room,Monsters,Count", "1,Orcs,lots"), '"lots" is not a number of monsters'),
        (("Room,Monsters", "1,500d6 orcs"), 'Room "1": At most 100 dice'),
    ],
)
def test_what_cannot_be_read_one_way_is_refused(lines, complaint):
    with pytest.raises(Invalid, match=complaint):
        read(*lines)


def test_a_file_pasted_with_its_code_fence_is_read_without_it(sample):
    assert read("```markdown", sample("rooms.md"), "```") == read(sample("rooms.md"))


def test_numbered_columns_of_monsters_and_exits_are_all_read():
    text = "Room,Monster 1,Monster 2,Exit 1,Exit 2\n1,2 Wolves,1 Zorble,2,3\n2,,,1,\n3,,,1,"
    room = read_dungeon(text.encode()).rooms[0]
    assert [(group.count, group.name) for group in room.monsters] == [("2", "Wolves"), ("1", "Zorble")]
    assert room.exits == ("2", "3")


@pytest.mark.parametrize(
    ("treasure", "trap"),
    [
        ("No treasure", "No traps."),
        ("Nothing of value", "Not trapped"),
        ("none found", "n"),
        ("no loot", "no trap"),
    ],
)
def test_a_cell_that_says_there_is_none_holds_none(treasure, trap):
    (room,) = read("Room,Monsters,Treasure,Trap", f"1,No monsters,{treasure},{trap}").rooms
    assert room == DraftRoom(key="1")


def test_a_cell_that_only_starts_with_no_is_kept():
    (room,) = read("Room,Treasure,Trap", "1,No coins but a ruby,Nothing warns of the pit").rooms
    assert (room.treasure, room.trap) == ((Treasure("No coins but a ruby"),), "Nothing warns of the pit")


def test_merged_level_cells_hold_for_the_rooms_below():
    reading = read("Level,Room,Monsters", "1,1,3 goblins", ",2,1 ogre", "2,1,2 ghouls", ",2,1 wight")
    assert [(room.key, room.level) for room in reading.rooms] == [
        ("1:1", 1),
        ("1:2", 1),
        ("2:1", 2),
        ("2:2", 2),
    ]
    assert "Rooms with no level were put on that of the room above: 2, 2." in reading.warnings


@pytest.mark.parametrize(
    ("treasure", "concealed", "doubtful"),
    [
        ("30 gp (not hidden)", False, False),
        ("50 gp in a secret compartment", True, False),
        ("2,000 sp hidden under the throne", True, False),
        ("300 gp, and a ruby hidden under the throne", True, True),
    ],
)
def test_what_is_hidden(treasure, concealed, doubtful):
    reading = read("Room,Treasure", f'1,"{treasure}"')
    assert reading.rooms[0].treasure == (Treasure(treasure, concealed),)
    assert ("was taken as concealed" in " ".join(reading.warnings)) == doubtful


@pytest.mark.parametrize(
    "rooms", ["| Room | Monsters |\n|-|-|\n| {} | 2 orcs |\n| 9{} | 2 rats |", "{}. Hall\n9{}. Pit"]
)
def test_a_floor_with_no_number_is_reported(rooms):
    reading = read(
        "# Manor", "## First floor", "", rooms.format(1, 1), "", "## Basement", "", rooms.format(2, 2)
    )
    assert (
        'The heading "Basement" starts no new level. To make it, number it, as in "Level 2".'
        in reading.warnings
    )


@pytest.mark.parametrize(
    "cell",
    [
        "4 Goblins, AC 6, HD 1, hp 5, ML 8",
        "4 Goblins; XP 50",
        "4 Goblins, AC 6, Att 1 x club, AL Chaotic Evil",
    ],
)
def test_a_stat_line_holds_no_monsters(cell):
    (room,) = read("Room,Monsters", f'1,"{cell}"').rooms
    assert (room.monsters, room.notes) == ((DraftGroup("Goblins", "4"),), f"Monsters: {cell}")


def test_a_monster_may_follow_the_stat_line_of_another():
    (room,) = read("Room,Monsters", '1,"Ogre, hp 19, 2 Wolves"').rooms
    assert room.monsters == (DraftGroup("Ogre", "1"), DraftGroup("Wolves", "2"))
