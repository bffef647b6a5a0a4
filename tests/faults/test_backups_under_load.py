import socket
from contextlib import ExitStack

from biggerfish.api import backup_file
from biggerfish.play import backups
from biggerfish.store import access
from biggerfish.store.database import THREADS
from tests.support.campaign import backup_of, lived_in, restored
from tests.support.scribes import Scribes
from tests.support.server import Server, until


def test_backups_taken_during_writes_are_each_of_one_moment(server):
    referee = lived_in(server.admin.found())
    events_before = len(referee.items("/events"))
    with Scribes(referee) as scribes:
        taken = []
        for _ in range(8):
            scribes.wait_for(3)
            taken.append(backup_of(referee))

    for backup in taken:
        copy = restored(server.admin, backup)
        rooms = copy.items("/dungeons/pit/rooms", limit=1000)
        events = copy.items("/events", after=events_before + 1, limit=1000)
        assert [room["key"] for room in rooms] == [event["data"]["key"] for event in events]
    assert len(set(taken)) == len(taken)


def test_what_happens_while_the_journal_is_read_out_is_not_in_the_backup(admin, referee, database):
    before = backup_of(lived_in(referee))
    with database.connect() as sql:
        _, moment = access.admit(sql, "", referee.get()["id"])
        lines = backup_file.lines(backups.records(sql, moment.key))
        begun = next(lines) + next(lines)
        referee.post("/undo")
        referee.post("/kills", {"creature": "Wood Bison", "roll": 1})
        assert begun + b"".join(lines) == before


def stall(server, referee):
    """Ask for the backup, and read no more of it than the status."""
    reader = socket.socket()
    reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    reader.settimeout(60)
    reader.connect(("127.0.0.1", server.port))
    request = (
        f"GET {referee.path}/backup HTTP/1.1\r\nHost: fish\r\nAuthorization: Bearer {referee.token}\r\n\r\n"
    )
    reader.sendall(request.encode())
    return reader, int(reader.recv(12)[-3:])


def test_stalled_downloads_block_nobody(new_database_url):
    with Server(new_database_url(), "--workers=1") as server:
        referee, neighbour = server.admin.found(), server.admin.found()
        for _ in range(3):  # More than the sockets can buffer.
            rooms = [{"key": key, "notes": "n" * 20_000} for key in range(190)]
            referee.post("/dungeons", {"name": "Wordy", "rooms": rooms})
        with ExitStack() as stalled:
            readers, statuses = zip(*(stall(server, referee) for _ in range(THREADS + 1)), strict=True)
            for reader in readers:
                stalled.enter_context(reader)

            assert statuses[0] == 200
            assert statuses[-1] == 503
            assert referee.patch("", {"name": "Still playing"})["name"] == "Still playing"
            assert b'"end"' in backup_of(neighbour)
        until(lambda: referee.send("GET", "/backup").ok)
