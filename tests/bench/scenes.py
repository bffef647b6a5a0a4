"""The campaigns that are timed, and the stopwatch."""

import http.client
import json
import time
from contextlib import closing

from sqlalchemy import make_url, update

from biggerfish.store import access, journal, schema
from biggerfish.store.database import Database
from tests.bench import inputs
from tests.support.referee import Caller
from tests.support.server import ADMIN_TOKEN

# Rows, rooms and events.
SIZES = {"small": (100, 500, 100), "large": (1000, 5000, 100), "old": (100, 500, 100_000)}


class Stopwatch:
    """Times calls on one kept-alive connection, as a client on the same machine sees them."""

    def __init__(self, server):
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port)
        self._last_used = 0

    def time(self, method, path, body=None, token=None):
        """The seconds taken, and the answer."""
        data = (
            body.encode() if isinstance(body, str) else body if isinstance(body, bytes) else json.dumps(body)
        )
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        if time.monotonic() - self._last_used > 1:
            self._connection.close()
            self._connection.connect()
        start = time.perf_counter()
        self._connection.request(method, path, None if body is None else data, headers)
        response = self._connection.getresponse()
        answer = response.read()
        seconds, self._last_used = time.perf_counter() - start, time.monotonic()
        assert response.status < 300, (method, path, answer[:500])
        return seconds, answer


class Scene:
    def __init__(self, server, database_url, rows, rooms, events):
        self.rows, self.stopwatch = rows, Stopwatch(server)
        self.admin = Caller(server.url, ADMIN_TOKEN)
        self.referee = self.admin.found("Bench")
        self.table = self.referee.post("/tables", inputs.table(rows))
        self.names = [entry["name"] for entry in self.table["entries"]]
        self.rooms = inputs.rooms(rooms, self.names)
        self.dungeon = {"name": "Deeps", "table": "wilds", "trips": 12, "rooms": self.rooms}
        self.referee.post("/dungeons", self.dungeon)
        self.party, *_ = [self.referee.post("/rivals")["id"] for _ in range(3)]
        self.kill = {"creature": self.names[rows // 2], "roll": rows}
        self._age(database_url, self.referee.post("/kills", self.kill), events)

    def time(self, method, path, body=None):
        return self.stopwatch.time(method, self.referee.path + path, body, self.referee.token)[0]

    def time_as_admin(self, method, path, body=None):
        return self.stopwatch.time(method, path, body, ADMIN_TOKEN)

    def time_and_undo(self, method, path, body=None):
        """So that every sample meets the same world."""
        seconds = self.time(method, path, body)
        self.time("POST", "/undo")
        return seconds

    def _age(self, database_url, kill, events):
        """Fill the journal with copies of a kill, which is far quicker than reporting each."""
        numbers = range(kill["event"] + 1, events + 1)
        copies = [
            journal.Event(n, "kill", 0, "bench", kill["summary"], json.dumps(kill | {"event": n}))
            for n in numbers
        ]
        with (
            closing(Database(make_url(database_url))) as database,
            database.connect() as sql,
            sql.transaction(),
        ):
            _, moment = access.admit(sql, "", self.referee.get()["id"])
            journal.copy_in(sql, moment.key, copies)
            sql.run(
                update(schema.campaigns).where(schema.campaigns.c.key == moment.key).values(events=events)
            )
