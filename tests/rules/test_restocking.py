from collections import Counter
from dataclasses import replace

import pytest

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.rules import treasure
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Group, Room, Treasure
from biggerfish.rules.restocking import (
    POSTS_TABLE,
    UNKNOWN_MONSTER,
    Band,
    RestockTable,
    Stock,
    check_bands,
    restock,
)
from biggerfish.rules.tables import Companion, Entry, Table

ROOM = Room(key="3", dungeon="barrow", position=0, explored=True)
RATS = Entry(low=1, high=3, name="Giant Rats", role="prey", number="2d4")
DRAGON = Entry(low=4, high=4, name="Dragon", role="predator", number="1", singular=True)


def table(*entries, dice="1d4", **more):
    return Table(id="crypts", name="Crypts", dice=dice, extinction_die="1d4", entries=entries, **more)


def restocks(roll, *, room=ROOM, bands=POSTS_TABLE, stock=None, times=1):
    stock = stock or Stock(table(RATS, DRAGON), set())
    return [restock(room, bands, stock, Cup("seed", n), roll) for n in range(times)]


def arrivals(stock, times):
    return [found.monsters for _, found in restocks(1, stock=stock, times=times)]


def test_a_1_is_always_a_monster_without_treasure():
    for room, found in restocks(1, times=30):
        assert (found.result, found.treasure) == ("monster", ())
        assert room.state == "occupied"
        assert room.monsters == found.monsters


def test_a_2_is_always_a_monster_with_open_treasure():
    for room, found in restocks(2, times=30):
        assert found.result == "monster_and_treasure"
        assert room.monsters
        assert len(room.open_treasure) == 1
        assert room.treasure == found.treasure


@pytest.mark.parametrize("roll", [3, 6])
def test_3_to_6_is_empty_with_concealed_treasure_one_time_in_six(roll):
    rolled = restocks(roll, times=1200)

    results = Counter(found.result for _, found in rolled)
    assert results.keys() == {"empty", "concealed_treasure"}
    assert results["concealed_treasure"] == pytest.approx(200, abs=40)
    for room, found in rolled:
        assert (room.state, room.open_treasure) == ("cleared", ())
        assert len(room.concealed_treasure) == (found.result == "concealed_treasure")


@pytest.mark.parametrize("roll", [0, 7])
def test_a_roll_that_the_die_cannot_show_is_refused(roll):
    with pytest.raises(Invalid, match=f"cannot show {roll}"):
        restocks(roll)


def test_what_is_already_in_a_room_stays():
    old = Treasure("a bent crown")
    [(room, found)] = restocks(2, room=replace(ROOM, treasure=(old,), trap="pit"))
    assert (room.treasure, room.trap) == ((old, *found.treasure), "pit")


def test_a_room_holds_one_concealed_treasure_at_most():
    hoard = replace(ROOM, treasure=(Treasure("a ring", concealed=True),))
    assert {room for room, _ in restocks(3, room=hoard, times=60)} == {hoard}


def test_a_full_room_gains_no_more_treasure():
    full = replace(ROOM, treasure=(Treasure("a coin"),) * limits.ITEMS)
    [(room, found)] = restocks(2, room=full)
    assert (room.treasure, found.treasure) == (full.treasure, ())


def test_roll_and_result_depend_on_neither_the_room_nor_its_table():
    hoard = replace(ROOM, level=9, treasure=(Treasure("a ring", concealed=True),))
    here, there = restocks(None, times=100), restocks(None, room=hoard, stock=Stock(None, set()), times=100)
    assert [(r.roll, r.result) for _, r in here] == [(r.roll, r.result) for _, r in there]


def test_monsters_come_in_their_number_appearing():
    counts = {group.count for [group] in arrivals(Stock(table(RATS), set()), 200)}
    assert counts == set(range(2, 9))


def test_monsters_are_drawn_by_their_true_odds_among_the_living():
    bell_curve = table(
        Entry(low=2, high=2, name="Bats", role="prey"),
        Entry(low=3, high=4, name="Rockfall", role="event"),
        Entry(low=5, high=5, name="", role="vacant"),
        Entry(low=6, high=6, name="NPC party", role="rivals"),
        Entry(low=7, high=7, name="Ghouls", role="predator"),
        replace(DRAGON, low=8, high=12),
        dice="2d6",
    )
    met = Counter(group.name for [group] in arrivals(Stock(bell_curve, {"dragon"}), 1400))
    assert met == {"Bats": pytest.approx(200, abs=40), "Ghouls": pytest.approx(1200, abs=40)}


def test_a_singular_creature_takes_one_room_in_a_batch():
    met = Counter(group.name for [group] in arrivals(Stock(table(RATS, DRAGON), set()), 100))
    assert met == {"Dragon": 1, "Giant Rats": 99}


def test_housing_a_singular_creature_changes_no_other_draw():
    ghouls = Entry(low=5, high=6, name="Ghouls", role="predator")
    crypts = table(RATS, DRAGON, ghouls, dice="1d6")
    for n in range(60):
        free, housed = (Stock(crypts, housed).draw(Cup(n)) for housed in (set(), {"dragon"}))
        assert housed == free or free[0] == (Group("Dragon", 1),)


@pytest.mark.parametrize(
    "stock",
    [
        Stock(None, set()),
        Stock(table(Entry(low=1, high=4, name="Rockfall", role="event")), set()),
        Stock(table(replace(DRAGON, low=1)), {"dragon"}),
    ],
    ids=["no table", "nothing alive", "all housed"],
)
def test_with_no_creature_to_send_the_monster_is_unknown(stock):
    assert arrivals(stock, 1) == [(UNKNOWN_MONSTER,)]


def test_companions_come_along_unless_they_have_died_out():
    pack = (Companion("Gnolls", "4"), Companion("Hyenas", "2"))
    chief = Entry(low=1, high=4, name="Gnoll Chief", role="predator", companions=pack)
    stock = Stock(table(chief, extinct=("Hyena",)), set())
    assert arrivals(stock, 1) == [(Group("Gnoll Chief", 1), Group("Gnolls", 4))]


def test_defences_are_repeated_when_a_species_restocks():
    [(_, found)] = restocks(1, stock=Stock(table(replace(RATS, defenses=("hostile",))), set()))
    assert found.defenses == ("hostile",)


def test_a_house_table_has_its_own_die_bands_and_notes():
    house = RestockTable("1d8", (Band(1, 7, note="trap"), Band(8, 8, treasure_in_6=6)))
    [(_, seven)], [(room, eight)] = restocks(7, bands=house), restocks(8, bands=house)
    assert (seven.result, seven.note) == ("empty", "trap")
    assert (eight.result, len(room.open_treasure)) == ("treasure", 1)


@pytest.mark.parametrize(
    ("bands", "complaint"),
    [
        (POSTS_TABLE.bands[1:], "No row covers 1"),
        ((*POSTS_TABLE.bands, Band(6, 6)), "both cover 6"),
        ((Band(1, 7),), "cannot be rolled"),
    ],
)
def test_bands_must_cover_every_result_once(bands, complaint):
    check_bands(POSTS_TABLE)
    with pytest.raises(Invalid, match=complaint):
        check_bands(RestockTable("1d6", bands))


def test_treasure_scales_with_the_level():
    def gold(level):
        found = (treasure.draw(level, Cup(n), concealed=False).description.split() for n in range(300))
        coins = [int(words[0].replace(",", "")) for words in found if words[1] == "gp"]
        return sum(coins) / len(coins)

    assert gold(1) * 2 < gold(3) < gold(9) / 2


@pytest.mark.parametrize("level", [-3, 0, 1, 5, limits.COUNT])
def test_treasure_is_varied_and_fits_in_a_name_on_any_level(level):
    found = [treasure.draw(level, Cup(n), concealed=n % 2 == 0).description for n in range(30)]
    assert len(set(found)) == 30
    assert max(map(len, found)) <= limits.NAME
