from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.dungeons import read_dungeon
from biggerfish.rules import dice


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"%PDF-1.7 ...", "This is a PDF"),
        (b"The tower was built in\n1066 by a wizard.\n\nIt fell.", "No rooms were found"),
        (b"| d6 | Encounter |\n|---|---|\n| 1 | Orcs |\n| 2 | Rats |", "No rooms were found"),
        (b"1,Porch,3 orcs\n2,Hall,", "a header such as"),
        (b'{"name": "Barrow", "rooms": []}', "neither donjon's nor Watabou's"),
        (b'{"rects": [', "cannot be read"),
        (b'// my map\n{"rects": []}', "cannot be read"),
        (b'{"rects":' * 5000, "cannot be read"),
    ],
    ids=["PDF", "essay", "encounter table", "no header", "other JSON", "cut short", "commented", "nested"],
)
def test_a_file_that_is_no_dungeon_is_told_what_to_send(data, advice):
    with pytest.raises(Invalid, match=advice):
        read_dungeon(data)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Room,Name\n" + "".join(f"{n},\n" for n in range(limits.ROOMS + 1)), "10,000 rooms"),
        ("1.\n" * 300_000, "200,000 lines"),
        ("1. " + "dust " * limits.NOTES, "20,000 characters of notes"),
        (f"Room,Name\n1,{'a' * (limits.NAME + 1)}", "200 characters in its name"),
        (f"Room,Monsters\n1,{'2 orcs + ' * (limits.ITEMS + 1)}", "100 groups"),
        (f"Room,Treasure\n1,{'a gem; ' * (limits.ITEMS + 1)}", "100 treasures"),
    ],
    ids=["rooms", "lines", "notes", "name", "monsters", "treasure"],
)
def test_a_limit_is_named_when_it_is_passed(text, limit):
    with pytest.raises(Invalid, match=limit):
        read_dungeon(text.encode())


SCRAPS = ["", "\n", ",", "|", '"', "**", "(", ")", "## ", "0", "-", ":", "1. ", "2d", " and ", "Level 2", "İ"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    name=st.sampled_from(["rooms.csv", "rooms.md", "key.md", "donjon.json", "watabou.json"]),
    edits=st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=5),
)
def test_a_mangled_file_gives_sound_rooms_or_a_refusal(sample, name, edits):
    text = sample(name)
    for place, cut, scrap in edits:
        at = place % len(text)
        text = text[:at] + scrap + text[at + cut :]
    rooms = ()
    with suppress(Invalid):
        rooms = read_dungeon(text.encode()).rooms
    keys = {room.key for room in rooms}
    for room in rooms:
        assert room.key
        assert keys.issuperset(room.exits)
        assert all(
            group.name and str(dice.parse_count(group.count)) == group.count for group in room.monsters
        )
