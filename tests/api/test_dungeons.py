import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

LAIR = {"monsters": [{"name": "Gray Wolves", "count": 5}], "treasure": [{"description": "300 sp"}]}
HIDDEN = {"description": "a ring", "concealed": True}


@pytest.fixture
def barrow(greenwood):
    """Room 1 is cleared, 2 a wolves' lair, 3 trapped, 4 the ghouls' and 5 bare."""
    rooms = [
        {"key": "1", "explored": True, "exits": ["2"]},
        {"key": "2", "exits": ["3"], **LAIR, "treasure": [*LAIR["treasure"], HIDDEN]},
        {"key": "3", "trap": "A pit", "exits": ["4"]},
        {"key": "4", "monsters": [{"name": "Ghouls", "count": "1d1+1"}]},
        {"key": "5a", "level": 2, "exits": ["4"]},
    ]
    greenwood.post("/dungeons", {"name": "Barrow", "table": "greenwood", "rooms": rooms})
    return greenwood


def room(referee, key):
    return referee.get(f"/dungeons/barrow/rooms/{key}")


def keys(referee, **filters):
    return [one["key"] for one in referee.items("/dungeons/barrow/rooms", **filters)]


def test_nothing_is_due_before_the_first_trip_and_missed_trips_do_not_stack(barrow):
    assert keys(barrow, due="true") == []
    assert "not yet been to town" in barrow.post("/restocks")["summary"]
    trips = [barrow.post("/town-trips") for _ in range(3)]
    assert [(trip["trips"], trip["rival_modifier"]) for trip in trips] == [(1, 2), (2, 4), (3, 6)]
    assert [result["modifier"] for result in barrow.post("/rival-checks")["results"]] == [6] * 4
    assert barrow.post("/rival-checks")["results"] == []
    assert (keys(barrow, due="true"), keys(barrow, due="false", level=2)) == (["1"], ["5a"])


@pytest.mark.parametrize(
    ("roll", "results", "monsters"),
    [
        (1, {"monster"}, 1),
        (2, {"monster_and_treasure"}, 1),
        (3, {"empty", "concealed_treasure"}, 0),
        (6, {"empty", "concealed_treasure"}, 0),
    ],
)
def test_both_edges_of_every_restock_band(barrow, roll, results, monsters):
    barrow.post("/town-trips")
    (result,) = barrow.post("/restocks", {"rolls": {"1": roll}})["results"]
    after = room(barrow, 1)
    assert result["result"] in results
    assert (len(after["monsters"]), after["due"]) == (monsters, None)
    assert (after["monsters"], after["treasure"]) == (result["monsters"], result["treasure"])
    assert bool(after["treasure"]) == ("treasure" in result["result"])


@pytest.mark.parametrize(
    ("totals", "result", "wolves"),
    [
        ((31, 80), "no_change", 5),
        ((81, 90), "evidence", 5),
        ((91, 100), "dead_adventurers", 5),
        ((101, 110), "dead_adventurers_monsters_halved", 3),
        ((111, 120), "evidence_monsters_slain", 0),
        ((121, 130), "rival_party", None),
    ],
)
def test_both_edges_of_every_rival_band(barrow, totals, result, wolves):
    barrow.patch("/dungeons/barrow", {"trips": 15})
    for total in totals:
        (found,) = barrow.post("/rival-checks", {"rolls": {"2": total - 30}})["results"]
        after = room(barrow, 2)
        left = sum(group["count"] for group in after["monsters"])
        assert (found["total"], found["result"]) == (total, result)
        assert left == (5 * found["in_combat"] if wolves is None else wolves)
        assert after["treasure"] == [{"description": "300 sp", "concealed": False}, HIDDEN][not left :]
        assert after["rival"] == (found["party"] if result == "rival_party" else None)
        if found["party"]:
            party = barrow.get(f"/rivals/{found['party']}")
            assert (party["haul"], party["losses"]) == (["300 sp"] * (not left), len(found["dead"]))
        barrow.post("/undo")


def test_the_dead_point_to_the_trap_or_the_nearest_other_monsters(barrow):
    barrow.post("/town-trips")
    results = barrow.post("/rival-checks", {"rolls": {"2": 90, "3": 90, "5A": 90}})["results"]
    assert [(one["cause"]["kind"], one["cause"]["name"]) for one in results] == [
        ("monsters", "Ghouls"),
        ("trap", "A pit"),
        ("monsters", "Ghouls"),
    ]


def test_a_visit_rolls_what_is_due_once_and_rivals_leave_at_the_next_trip(barrow):
    barrow.patch("/dungeons/barrow", {"trips": 20})
    visit = barrow.post("/visits", {"room": 3, "roll": 100})
    assert (visit["rival_check"]["result"], visit["restock"], visit["room"]["state"]) == (
        "rival_party",
        None,
        "cleared",
    )
    again = barrow.post("/visits", {"room": "3"})
    assert (again["rival_check"], again["restock"], again["room"]["rival"]) == (
        None,
        None,
        visit["room"]["rival"],
    )
    assert [met["room"] for met in barrow.get(f"/rivals/{visit['room']['rival']}")["meetings"]] == ["3"]
    assert barrow.get("/dungeons/barrow")["party_room"] == "3"
    barrow.post("/town-trips")
    assert (room(barrow, 3)["rival"], room(barrow, 3)["due"]) == (None, "restock")
    assert barrow.get("/dungeons/barrow")["party_room"] is None


def test_the_last_kill_in_a_room_takes_the_open_treasure_and_skips_its_roll(barrow):
    barrow.post("/town-trips")
    first = barrow.post("/kills", {"creature": "Wolf", "count": 2, "room": "2", "roll": 12})
    assert "still holds 3 Gray Wolves" in first["summary"]
    assert "rival check for this trip was skipped" in first["summary"]
    last = barrow.post("/kills", {"creature": "Wolf", "room": "2", "roll": 12})
    assert (last["count"], last["looted"][0]["description"]) == (3, "300 sp")
    assert [room(barrow, 2)[field] for field in ("state", "due", "treasure")] == ["cleared", None, [HIDDEN]]


def test_treasure_can_be_left_and_a_kill_with_no_room_changes_none(barrow):
    before = room(barrow, 2)
    barrow.post("/kills", {"creature": "Wolf", "dungeon": "barrow", "roll": 12})
    assert room(barrow, 2) == before
    barrow.post("/kills", {"creature": "Wolf", "room": "2", "looted": False, "roll": 12})
    assert room(barrow, 2)["treasure"] == before["treasure"]


def test_a_room_with_no_table_borrows_none(barrow):
    barrow.patch("/dungeons/barrow", {"table": None, "trips": 1})
    kill = barrow.post("/kills", {"creature": "Wolves", "room": "2", "roll": 1})
    assert (kill["outcome"], kill["count"], room(barrow, 2)["monsters"]) == ("unlisted", 5, [])
    assert (
        barrow.post("/visits", {"room": "1", "roll": 1})["room"]["monsters"][0]["name"] == "Unknown monster"
    )


def test_a_rooms_table_is_its_own_then_its_levels_then_the_dungeons(barrow):
    for name in ("Rats", "Bats"):
        barrow.post("/tables", {"name": name, "dice": "1d1", "entries": [{"low": 1, "name": name}]})
    barrow.patch("/dungeons/barrow", {"tables_by_level": {"2": "rats"}})
    barrow.put("/dungeons/barrow/rooms/2:9", {"table": "bats"})
    tables = [barrow.post("/encounters", {"room": key})["table"] for key in ("1", "5a", "2:9")]
    assert tables == ["greenwood", "rats", "bats"]


def test_named_rooms_that_cannot_roll_are_skipped_with_the_reason(barrow):
    barrow.post("/visits", {"room": "2"})
    barrow.put("/dungeons/barrow/rooms/3", {"explored": True, "restock": False})
    batch = barrow.post("/restocks", {"rooms": ["1-4"], "force": True})
    assert [result["room"] for result in batch["results"]] == ["1"]
    assert [one["reason"] for one in batch["skipped"]] == [
        "occupied",
        "exempt from restocking",
        "not yet explored",
    ]


def test_a_key_that_looks_like_a_range_is_a_key(barrow):
    barrow.put("/dungeons/barrow/rooms/1-4", {})
    assert barrow.post("/clearings", {"rooms": ["1-4"]})["rooms"] == ["1-4"]


def test_rooms_keep_the_order_given_through_edits_and_undo(barrow):
    assert barrow.send("PUT", "/dungeons/barrow/rooms/A/b", {}).status_code == 201
    assert barrow.send("PUT", "/dungeons/barrow/rooms/2", room(barrow, 2)).status_code == 200
    barrow.delete("/dungeons/barrow/rooms/a/B")
    barrow.put("/dungeons/barrow/rooms/0", {})
    barrow.post("/undo", {"event": 5})
    assert keys(barrow, limit=2) == ["1", "2", "3", "4", "5a", "A/b", "0"]


def test_clearing_a_singular_creature_asks_for_the_kill(barrow):
    barrow.patch("/dungeons/barrow/rooms/4", {"monsters": [{"name": "Unicorn"}]})
    assert "report the kill" in barrow.post("/clearings", {"rooms": [4]})["summary"]
    assert barrow.rows()[12] == "Unicorn"


def test_a_singular_creature_restocks_into_one_room_at_most(referee):
    entries = [{"low": 1, "high": 19, "name": "Dragon", "singular": True}, {"low": 20, "name": "Rats"}]
    referee.post("/tables", {"name": "T", "dice": "1d20", "entries": entries})
    referee.post("/dungeons", {"name": "Barrow", "table": "t", "trips": 1})
    for first in (1, 11):
        referee.post("/restocks", {"rolls": {str(key): 1 for key in range(first, first + 10)}})
    names = [one["monsters"][0]["name"] for one in referee.items("/dungeons/barrow/rooms")]
    assert names.count("Dragon") == 1


@pytest.mark.parametrize("counts", [False, True])
def test_rivals_cause_extinctions_only_by_house_rule_or_of_the_singular(barrow, counts):
    table = barrow.get("/tables/greenwood")
    barrow.put("/tables/greenwood", table | {"extinction_die": "1d2"})
    barrow.patch("", {"house_rules": {"rival_kills_count": counts}})
    barrow.patch("/dungeons/barrow", {"trips": 10})
    barrow.patch("/dungeons/barrow/rooms/4", {"monsters": [{"name": "Unicorn"}]})
    barrow.post("/rival-checks", {"rolls": {"2": 95, "4": 95}})
    assert barrow.get("/tables/greenwood")["extinct"] == ["Gray Wolves"] * counts + ["Unicorn"]


def test_house_rules_change_the_modifier_and_the_restock_table(barrow):
    bands = [{"low": 1, "high": 7, "note": "trap"}, {"low": 8, "monster": True, "treasure_in_6": 6}]
    barrow.patch("", {"house_rules": {"rival_step": 5, "restock_table": {"die": "d8", "bands": bands}}})
    barrow.patch("", {"house_rules": {"rival_cap": 12}})
    dungeon = barrow.patch("/dungeons/barrow", {"trips": 2})
    assert (dungeon["rival_modifier"], dungeon["rival_odds"]["no_change"]) == (10, 0.7)
    assert [trip["rival_modifier"] for trip in barrow.items("/dungeons/barrow/outlook", limit=3)] == [
        10,
        12,
        12,
    ]
    assert "trap" in barrow.post("/visits", {"room": "1", "roll": 7})["summary"]


def test_a_printed_dungeon_is_caught_up_in_two_calls(greenwood):
    greenwood.post("/dungeons", {"name": "Barrow", "table": "greenwood", "trips": 14})
    greenwood.post("/clearings", {"rooms": ["1-60", "2:1-30"], "earlier": True})
    assert (len(keys(greenwood, due="true")), len(keys(greenwood, level=2))) == (90, 30)

    visit = greenwood.post("/visits", {"room": "3:7", "roll": 80})
    assert "Any monsters here are halved" in visit["summary"]
    assert (visit["room"]["level"], visit["room"]["state"]) == (3, "occupied")
    greenwood.post("/kills", {"creature": "Dragon", "room": "3:7"})
    greenwood.post("/town-trips")
    assert "3:7" not in [result["room"] for result in greenwood.post("/restocks", {"force": True})["results"]]
    assert greenwood.post("/restocks", {"rooms": ["200"]})["results"][0]["room"] == "200"


def test_visits_in_any_order_find_what_the_prep_sheet_said(greenwood):
    rooms = [
        {"key": str(key), "explored": key % 3 == 0, **(LAIR if key % 3 == 1 else {})} for key in range(45)
    ]
    greenwood.post("/dungeons", {"name": "Barrow", "table": "greenwood", "trips": 25, "rooms": rooms})
    before = greenwood.world()
    sheet = greenwood.get("/dungeons/barrow/prep")
    assert greenwood.world() == before
    foreseen = sheet["restocks"] + sheet["rival_checks"]
    assert len(foreseen) == 45
    assert len({one.get("party") for one in foreseen}) == 4

    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 1})
    for expected in random.Random(1).sample(foreseen, 45):
        visit = greenwood.post("/visits", {"room": expected["room"]})
        found = visit["restock"] or visit["rival_check"]
        assert all(
            found.get(field) == expected.get(field) for field in ("roll", "result", "party", "in_combat")
        )
        assert "Gray Wolves" not in [group["name"] for group in found.get("monsters", ())]


def test_the_prep_sheet_lists_table_changes_since_the_trip_before(barrow):
    def changes():
        return [change["event"] for change in barrow.get("/dungeons/barrow/prep")["changes"]]

    kill = barrow.post("/kills", {"creature": "Gray Wolves", "roll": 1})
    barrow.post("/town-trips")
    assert changes() == [kill["event"]]
    barrow.post("/town-trips")
    assert changes() == []


def test_rivals_can_be_added_edited_and_retired(barrow):
    hand = barrow.post("/rivals", {"name": "The Red Hand", "members": [{"name": "Odo", "class": "thief"}]})
    assert (hand["id"], hand["members"]) == ("the-red-hand", [{"name": "Odo", "class": "thief", "level": 1}])
    assert barrow.patch("/rivals/the-red-hand", hand | {"active": False})["active"] is False
    barrow.patch("/dungeons/barrow", {"trips": 60})
    named = {result["party"] for result in barrow.post("/rival-checks")["results"]}
    assert "the-red-hand" not in named
    assert [party["active"] for party in barrow.items("/rivals", limit=3)] == [False, True, True, True]


def test_an_imported_key_is_a_dungeon(greenwood):
    key = "# Barrow\n\n1. Entrance. 3 goblins keep watch.\n2. Larder. Empty barrels.\n"
    imported = greenwood.post("/dungeon-imports", data=key, table="greenwood")
    assert imported["dungeon"] == greenwood.get("/dungeons/barrow")
    assert imported["rooms"] == greenwood.items("/dungeons/barrow/rooms")
    assert imported["rooms"][0]["monsters"][0]["count"] == 3


@settings(max_examples=30)
@given(
    st.integers(), st.sampled_from([0.0, 0.5, 1.0]), st.sampled_from([0.03, 0.3]), st.sampled_from([1, 20])
)
def test_a_visit_blames_the_monsters_that_a_search_of_the_whole_map_does(admin, seed, linked, lairs, reach):
    chance, referee = random.Random(seed), admin.found()
    rooms = [
        {
            "key": str(key),
            "level": chance.randint(1, 2),
            "exits": [str(key - chance.randint(1, reach))] * (chance.random() < linked),
            "monsters": [{"name": "Rats"}] * (chance.random() < lairs),
        }
        for key in range(30)
    ]
    referee.post("/dungeons", {"name": "Barrow", "trips": 1, "rooms": rooms})
    rolls = {one["key"]: 90 for one in rooms}
    batch = referee.post("/rival-checks", {"rolls": rolls}, dry_run="true")["results"]
    for expected in chance.sample(batch[1:], 6):
        visit = referee.post("/visits", {"room": expected["room"], "roll": 90}, dry_run="true")
        assert visit["rival_check"]["cause"] == expected["cause"]


def test_a_room_in_the_book_remembers_what_rivals_did_to_its_monsters(referee):
    referee.post("/dungeons", {"name": "Barrow", "trips": 14})
    referee.post("/rival-checks", {"rolls": {"1": 90, "2": 80}})
    assert "less any monsters and their treasure" in referee.post("/visits", {"room": "1"})["summary"]
    assert "less half of any monsters" in referee.post("/visits", {"room": "2"})["summary"]
    referee.post("/clearings", {"rooms": ["1"]})
    assert room(referee, 1)["book_monsters"] is None


def test_a_singular_creature_keyed_on_another_level_does_not_restock(referee):
    for name in ("Dragon", "Rats"):
        entries = [{"low": 1, "name": name, "singular": name == "Dragon"}]
        referee.post("/tables", {"name": name, "dice": "1d1", "entries": entries})
    rooms = [{"key": "1", "explored": True}, {"key": "2", "table": "rats", "monsters": [{"name": "Dragon"}]}]
    referee.post("/dungeons", {"name": "Barrow", "table": "dragon", "trips": 1, "rooms": rooms})
    assert referee.post("/visits", {"room": 1, "roll": 1})["room"]["monsters"][0]["name"] == "Unknown monster"


def test_a_visit_that_restocks_tells_of_what_was_already_there(barrow):
    barrow.patch("/dungeons/barrow/rooms/1", {"name": "Vault", "treasure": [{"description": "900 gp"}]})
    summary = barrow.post("/visits", {"room": "1", "roll": 1, "force": True})["summary"]
    assert summary.startswith("Room 1, Vault (restock roll 1")
    assert summary.endswith("Still here is 900 gp.")


def test_a_singular_creature_is_found_where_the_prep_sheet_put_it(referee):
    rows = [("Goblins", False), ("Rats", False), ("Lich", True), ("Dragon", True)]
    entries = [{"low": n, "high": n, "name": name, "singular": one} for n, (name, one) in enumerate(rows, 1)]
    for name in ("Crypts", "Deeps"):
        referee.post("/tables", {"name": name, "dice": "1d4", "entries": entries})
    rooms = [{"key": key, "level": 1 + key // 60, "explored": True} for key in range(120)]
    referee.post(
        "/dungeons",
        {"name": "Barrow", "tables_by_level": {"1": "crypts", "2": "deeps"}, "trips": 1, "rooms": rooms},
    )
    sheet = referee.get("/dungeons/barrow/prep")["restocks"]
    assert referee.get("/dungeons/barrow/prep", level=2)["restocks"] == sheet[60:]
    lairs = [one for one in sheet if one["monsters"]]
    met = [one["monsters"][0]["name"] for one in lairs]
    assert (met.count("Lich"), met.count("Dragon")) == (1, 1)
    for foreseen in reversed(lairs):
        assert referee.post("/visits", {"room": foreseen["room"]})["restock"] == foreseen


def test_a_visit_tells_of_the_rooms_trap(referee):
    referee.post("/dungeons", {"name": "Belfry", "rooms": [{"key": "1", "trap": "a falling bell"}]})
    assert referee.post("/visits", {"room": "1"})["summary"].endswith("It is trapped: a falling bell.")
