"""Input made to exhaust a server, sent to one that has only 512 MB of address space."""

import http.client
import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from biggerfish import limits
from tests.support.campaign import backup_of, lived_in
from tests.support.server import Server, capped

FULL = limits.REQUEST_BYTES - 200
HEADING = b'{"format":"biggerfish-backup","version":1}\n'


def table(dice, **entry):
    return json.dumps({"name": "Bomb", "dice": dice, "entries": [{"low": 1, "name": "Rats", **entry}]})


def many(item, size=FULL):
    return b"[" + (item + b",") * (size // (len(item) + 1) - 1) + item + b"]"


ATTEMPTS = {
    "deep lists": ("/kills", lambda: b"[" * FULL),
    "deep objects": ("/kills", lambda: b'{"a":' * (FULL // 5)),
    "depth in an ignored field": ("/rivals", lambda: b'{"revision":' + b"[" * 10**5 + b"]" * 10**5 + b"}"),
    "a million lists": ("/dungeons", lambda: b'{"name":"x","rooms":' + many(b"[]") + b"}"),
    "a million fields": ("/kills", lambda: json.dumps(dict.fromkeys(range(300_000), 0))),
    "a huge integer": ("/kills", lambda: b'{"creature":"Rat","count":' + b"9" * FULL + b"}"),
    "a huge exponent": ("/kills", lambda: b'{"creature":"Rat","roll":1e999999}'),
    "past 32 bits": ("/undo", lambda: b'{"event":2147483648}'),
    "a huge name": ("/kills", lambda: json.dumps({"creature": "a " * (FULL // 2)})),
    "NUL": ("/kills", lambda: rb'{"creature":"Rat\u0000"}'),
    "a lone surrogate": ("/kills", lambda: rb'{"creature":"Rat\ud800"}'),
    "an encoded surrogate": ("/kills", lambda: b'{"creature":"Rat\xed\xa0\x80"}'),
    "too many dice": ("/tables", lambda: table("999999999d999999999")),
    "too many results": ("/tables", lambda: table("10d1000")),
    "too many ways to keep": ("/tables", lambda: table("100d1000kh50")),
    "too many creatures": ("/tables", lambda: table("1", number="100d1000*100000")),
    "an endless sum": ("/tables", lambda: table("1d6+" * 10**5 + "1")),
    "a range of a billion rooms": ("/clearings", lambda: b'{"rooms":["1-999999999"]}'),
    "ten thousand ranges": ("/restocks", lambda: json.dumps({"rooms": [f"1-{n}" for n in range(10_000)]})),
    "ten thousand long ranges": (
        "/restocks",
        lambda: json.dumps({"rooms": [f"{n}-9999" for n in range(9999)]}),
    ),
    "an oversized body": ("/kills", lambda: b" " * (limits.REQUEST_BYTES + 1)),
    "an oversized body of unknown length": ("/kills", lambda: itertools.repeat(b" " * 2**16, 70)),
    "an oversized file": ("/table-imports", lambda: b"x" * (limits.REQUEST_BYTES + 1)),
    "a file of brackets": ("/table-imports", lambda: b"[" * FULL),
    "a file of bars": ("/table-imports", lambda: b"|" * FULL),
    "a file of empty lines": ("/table-imports", lambda: b"\n" * FULL),
    "a file of NULs": ("/table-imports", lambda: bytes(FULL)),
    "a file of endless rows": ("/table-imports", lambda: b"| d6 | x |\n|-|-|\n" + b"| 1 | Rat |\n" * 300_000),
    "a key of braces": ("/dungeon-imports", lambda: b'{"a":' * (FULL // 5)),
    "a key of endless rooms": (
        "/dungeon-imports",
        lambda: "".join(f"{n}. Cave\n" for n in range(1, 300_000)),
    ),
}
BACKUPS = {
    "deep": lambda: HEADING + b'{"campaign":' + b"[" * 10**6,
    "a huge integer": lambda: HEADING + b'{"campaign":{"revision":' + b"9" * 10**6 + b"}}",
    "millions of lists": lambda: HEADING + b'{"campaign":' + many(b"[]", 16 << 20) + b"}",
    "millions of labels": lambda: HEADING + b"{%b}" % b",".join(b'"%d":0' % n for n in range(2_000_000)),
    "one endless line": lambda: HEADING + b"x" * (80 << 20),
}


@pytest.fixture(scope="module")
def server(new_database_url):
    with Server(new_database_url(), "--workers=1", command=capped(megabytes=512)) as running:
        with ThreadPoolExecutor(16) as pool:  # Each of its threads takes address space of its own.
            list(pool.map(lambda _: running.admin.found(), range(48)))
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="module")
def referee(server):
    return lived_in(server.admin.found())


def refuse(server, caller, path, data):
    """The two seconds are the server's processor time, which a busy machine does not stretch."""
    spent = server.seconds_spent()
    answer = caller.send("POST", path, data=data, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 413, 422), answer.text[:500]
    assert 0 < len(answer.json()["detail"]) < 1000
    assert server.seconds_spent() - spent < 2


@pytest.mark.parametrize("name", ATTEMPTS)
def test_it_is_refused_within_two_seconds_and_nothing_is_stored(server, referee, name):
    path, make = ATTEMPTS[name]
    before = backup_of(referee)
    refuse(server, referee, path, make())
    assert backup_of(referee) == before


@pytest.mark.parametrize("name", BACKUPS)
def test_so_is_a_hostile_backup(server, name):
    before = server.admin.items("/campaigns")
    refuse(server, server.admin, "/restores", BACKUPS[name]())
    assert server.admin.items("/campaigns") == before


def test_a_restore_past_the_limit_is_refused_unread_and_told_the_way_round(server):
    call = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    with closing(call):
        headers = {
            "Authorization": f"Bearer {server.admin.token}",
            "Content-Length": limits.RESTORE_BYTES + 1,
        }
        call.request("POST", "/restores", headers=headers)
        answer = call.getresponse()
        assert answer.status == 413
        assert "biggerfish restore" in json.load(answer)["detail"]
