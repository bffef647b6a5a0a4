"""Whatever a campaign can grow into can be backed up, restored and saved again."""

import hashlib
import json
import subprocess
from contextlib import closing
from dataclasses import replace

import requests
from sqlalchemy import make_url

from biggerfish import limits
from biggerfish.rules.campaigns import Campaign
from biggerfish.store import campaigns, journal
from biggerfish.store.database import Database
from biggerfish.store.journal import Event
from biggerfish.store.migrating import migrate
from tests.support.campaign import backup_of, restored
from tests.support.referee import GREENWOOD
from tests.support.server import Server, capped, environment


def long_name(number):
    return f"Beast {number} of ".ljust(limits.NAME, "x")


def hoard(room, items):
    return [{"description": f"{room}:{item} ".ljust(limits.TEXT, "$")} for item in range(items)]


def copy_of(admin, referee):
    copy = restored(admin, backup_of(referee))
    assert copy.world()[1:] == referee.world()[1:]
    return copy


def test_a_haul_of_years_and_a_long_roll_of_the_dead(admin, referee):
    for _ in range(3):
        rooms = [
            {"key": key, "monsters": [{"name": "Rats"}], "treasure": hoard(key, 5)} for key in range(300)
        ]
        dungeon = referee.post("/dungeons", {"name": "Vault", "trips": 15, "rooms": rooms})["id"]
        rolls = {str(key): 85 if key % 2 else 65 for key in range(300)}  # Looted, or died trying.
        referee.post("/rival-checks", {"dungeon": dungeon, "rolls": rolls})

    copy = copy_of(admin, referee)

    for party in copy.items("/rivals"):
        assert len(party["haul"]) > limits.ITEMS < party["losses"]
        assert copy.patch(f"/rivals/{party['id']}", party)["haul"] == party["haul"]


def test_an_extinct_list_at_its_limit(admin, referee):
    referee.post("/tables", GREENWOOD | {"extinct": [f"Beast {n} Kin" for n in range(limits.TALLY)]})
    referee.post("/kills", {"creature": "Gray Wolves", "roll": 1})

    copy = copy_of(admin, referee)

    table = copy.get("/tables/greenwood")
    assert table["extinct"][-1] == "Gray Wolves"
    assert copy.put("/tables/greenwood", table)["extinct"] == table["extinct"]


def test_a_table_that_newcomers_have_made_as_large_as_one_can_be(admin, referee):
    wordy = {"aliases": [long_name(n) for n in range(limits.ITEMS)], "preys_on": [], "competes_with": []}
    rows = [{"low": low, "name": f"Kind {low} Folk", "singular": True} for low in range(1, 161)]
    rows = [row | wordy | {"role": "event"} for row in rows[:148]] + rows[148:]
    referee.post("/tables", {"name": "Epic", "dice": "1d160", "entries": rows})
    for row in rows[148:]:
        kill = {"creature": row["name"], "replacement": wordy | {"name": f"Heir {row['low']} Folk"}}
        if (answer := referee.send("POST", "/kills", kill)).status_code != 201:
            break
    assert "3 MB a table" in answer.json["detail"]

    copy = copy_of(admin, referee)

    table = copy.get("/tables/epic")
    assert copy.put("/tables/epic", table)["entries"] == table["entries"]


def test_the_largest_dungeon(admin, referee):
    referee.post("/dungeons", {"name": "Endless", "trips": 1})
    referee.post("/clearings", {"rooms": [f"1-{limits.ROOMS}"]})
    backup = backup_of(referee)

    copy = restored(admin, backup)

    assert backup_of(copy).splitlines()[2:] == backup.splitlines()[2:]
    assert "10,000 rooms" in copy.refused(422, "POST", "/visits", {"room": "one more"})["detail"]


def test_an_event_far_larger_than_a_request(admin, referee):
    referee.post("/dungeons", {"name": "Vault"})
    for key in range(40):
        referee.put(f"/dungeons/vault/rooms/{key}", {"treasure": hoard(key, limits.ITEMS)})
    clearing = referee.post("/clearings", {"rooms": ["0-39"]})
    assert len(json.dumps(clearing)) > 1.5 * limits.REQUEST_BYTES

    assert copy_of(admin, referee).items("/events", kind="clearing")[0]["data"] == clearing


def test_a_journal_too_large_for_http_moves_to_postgres_in_less_memory_than_its_size(
    sqlite_url, cluster, tmp_path
):
    def command(url, *arguments):
        subprocess.run([*capped(megabytes=256), *arguments], env=environment(url), check=True)

    old, new, file = sqlite_url, cluster.new_database(), tmp_path / "epic.jsonl"
    events = 1 + (limits.RESTORE_BYTES >> 18)
    event = Event(0, "encounter", 0, "referee", "Rats.", json.dumps({"summary": "Rats." * (2**18 // 5)}))
    with closing(Database(make_url(old))) as database:
        migrate(database)
        with database.connect() as sql, sql.transaction():
            key = campaigns.found(sql, Campaign(id="epic", name="Epic", seed="s"), events)
            journal.copy_in(sql, key, [replace(event, number=n + 1) for n in range(events)])

    command(old, "backup", "--output", file)
    command(new, "restore", file)

    assert file.stat().st_size > limits.RESTORE_BYTES
    with Server(new, "--workers=1", command=capped(megabytes=256)) as server:
        headers = {"Authorization": f"Bearer {server.admin.token}"}
        with requests.get(f"{server.url}/campaigns/epic/backup", headers=headers, stream=True) as download:
            digest = hashlib.file_digest(download.raw, "sha256").digest()
    with file.open("rb") as original:
        assert digest == hashlib.file_digest(original, "sha256").digest()
    file.unlink()
