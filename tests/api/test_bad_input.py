import json

import pytest

from biggerfish import limits
from tests.support.referee import GREENWOOD

JSON = {"Content-Type": "application/json"}
WOLF = {"creature": "Wolf"}


def table(*entries, **fields):
    rows = [{"low": low, "high": high, "name": "Rats"} for low, high in entries or [(1, 6)]]
    return {"name": "T", "dice": "1d6", "entries": rows, **fields}


def row(**fields):
    return table() | {"entries": [{"low": 1, "high": 6, "name": "Rats", **fields}]}


@pytest.fixture(scope="module")
def untouched(admin):
    """One campaign for all of these, since none of them may change it."""
    referee = admin.found()
    referee.post("/tables", GREENWOOD)
    referee.post("/dungeons", {"name": "Barrow", "trips": 1, "rooms": [{"key": "1", "explored": True}]})
    return referee


@pytest.fixture
def referee(untouched):
    before = untouched.world()
    yield untouched
    assert (untouched.world(), len(untouched.items("/events"))) == (before, 2)


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("/kills", {}, "/creature"),
        ("/kills", [], ""),
        *(
            ("/kills", {"creature": name}, "/creature")
            for name in (None, 3, " ", "a\0b", "x" * 201, ["Wolf"])
        ),
        *(("/kills", WOLF | {"count": count}, "/count") for count in (0, 1.9, "3", True, 100_001, 2**70)),
        *(("/kills", WOLF | {"roll": roll}, "/roll") for roll in (0, 13, 2**31)),
        ("/kills", WOLF | {"looted": "no"}, "/looted"),
        ("/kills", WOLF | {"colour/~": "red"}, "/colour~1~0"),
        ("/kills", WOLF | {"table": "nowhere"}, "/table"),
        ("/kills", WOLF | {"dungeon": "nowhere"}, "/dungeon"),
        ("/kills", WOLF | {"room": "99"}, "/room"),
        ("/kills", WOLF | {"replacement": {"name": "Lynx", "low": 3}}, "/replacement/low"),
        ("/encounters", {"roll": 1}, "/roll"),
        ("/arrivals", {"instead_of": "Dragons"}, "/instead_of"),
        *(
            ("/tables", table(dice=dice), "/dice")
            for dice in ("banana", "0d6", "11d6", "1d1001", "9d999", "1d6*99999")
        ),
        ("/tables", table((1, 3), (3, 6)), "/entries/1/low"),
        ("/tables", table((1, 3), (5, 6)), "/entries"),
        ("/tables", table((1, 7)), "/entries/0/low"),
        ("/tables", table((6, 1)), "/entries/0/high"),
        ("/tables", table(*[(1, 1)] * 1001), "/entries"),
        ("/tables", table(id="Not A Slug"), "/id"),
        ("/tables", table(id="a\nb"), "/id"),
        ("/tables", table(neighbours=["nowhere"]), "/neighbours/0"),
        ("/tables", row(number="100d1000*100000"), "/entries/0/number"),
        (
            "/dungeons",
            {"name": "D", "rooms": [{"key": 1, "monsters": [{"name": "Rats", "count": 0}]}]},
            "/rooms/0/monsters/0/count",
        ),
        ("/tables", row(role="boss"), "/entries/0/role"),
        ("/tables", row(role="vacant"), "/entries/0/role"),
        ("/tables", row(name=None, role="prey"), "/entries/0/name"),
        ("/tables", row(aliases=["x"] * 101), "/entries/0/aliases"),
        ("/dungeons", {"name": "D", "rooms": [{"key": "2a"}, {"key": "2A"}]}, "/rooms/1/key"),
        ("/dungeons", {"name": "D", "rooms": [{"key": "1", "table": "nowhere"}]}, "/rooms/0/table"),
        (
            "/dungeons",
            {"name": "D", "rooms": [{"key": "1", "signs": [{"text": "x", "party": "p"}]}]},
            "/rooms/0/signs/0/party",
        ),
        ("/dungeons", {"name": "D", "tables_by_level": {"one": "greenwood"}}, "/tables_by_level/one"),
        ("/dungeons", {"name": "D", "tables_by_level": {"1": "nowhere"}}, "/tables_by_level/1"),
        ("/visits", {"room": "1", "roll": 7}, "/roll"),
        ("/restocks", {"rolls": {"1": 7}}, "/rolls/1"),
        ("/restocks", {"rolls": {"9": 1}}, "/rolls"),
        ("/restocks", {"rooms": [], "rolls": {"1": 1}}, "/rolls"),
        *(("/clearings", {"rooms": rooms}, "/rooms") for rooms in ([], ["1-2"], ["9-1"], ["1-999999999"])),
        ("/undo", {"event": 99}, "/event"),
    ],
)
def test_a_bad_field_is_named(referee, path, body, pointer):
    problem = referee.refused(422, "POST", path, body)
    assert [fault["pointer"] for fault in problem["errors"]] == [pointer]
    assert problem["errors"][0]["detail"] in problem["detail"]


@pytest.mark.parametrize(
    ("path", "body", "pointer"),
    [
        ("", {"seed": "other"}, "/seed"),
        ("", {"id": "other"}, "/id"),
        ("", {"current_dungeon": "nowhere"}, "/current_dungeon"),
        (
            "",
            {"house_rules": {"restock_table": {"die": "d6", "bands": [{"low": 1}]}}},
            "/house_rules/restock_table/bands",
        ),
        ("/dungeons/barrow/rooms/1", {"key": "2"}, "/key"),
    ],
)
def test_a_bad_edit_is_named(referee, path, body, pointer):
    assert referee.refused(422, "PATCH", path, body)["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize(
    "data",
    [
        b"{",
        b"\xff\xfe",
        b'{"creature": "\xff"}',
        b'{"creature": "\\ud800"}',
        b"[" * 100_000,
        b"9" * 5000,
        b"NaN",
    ],
    ids=lambda data: data[:20],
)
def test_broken_json_is_a_400(referee, data):
    assert "JSON" in referee.refused(400, "POST", "/kills", data=data, headers=JSON)["detail"]


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=1001", "limit=x", "limit=1&limit=2", "kind=%00", "colour=red"]
)
def test_a_bad_query_parameter_is_named(referee, query):
    assert (
        referee.refused(422, "GET", f"/events?{query}")["errors"][0]["pointer"]
        == f"/{query.partition('=')[0]}"
    )


@pytest.mark.parametrize(
    "path", ["/tables/%00", "/dungeons/barrow/rooms/%00", "/dungeons/barrow/rooms/%ff", "/x"]
)
def test_a_strange_address_is_a_404(referee, path):
    assert referee.refused(404, "GET", path)["detail"]


def test_a_form_is_a_415(referee):
    assert "Content-Type" in referee.refused(415, "POST", "/kills", data=WOLF)["detail"]


def test_an_oversized_body_names_the_limit(referee):
    assert (
        "4 MB"
        in referee.refused(413, "POST", "/table-imports", data=b"x" * (limits.REQUEST_BYTES + 1))["detail"]
    )


def test_a_picture_is_not_a_table(referee):
    assert (
        "picture" in referee.refused(422, "POST", "/table-imports", data=b"\x89PNG\r\n\x1a\n\0\0\0")["detail"]
    )


def test_a_wrong_method_says_which_are_allowed(referee):
    response = referee.send("PUT", "/kills")
    assert (response.status_code, {"GET", "POST"} <= set(response.allow)) == (405, True)


def test_the_longest_and_oddest_text_is_stored_whole(admin):
    referee, odd = admin.found(), "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}'; --%s"
    noisy = "".join(chr(0x20000 + (n * 7919) % 40_000) for n in range(limits.NAME))
    for text in (odd, noisy, "".join(chr(0x3300 + (n * 37) % 87) for n in range(limits.NAME))):
        dungeon = referee.post(
            "/dungeons", {"name": text, "rooms": [{"key": text, "monsters": [{"name": text}]}]}
        )
        kill = referee.post(
            "/kills", {"creature": text, "dungeon": dungeon["id"], "room": text, "encounter": text}
        )
        assert (kill["creature"], kill["room"]) == (text, text)


def test_a_dungeon_cannot_grow_past_its_limit_even_by_undo(admin, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 3)
    referee = admin.found()
    referee.post("/dungeons", {"name": "Barrow"})
    referee.post("/clearings", {"rooms": ["1-3"]})
    assert "3 rooms a dungeon" in referee.refused(422, "POST", "/visits", {"room": "4"})["detail"]
    referee.delete("/dungeons/barrow/rooms/3")
    referee.post("/visits", {"room": "4"})
    referee.refused(422, "POST", "/undo", {"event": 3})


def test_a_haul_that_outgrows_a_request_lets_its_oldest_go(admin):
    referee = admin.found()
    hoard = [{"description": f"{number} " + "gold " * 390} for number in range(limits.ITEMS)]
    rooms = [{"key": key, "monsters": [{"name": "Rats"}], "treasure": hoard} for key in range(8)]
    referee.post("/dungeons", {"name": "Barrow", "trips": 10, "rooms": rooms})
    referee.post("/rival-checks", {"rolls": {str(key): 95 for key in range(8)}})
    richest = max(referee.items("/rivals"), key=lambda party: len(party["haul"]))
    assert limits.ITEMS < len(richest["haul"]) < 2 * limits.ITEMS
    assert referee.patch(f"/rivals/{richest['id']}", richest)["haul"] == richest["haul"]


def test_nothing_is_stored_that_could_not_be_sent_back(referee):
    entries = [{"low": low, "name": "Rats", "text": "é" * 1700} for low in range(1, 1001)]
    body = json.dumps(table(dice="1d1000") | {"entries": entries}, ensure_ascii=False)
    assert "3 MB a table" in referee.refused(422, "POST", "/tables", data=body, headers=JSON)["detail"]


def test_a_key_that_is_too_long_names_the_limit(referee):
    assert (
        "200 characters" in referee.refused(422, "PUT", f"/dungeons/barrow/rooms/{'x' * 201}", {})["detail"]
    )
