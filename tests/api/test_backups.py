import dataclasses
import gzip
import json
import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish.api.fields import Echo
from biggerfish.api.resources import backup_schemas as schemas
from biggerfish.api.resources.table_schemas import EntryIn
from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Dungeon, Room
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Entry, Table
from biggerfish.store.journal import Event
from tests.support.campaign import as_read, backup_of, lived_in, play_on, restored
from tests.support.referee import Caller


@pytest.fixture(scope="module")
def backup(admin):
    return backup_of(lived_in(admin.found()))


def records(backup):
    return [json.loads(line) for line in backup.splitlines()[1:-1]]


def written(records):
    lines = [{"format": "biggerfish-backup", "version": 1}, *records, {"end": {"records": len(records)}}]
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def all_but_its_id(backup):
    campaign, *rest = records(backup)
    return [campaign["campaign"] | {"id": None}, *rest]


def test_a_restored_campaign_reads_and_plays_on_exactly_like_its_original(admin, referee):
    copy = restored(admin, backup_of(lived_in(referee)))

    assert all_but_its_id(backup_of(copy)) == all_but_its_id(backup_of(referee))
    assert as_read(copy) == as_read(referee)
    same_fight = {"table": "fenland", "creature": "Crocodile", "encounter": "ford"}
    assert copy.post("/kills", same_fight)["outcome"] == "already_checked"
    referee.post("/kills", same_fight)
    assert play_on(copy) == play_on(referee)
    assert copy.world()[1:] == referee.world()[1:]


@pytest.mark.parametrize(
    ("thing", "schema"),
    [
        (Campaign, schemas.CampaignRecord),
        (Table, schemas.TableRecord),
        (Entry, EntryIn),
        (Dungeon, schemas.DungeonRecord),
        (Room, schemas.RoomRecord),
        (Party, schemas.PartyRecord),
        (Event, schemas.EventRecord),
    ],
)
def test_a_backup_has_a_place_for_every_stored_field(thing, schema):
    carried = {name for name, field in schema().fields.items() if not isinstance(field, Echo)}
    assert {field.name for field in dataclasses.fields(thing)} <= carried


def test_a_backup_is_a_download_that_is_not_sent_twice(greenwood):
    with greenwood.send("GET", "/backup") as first:
        assert int(first.headers["Content-Length"]) == len(first.data)
        assert re.fullmatch(r'attachment; filename="test.*\.jsonl"', first.headers["Content-Disposition"])
    known = {"If-None-Match": first.headers["ETag"]}
    with greenwood.send("GET", "/backup", headers=known) as unchanged:
        assert (unchanged.status_code, unchanged.data) == (304, b"")
    greenwood.post("/encounters")
    with greenwood.send("GET", "/backup", headers=known) as changed:
        assert changed.status_code == 200


def test_a_restore_never_replaces_a_campaign(admin, referee):
    backup, original = backup_of(referee), referee.get()["id"]

    assert restored(admin, backup).get()["id"] == f"{original}-2"
    admin.refused(409, "POST", "/restores", data=backup, id=original)
    admin.delete(referee.path)
    assert restored(admin, backup).get()["id"] == original
    referee.refused(401, "GET", "")


def test_events_from_before_a_restore_cannot_be_undone_but_later_ones_can(admin, backup):
    copy = restored(admin, backup)
    assert "restored" in copy.refused(409, "POST", "/undo", {"event": 7})["detail"]
    trip = copy.post("/town-trips")
    assert copy.post("/undo")["undone"] == trip["event"]


def test_a_backup_saved_again_by_a_windows_editor_restores(admin, backup):
    edited = b"\xef\xbb\xbf" + backup.replace(b"\n", b"\r\n") + b"\r\n"
    assert all_but_its_id(backup_of(restored(admin, edited))) == all_but_its_id(backup)


def refusal(admin, data):
    campaigns = admin.items("/campaigns", limit=1000)
    problem = admin.refused(422, "POST", "/restores", data=data)
    assert admin.items("/campaigns", limit=1000) == campaigns
    return problem["detail"]


def test_a_backup_cut_short_anywhere_restores_nothing(admin, backup):
    line_ends = [found.end() for found in re.finditer(b"\n", backup)][:-1]
    for length in [*line_ends[::12], line_ends[-1], *range(100, len(backup), 9001), len(backup) - 2]:
        assert "cut short" in refusal(admin, backup[:length])


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda backup: b"", "not a Bigger Fish backup"),
        (lambda backup: gzip.compress(backup), "not a Bigger Fish backup"),
        (lambda backup: backup.replace(b'"version":1', b'"version":2'), "Upgrade"),
        (lambda backup: backup + backup, "Nothing may follow"),
        (lambda backup: re.sub(rb'{"room".*\n', b"", backup, count=1), "closing count is wrong"),
        (lambda backup: backup.replace(b"Barrow", b"Barr\xff"), "damaged"),
        (lambda backup: backup.replace(b'{"rival":', b'{"token":'), "A line holds one of"),
        (lambda backup: backup.replace(b'"data":{', b'"data":{"":' + b"[" * 10**5, 1), "too deeply"),
        (lambda backup: written([]), "no campaign"),
    ],
)
def test_a_damaged_backup_restores_nothing(admin, backup, damage, told):
    assert told in refusal(admin, damage(backup))


def edited(backup, label, edits):
    """The backup, with its last record of that kind changed."""
    lines = records(backup)
    next(line for line in reversed(lines) if label in line)[label].update(edits)
    return written(lines)


@pytest.mark.parametrize(
    ("label", "edits", "told"),
    [
        ("campaign", {"name": "n" * 201}, "Line 2 of the backup, name: The limit is 200"),
        ("campaign", {"current_dungeon": "lost"}, 'needs the dungeon "lost"'),
        ("campaign", {"house_rules": {"restock_table": {"die": "d6", "bands": []}}}, "No row covers"),
        ("table", {"dice": "3d6"}, "cannot be rolled"),
        ("table", {"id": "fenland"}, "twice"),
        ("table", {"neighbours": ["greenwood"]}, "own neighbour"),
        ("lineup", {"event": 1}, "out of order"),
        ("lineup", {"event": 9999}, "journal ends"),
        ("dungeon", {"table": "lost"}, 'needs the table "lost"'),
        ("room", {"dungeon": "barrow"}, "straight after"),
        ("room", {"position": 10**12}, "journal ends"),
        ("room", {"presence": {"party": "lost", "trip": 1}}, 'needs the party "lost"'),
        ("room", {"monsters": [{"name": "Rats", "count": 0}]}, "monsters/0/count"),
        ("rival", {"notes": "\0"}, "NUL"),
        ("event", {"event": 99}, "should come next"),
        ("event", {"at": "9999-12-31T23:59:59-12:00"}, "must be a time"),
        ("event", {"data": []}, "JSON object"),
        ("event", {"data": {}}, "cannot be read back"),
        ("event", {"topic": "visits:barrow"}, "cannot be read back"),
        ("event", {"data": {"creature": "\0"}}, "NUL"),
        ("event", {"data": {"creature": "\ud800"}}, "damaged"),
    ],
)
def test_a_backup_is_held_to_the_rules_of_the_api(admin, backup, label, edits, told):
    assert told in refusal(admin, edited(backup, label, edits))


def places(value):
    """Every container in a JSON value, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


ODDITIES = [None, True, False, 0, 1, -1, 100_000, 2**31 - 1, 10**30, "", "x", "vacant", "kill", [], ["x"], {}]


@settings(max_examples=int(os.environ.get("BIGGERFISH_TEST_EXAMPLES", 25)))
@given(chance=st.randoms(use_true_random=True))
def test_no_edit_that_a_restore_accepts_leads_to_a_server_error(admin, backup, chance):
    lines = records(backup)
    label = chance.choice(sorted({label for line in lines for label in line}))
    record = chance.choice([line[label] for line in lines if label in line])
    container, key = chance.choice(list(places(record)))
    if chance.random() < 0.25:
        del container[key]
    else:
        container[key] = chance.choice(ODDITIES)

    answer = admin.send("POST", "/restores", data=written(lines))

    assert answer.status_code in (201, 422)
    if answer.status_code == 201:
        copy = Caller(admin.service, answer.json["token"], f"/campaigns/{answer.json['id']}")
        for method, path, body in [
            *(("GET", path, None) for path in ("/events", "/kills", "/dungeons", "/dungeons/barrow/prep")),
            *(("GET", f"/tables/{one}/history", None) for one in ("greenwood", "fenland")),
            ("POST", "/kills", {"table": "fenland", "creature": "Crocodile", "encounter": "ford"}),
            ("POST", "/visits", {"room": "10"}),
            *(("POST", path, {}) for path in ("/town-trips", "/restocks", "/rival-checks", "/rivals")),
            ("POST", "/kills", {"table": "greenwood", "creature": "Wood Bison", "roll": 1}),
            ("POST", "/arrivals", {"table": "greenwood"}),
        ]:
            assert copy.send(method, path, body).status_code < 500, path
        restored(admin, backup_of(copy))
