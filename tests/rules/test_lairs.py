from itertools import product
from math import inf

from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish import limits
from biggerfish.rules.lairs import Lairs, Spot


def spot(key, *exits, level=1, monsters=None):
    return Spot(key.casefold(), key, level, exits, monsters)


def lair(key, *exits, level=1):
    return spot(key, *exits, level=level, monsters="Ghouls")


def nearest(room, *spots):
    found = Lairs(spots).nearest(room)
    return found and found.key


def test_fewest_exits_beats_the_order_given():
    assert nearest("1", spot("1", "3"), lair("2"), spot("3", "4"), lair("4")) == "4"


def test_exits_count_both_ways_in_any_case_and_unknown_ones_lead_nowhere():
    assert nearest("1a", spot("1a", "99"), lair("2", "99"), lair("3", "1A")) == "3"


def test_a_rooms_own_monsters_are_never_the_nearest():
    assert nearest("1", lair("1", "1", "2"), spot("2", "3"), lair("3")) == "3"
    assert nearest("1", lair("1", "2"), spot("2")) is None


def test_a_tie_goes_to_the_closer_in_order_and_then_to_the_earlier():
    assert nearest("3", lair("1"), spot("2"), spot("3", "1", "4"), lair("4")) == "4"
    assert nearest("2", lair("1"), spot("2", "3", "1"), lair("3")) == "1"


def test_a_tie_goes_to_the_same_level():
    assert nearest("2", lair("1", level=2), spot("2", "1", "4"), spot("3"), lair("4")) == "4"


def test_another_level_is_reached_only_by_exits():
    assert nearest("1", spot("1"), lair("2", level=2)) is None
    assert nearest("1", spot("1", "2"), lair("2", level=2)) == "2"


def test_a_room_that_was_not_given_has_no_nearest():
    assert nearest("9", lair("1")) is None


def test_the_largest_dungeon_can_tie_around_one_hall():
    cells = [lair(str(n), "hall") for n in range(1, limits.ROOMS)]
    lairs = Lairs([spot("hall"), *cells])
    assert [lairs.nearest(cell.id) for cell in cells] == [cells[1], *cells[:-1]]


@st.composite
def dungeons(draw):
    keys = [str(n) for n in range(draw(st.integers(1, 12)))]
    exits, monsters = st.lists(st.sampled_from(keys), max_size=2), st.sampled_from([None, None, "Ghouls"])
    return [spot(key, *draw(exits), level=draw(st.integers(1, 2)), monsters=draw(monsters)) for key in keys]


def by_brute_force(spots):
    places = range(len(spots))
    away = {
        (a, b): 1 if spots[b].key in spots[a].exits or spots[a].key in spots[b].exits else inf
        for a, b in product(places, repeat=2)
    }
    for via, a, b in product(places, repeat=3):
        away[a, b] = min(away[a, b], away[a, via] + away[via, b])
    for a, here in enumerate(spots):
        ranked = [
            (away[a, b], there.level != here.level, abs(a - b), b)
            for b, there in enumerate(spots)
            if there.monsters and b != a and (away[a, b] < inf or there.level == here.level)
        ]
        yield spots[min(ranked)[-1]] if ranked else None


@settings(derandomize=True, deadline=None, max_examples=200)
@given(dungeons())
def test_one_search_agrees_with_measuring_every_pair(spots):
    lairs = Lairs(spots)
    assert [lairs.nearest(each.id) for each in spots] == list(by_brute_force(spots))
