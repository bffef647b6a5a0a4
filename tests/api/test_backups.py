import json

import pytest

from tests.support.campaign import backup_of, lived_in, play_on, restored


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
    for path in ("/tables", "/tables/greenwood/history", "/dungeons", "/dungeons/barrow/rooms", "/rivals"):
        assert copy.items(path) == referee.items(path)
    assert copy.items("/events") == referee.items("/events")
    same_fight = {"table": "fenland", "creature": "Crocodile", "encounter": "ford"}
    assert copy.post("/kills", same_fight)["outcome"] == "already_checked"
    referee.post("/kills", same_fight)
    assert play_on(copy) == play_on(referee)
    assert copy.world()[1:] == referee.world()[1:]
