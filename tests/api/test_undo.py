import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish import limits
from tests.support.referee import GREENWOOD

EXTINCTION = {"creature": "Gray Wolves", "roll": 4}
NAMES = [entry["name"] for entry in GREENWOOD["entries"]]
ROOMS = [
    {
        "key": str(key),
        "explored": key % 2 == 0,
        "monsters": [{"name": NAMES[key * 2], "count": 3}] * (key % 2),
        "treasure": [{"description": "gold"}],
    }
    for key in range(6)
]
BARROW = {"name": "Barrow", "table": "greenwood", "trips": 20, "rooms": ROOMS}

room = st.sampled_from("012345")
actions = st.one_of(
    st.tuples(
        st.just("POST"),
        st.just("/kills"),
        st.fixed_dictionaries({"creature": st.sampled_from(NAMES)}, optional={"room": room}),
    ),
    st.tuples(st.just("POST"), st.just("/visits"), st.fixed_dictionaries({"room": room})),
    st.tuples(st.just("POST"), st.just("/clearings"), st.fixed_dictionaries({"rooms": st.tuples(room)})),
    st.tuples(st.sampled_from(["PUT", "DELETE"]), room.map("/dungeons/barrow/rooms/{}".format), st.just({})),
    st.sampled_from(
        [
            *(
                ("POST", path, {})
                for path in ("/town-trips", "/restocks", "/rival-checks", "/arrivals", "/rivals")
            ),
            ("PATCH", "", {"house_rules": {"reshuffle": "between_games", "rival_kills_count": True}}),
            ("PATCH", "", {"current_dungeon": "barrow"}),
            ("PATCH", "/dungeons/barrow", {"table": None}),
            ("PUT", "/tables/greenwood", GREENWOOD),
            ("POST", "/tables", GREENWOOD),
            ("POST", "/dungeons", BARROW | {"id": "barrow"}),
            ("DELETE", "/dungeons/barrow", None),
            ("DELETE", "/tables/greenwood", None),
        ]
    ),
)


def new_world(admin):
    referee = admin.found()
    referee.post("/tables", GREENWOOD)
    referee.post("/dungeons", BARROW)
    return referee


def did(referee, action):
    status = referee.send(*action).status_code
    assert status < 500
    return status < 300


@settings(max_examples=25)
@given(st.lists(actions, min_size=3, max_size=8))
def test_any_actions_followed_by_their_undos_restore_the_world(admin, script):
    referee, earlier = new_world(admin), []
    for action in script:
        before = referee.world()
        if did(referee, action):
            earlier.append(before)
        else:
            assert referee.world() == before
    for before in reversed(earlier):
        referee.post("/undo")
        assert referee.world() == before


@settings(max_examples=25)
@given(st.lists(actions, min_size=3, max_size=8), st.permutations(range(1, 11)))
def test_undos_in_any_order_leave_nothing_pointing_at_what_is_gone(admin, script, order):
    referee = new_world(admin)
    for action in script:
        did(referee, action)
    for event in order:
        if did(referee, ("POST", "/undo", {"event": event})):
            world = referee.world()
            named = {thing.get(field) for thing in world for field in ("table", "rival", "current_dungeon")}
            named |= {sign["party"] for thing in world for sign in thing.get("signs", ())}
            assert named <= {None, *(thing.get("id") for thing in world)}


def test_a_mistaken_kill_is_undone_later_without_losing_the_evening(admin):
    referee = new_world(admin)
    before = referee.rows()
    referee.post("/visits", {"room": "1", "roll": 1})
    kill = referee.post("/kills", EXTINCTION | {"room": "1"})
    for key in "021":
        referee.post("/visits", {"room": key})
    referee.post("/kills", {"creature": "Owlbear", "roll": 12})
    referee.post("/town-trips")

    undo = referee.post("/undo", {"event": kill["event"]})
    assert (undo["undone"], undo["tables"], referee.rows()) == (kill["event"], ["greenwood"], before)
    assert referee.get("/tables/greenwood")["revision"] == undo["event"]
    assert referee.get("/dungeons/barrow")["trips"] == 21
    assert [event["event"] for event in referee.items("/events") if event["undone"]] == [kill["event"]]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("/kills", EXTINCTION), ("/kills", {"creature": "Owlbear", "roll": 1})),
        (("/town-trips", {}), ("/visits", {"room": "0"})),
        (("/tables", GREENWOOD | {"id": "b"}), ("/dungeons", {"name": "B", "table": "b"})),
        (("/tables", GREENWOOD | {"id": "b"}), ("/kills", {"creature": "Owlbear", "table": "b", "roll": 12})),
        (("/rival-checks", {"rolls": {"1": 45}}), ("/rival-checks", {"rolls": {"3": 45}})),
    ],
)
def test_an_event_that_a_later_one_builds_on_waits_for_it(admin, first, second):
    referee = new_world(admin)
    referee.post(*first)
    referee.post(*second)
    assert "event 4 (" in referee.refused(409, "POST", "/undo", {"event": 3})["detail"]
    assert [referee.post("/undo")["undone"] for _ in range(2)] == [4, 3]


def test_encounters_and_undos_are_passed_over(greenwood):
    greenwood.post("/kills", EXTINCTION)
    greenwood.post("/encounters")
    assert [greenwood.post("/undo")["undone"] for _ in range(2)] == [2, 1]
    assert greenwood.refused(409, "POST", "/undo")["detail"] == "There is nothing to undo."
    for event, why in {2: "already been undone", 3: "encounter roll", 4: "itself an undo"}.items():
        assert why in greenwood.refused(409, "POST", "/undo", {"event": event})["detail"]


def test_only_the_newest_two_hundred_can_be_undone(greenwood):
    greenwood.post("/kills", EXTINCTION)
    for _ in range(limits.UNDOABLE_EVENTS - 2):
        greenwood.post("/kills", {"creature": "Owlbear", "roll": 12})
    greenwood.post("/encounters")
    greenwood.post("/rivals")
    assert greenwood.post("/undo", {"event": 2}, dry_run="true")["tables"] == ["greenwood"]
    greenwood.post("/rivals")
    assert "too old" in greenwood.refused(409, "POST", "/undo", {"event": 2})["detail"]
    assert len(greenwood.items("/tables/greenwood/history")) == 2


def test_a_meeting_on_the_road_neither_blocks_an_undo_nor_is_lost_to_it(admin):
    referee = new_world(admin)
    referee.post("/tables", {"name": "Road", "dice": "1d1", "entries": [{"low": 1, "name": "NPC party"}]})
    for _ in range(3):
        referee.post("/rivals")
    checks = referee.post("/rival-checks", {"rolls": dict.fromkeys("135", 55)})
    for _ in range(6):
        referee.post("/encounters", {"table": "road"})
    assert referee.post("/undo")["undone"] == checks["event"]
    roster = referee.items("/rivals")
    assert (sum(len(one["meetings"]) for one in roster), sum(one["losses"] for one in roster)) == (6, 0)
