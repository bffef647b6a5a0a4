"""Clients that write without pause, through whatever befalls the service."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.server import until


class Scribes:
    """Each adds rooms to the dungeon "pit", and repeats a call under its key until it is answered."""

    def __init__(self, referee, number=4):
        self._referee, self._number = referee, number
        self._keys, self._done = itertools.count(), threading.Event()
        self.acknowledged = {}
        """Each room's key, and the event that made it."""
        self.retries = 0
        referee.post("/dungeons", {"name": "Pit"})

    def __enter__(self):
        self._pool = ThreadPoolExecutor(self._number)
        self._scribes = [self._pool.submit(self._write) for _ in range(self._number)]
        return self

    def __exit__(self, *_):
        self._done.set()
        self._pool.shutdown()
        for scribe in self._scribes:
            scribe.result()

    def wait_for(self, writes):
        target = len(self.acknowledged) + writes
        until(lambda: len(self.acknowledged) >= target or any(one.done() for one in self._scribes))

    def check_that_each_write_is_there_once(self):
        rooms = self._referee.items("/dungeons/pit/rooms", limit=1000)
        assert {room["key"]: room["revision"] for room in rooms} == self.acknowledged
        events = self._referee.items("/events", limit=1000)
        assert [event["event"] for event in events] == list(range(1, len(self.acknowledged) + 2))

    def _write(self):
        while not self._done.is_set():
            key = str(next(self._keys))
            self.acknowledged[key] = until(lambda key=key: self._attempt(key))

    def _attempt(self, key):
        try:
            answer = self._referee.send("PUT", f"/dungeons/pit/rooms/{key}", {}, {"Idempotency-Key": key})
        except requests.RequestException:
            answer = None
        if answer is None or answer.status_code == 503:
            self.retries += 1
            return None
        assert answer.status_code == 201, answer.text
        return answer.json()["revision"]
