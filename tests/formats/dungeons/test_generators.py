import json

import pytest

from biggerfish.errors import Invalid
from biggerfish.formats.dungeons import passages, read_dungeon
from biggerfish.rules.dungeons import DraftGroup, Treasure
from biggerfish.rules.tables import Companion


def read(text, **changes):
    return read_dungeon(json.dumps(json.loads(text) | changes).encode())


def test_donjons_rooms_come_with_monsters_traps_and_treasure(sample):
    reading = read(sample("donjon.json"))
    lair, trapped, vault, _ = reading.rooms
    assert (reading.name, lair.level) == ("The Vaults of Brine", 2)
    assert lair.monsters == (DraftGroup("Ogre", "1"), DraftGroup("Goblin", "3"))
    assert lair.treasure == (Treasure("12 gp; 30 sp"),)
    assert lair.notes.endswith("hard, 600 xp\nSalt has crusted over the floor")
    assert trapped.trap == "Dart Trap: DC 12 to find; 1d10 damage"
    assert vault.trap == "West door: Falling Block: DC 10 to find"
    assert vault.treasure == (Treasure("Locked Chest (DC 15 to unlock): 900 sp, a pearl (50 gp)", True),)


def test_donjons_exits_follow_doors_and_corridors(sample):
    assert [room.exits for room in read(sample("donjon.json")).rooms] == [("2",), ("1", "3"), ("2",), ()]
    assert [room.exits for room in read(sample("donjon.json"), cells=[]).rooms] == [("2",), ("1",), (), ()]


def test_donjons_wandering_monsters_become_a_table_named_after_the_dungeon(sample):
    table = read_dungeon(sample("donjon.json").encode(), name="Vaults").table
    assert (table.name, table.dice) == ("Vaults wandering monsters", "1d2")
    assert [(row.low, row.number, row.name, row.companions) for row in table.entries] == [
        (1, "4", "Goblin", (Companion("Wolf", "2"),)),
        (2, "1", "Ogre", ()),
    ]
    assert table.entries[1].text.endswith("looking for salt")
    assert table.entries[1].singular is False


def test_watabous_rooms_are_joined_through_doors_and_corridors(sample):
    reading = read(sample("watabou.json"))
    assert reading.name == "Shrine of the Tide"
    assert [(room.key, room.name, room.exits) for room in reading.rooms] == [
        ("3", "3×3 chamber", ("1", "4")),
        ("1", "3×3 rotunda", ("3", "4")),
        ("4", "2×3 chamber", ("1", "2", "3")),
        ("2", "4×3 chamber", ("4",)),
    ]


def test_watabous_notes_go_to_the_rooms_that_they_lie_in(sample):
    rooms = {room.key: room for room in read(sample("watabou.json")).rooms}
    assert (rooms["1"].notes, rooms["3"].notes) == ("A bronze bell in a tide pool.", "")
    assert rooms["2"].monsters == (DraftGroup("giant crabs", "3"),)


def test_a_note_makes_a_corridor_a_room_and_one_off_the_map_is_reported(sample):
    notes = [{"text": "A grate.", "ref": "1", "pos": {"x": x, "y": 5.5}} for x in (3.5, 90)]
    reading = read(sample("watabou.json"), notes=notes)
    assert [room.name for room in reading.rooms if room.key == "1"] == ["3×1 passage"]
    assert "lies in no room" in reading.warnings[0]


def test_a_long_corridor_joins_each_room_to_its_neighbours_and_not_to_all():
    rooms = {(2 * n, 1): str(n) for n in range(50)}
    exits = passages.exits(rooms, {(x, 0) for x in range(100)})
    assert {"19", "21"} <= exits["20"] <= {"18", "19", "21", "22"}


@pytest.mark.parametrize(
    ("name", "changes", "complaint"),
    [
        ("donjon.json", {"rooms": [{"id": "one"}]}, r"\$\.rooms\[0\]\.id"),
        ("donjon.json", {"wandering_monsters": {"2": "Ogre"}}, "numbered from 1"),
        ("donjon.json", {"wandering_monsters": {"1": ""}}, "Wandering monster 1"),
        ("watabou.json", {"rects": [{"x": 0, "y": 0, "w": 10**9, "h": 10**9}]}, "at most 250,000 squares"),
        ("watabou.json", {"rects": []}, "No rooms"),
    ],
)
def test_a_damaged_export_is_refused(sample, name, changes, complaint):
    with pytest.raises(Invalid, match=complaint):
        read(sample(name), **changes)
