import pytest

from biggerfish.rules import keys


@pytest.mark.parametrize(
    ("text", "rooms"),
    [
        ("1-3", ["1", "2", "3"]),
        ("2:9 – 10", ["2:9", "2:10"]),
        ("2:1-2:2", ["2:1", "2:2"]),
        ("A1-A2", ["A1", "A2"]),
        ("08-10", ["08", "09", "10"]),
        ("2a", ["2a"]),
        ("north-gate", ["north-gate"]),
    ],
)
def test_a_range_stands_for_its_rooms(text, rooms):
    assert keys.expand(text) == rooms


@pytest.mark.parametrize(("key", "level"), [("14", 1), ("2:14", 2), ("-1:3", -1), ("a:3", 1)])
def test_a_key_may_say_its_level(key, level):
    assert keys.level_of(key) == level
