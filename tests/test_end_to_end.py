"""Against the real `biggerfish serve`, over HTTP."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN, Server

PASTED = """\
| 2d6 | Encounter |
|---|---|
| 2 | 2d6 White-tailed Deer |
| 3 | 2d6 Wild Turkey |
| 4 | 2d6 Feral Hogs |
| 5 | 2d6 Gray Wolves |
| 6 | 1d6 Mountain Elk |
| 7 | 1d6 Black Bears |
| 8 | 1d6 Gray Foxes |
| 9 | 1d4 Wood Bison |
| 10 | 1d4 Wolverines |
| 11 | 1 Owlbear |
| 12 | 1 Unicorn |
"""
CLIENTS = 16


def test_a_pasted_table_reshuffles_and_a_room_restocks(new_database_url):
    with Server(new_database_url()) as server:
        referee = Caller(server.url, ADMIN_TOKEN).found()
        referee.post("/table-imports", data=PASTED, name="Greenwood")
        den = {"key": "1", "monsters": [{"name": "Gray Wolves", "count": 3}]}
        referee.post("/dungeons", {"name": "Barrow", "table": "greenwood", "rooms": [den]})

        kill = referee.post("/kills", {"creature": "wolves", "room": "1", "roll": 4})
        referee.post("/town-trips")
        referee.post("/visits", {"room": "1", "roll": 2})

        rows, room = referee.rows(), referee.get("/dungeons/barrow/rooms/1")
    assert [rows[low] for low in (5, 6, 9, 10)] == [
        "Mountain Elk",
        kill["newcomer"]["name"],
        "Wolverines",
        "Wood Bison",
    ]
    assert (room["state"], len(room["treasure"])) == ("occupied", 1)
    assert room["monsters"][0]["name"] in rows.values()


@pytest.fixture(scope="module")
def servers(new_database_url):
    """Two replicas on one Postgres, or the one server that a SQLite file has."""
    url = new_database_url()
    with Server(url) as first:
        if url.startswith("sqlite"):
            yield [first.url]
        else:
            with Server(url) as second:
                yield [first.url, second.url]


def race(servers, referee, call):
    clients = [Caller(servers[n % len(servers)], referee.token, referee.path) for n in range(CLIENTS)]
    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(call, clients, range(CLIENTS)))


def test_racing_clients_make_one_event_for_each_key(servers):
    referee = Caller(servers[0], ADMIN_TOKEN).found()
    referee.post("/tables", GREENWOOD)

    def report(client, number):
        kill = {"creature": "Gray Wolves", "roll": 4}
        keys = [(number // 4 * 5 + n) % 20 for n in range(20)]
        return {key: client.post("/kills", kill, headers={"Idempotency-Key": str(key)}) for key in keys}

    first, *others = race(servers, referee, report)
    assert all(answers == first for answers in others)
    assert Counter(kill["outcome"] for kill in first.values()) == {"eliminated": 1, "unlisted": 19}
    assert [event["event"] for event in referee.items("/events")] == list(range(1, 22))


def test_racing_changes_are_none_of_them_lost(servers):
    referee = Caller(servers[0], ADMIN_TOKEN).found()
    horde = {"key": "1", "monsters": [{"name": "Rats", "count": 1000}]}
    referee.post("/dungeons", {"name": "Barrow", "rooms": [horde]})

    def play(client, _):
        for _ in range(3):
            client.post("/kills", {"creature": "Rat", "count": 1, "room": "1"})
            client.post("/town-trips")

    race(servers, referee, play)
    assert referee.get("/dungeons/barrow/rooms/1")["monsters"][0]["count"] == 1000 - 3 * CLIENTS
    assert referee.get("/dungeons/barrow")["trips"] == 3 * CLIENTS


def test_racing_campaigns_with_one_name_each_get_an_id(servers):
    made = race(
        servers, Caller(None, ADMIN_TOKEN), lambda admin, _: admin.post("/campaigns", {"name": "Race"})
    )
    assert len({campaign["id"] for campaign in made}) == CLIENTS
