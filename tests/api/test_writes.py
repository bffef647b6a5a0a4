"""What every write shares: repeats, dry runs, preconditions, the rate limit, seeded dice and the journal."""

from biggerfish.play import writing
from tests.support.referee import GREENWOOD, Caller

KILL = {"creature": "Gray Wolves", "count": 3}


def key(text):
    return {"Idempotency-Key": text}


def test_a_repeat_gets_the_first_answer_and_does_nothing(greenwood):
    first = greenwood.send("POST", "/kills", KILL | {"roll": 4}, key("k"))
    again = greenwood.send("POST", "/kills", {"roll": 4} | KILL, key("k"))
    assert (again.status_code, again.text) == (201, first.text)
    assert len(greenwood.items("/events")) == 2


def test_a_repeated_delete_is_not_a_404(greenwood):
    statuses = [greenwood.send("DELETE", "/tables/greenwood", headers=key("k")).status_code for _ in range(2)]
    assert statuses == [204, 204]


def test_a_key_belongs_to_one_request_in_one_campaign(greenwood, admin):
    greenwood.post("/encounters", {}, headers=key("k"))
    greenwood.refused(422, "POST", "/encounters", {"roll": 2}, headers=key("k"))
    greenwood.refused(422, "POST", "/arrivals", {}, headers=key("k"))
    assert admin.found().post("/tables", GREENWOOD, headers=key("k"))["id"] == "greenwood"


def test_a_refusal_or_a_dry_run_does_not_use_up_its_key(greenwood):
    greenwood.refused(422, "POST", "/kills", KILL | {"roll": 13}, headers=key("k"))
    greenwood.post("/kills", KILL | {"roll": 1}, headers=key("k"), dry_run="true")
    assert greenwood.post("/kills", KILL | {"roll": 12}, headers=key("k"))["event"] == 2


def test_a_dry_run_shows_what_the_same_call_does_next(greenwood):
    for creature in ("Unicorn", "Owlbear", "Wolverines"):
        before = greenwood.world()
        preview = greenwood.send("POST", "/kills", {"creature": creature}, dry_run="true")
        assert (preview.status_code, greenwood.world()) == (200, before)
        assert greenwood.post("/kills", {"creature": creature}) == preview.json


def test_calls_outside_the_journal_refuse_keys_and_dry_runs(referee, admin):
    for caller, method, path, body in [
        (admin, "POST", "/campaigns", {"name": "X"}),
        (admin, "DELETE", referee.path, None),
        (referee, "POST", "/tokens", {"role": "reader"}),
    ]:
        caller.refused(422, method, path, body, dry_run="true")
        caller.refused(422, method, path, body, headers=key("k"))
    assert len(referee.items("/tokens")) == 1


def test_equal_seeds_and_equal_calls_give_equal_worlds(admin):
    def played(seed):
        referee = admin.found(seed=seed)
        referee.post("/tables", GREENWOOD)
        referee.post("/dungeons", {"name": "Barrow", "table": "greenwood", "trips": 20})
        for creature in list(referee.rows().values()):
            referee.post("/kills", {"creature": creature})
        referee.post("/restocks", {"rooms": ["1-20"]})
        referee.post("/rival-checks", {"rooms": ["21-40"]})
        return referee.world()[1:]

    assert played("a") == played("a") != played("b")


def test_an_unchanged_thing_is_not_sent_again(greenwood):
    for path in ("", "/tables", "/tables/greenwood", "/events", "/tokens"):
        tag = {"If-None-Match": greenwood.send("GET", path).headers["ETag"]}
        assert greenwood.send("GET", path, headers=tag).status_code == 304
    tag = {"If-None-Match": greenwood.send("GET", "/tables/greenwood").headers["ETag"]}
    greenwood.post("/kills", KILL | {"roll": 4})
    assert greenwood.send("GET", "/tables/greenwood", headers=tag).status_code == 200


def test_an_edit_of_a_stale_copy_is_refused(greenwood):
    greenwood.post("/dungeons", {"name": "Barrow", "rooms": [{"key": "1"}]})
    greenwood.post("/rivals", {"id": "hand"})
    for method, path in [
        ("PATCH", ""),
        ("PUT", "/tables/greenwood"),
        ("PATCH", "/dungeons/barrow"),
        ("PUT", "/dungeons/barrow/rooms/1"),
        ("PATCH", "/rivals/hand"),
    ]:
        read = greenwood.send("GET", path)
        stale = {"If-Match": read.headers["ETag"]}
        saved = greenwood.send(method, path, read.json | {"name": "Renamed"}, stale)
        assert (saved.status_code, saved.headers["ETag"]) == (
            200,
            greenwood.send("GET", path).headers["ETag"],
        )
        greenwood.refused(412, method, path, read.json, headers=stale)
    greenwood.refused(412, "DELETE", "/tables/greenwood", headers=stale)
    greenwood.refused(412, "PUT", "/dungeons/barrow/rooms/2", {}, headers=stale)


def test_writes_are_limited_for_each_campaign_and_repeats_are_free(greenwood, client_with, monkeypatch):
    paced = Caller(client_with(writes_per_minute=3), greenwood.token, greenwood.path)
    paced.post("/encounters")
    paced.post("/encounters", headers=key("k"))
    refusal = paced.send("POST", "/encounters")
    assert refusal.status_code == 429
    assert 0 < int(refusal.headers["Retry-After"]) <= 60
    assert paced.post("/encounters", headers=key("k"))["event"] == 3
    in_a_minute = writing.now() + 60_000
    monkeypatch.setattr(writing, "now", lambda: in_a_minute)
    assert paced.post("/encounters")["event"] == 4


def test_the_journal_says_who_did_what(greenwood):
    token = greenwood.post("/tokens", {"role": "referee", "label": "Foundry"})["token"]
    kill = Caller(greenwood.service, token, greenwood.path).post("/kills", KILL)
    greenwood.post("/encounters")
    (event,) = greenwood.items("/events", kind="kill")
    assert (event["event"], event["by"], event["summary"], event["data"]) == (
        2,
        "Foundry",
        kill["summary"],
        kill,
    )
    assert [one["event"] for one in greenwood.items("/events", after=1, limit=1)] == [2, 3]
    assert [one["event"] for one in greenwood.items("/events", order="newest", limit=2)] == [3, 2, 1]


def test_a_room_can_be_added_only_if_it_is_new(greenwood):
    greenwood.post("/dungeons", {"name": "Barrow"})
    only_if_new = {"If-None-Match": "*"}
    greenwood.put("/dungeons/barrow/rooms/1", {"name": "Crypt"}, headers=only_if_new)
    greenwood.refused(412, "PUT", "/dungeons/barrow/rooms/1", {}, headers=only_if_new)


def test_head_has_the_headers_of_get_and_no_body(greenwood):
    head, get = (greenwood.send(method, "/tables/greenwood") for method in ("HEAD", "GET"))
    assert (head.data, head.headers["ETag"], head.content_length) == (b"", get.headers["ETag"], len(get.data))
