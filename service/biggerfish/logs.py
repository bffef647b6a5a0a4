"""What the service prints while it runs: a line for each request, and warnings. Neither holds a token."""

import logging
import os
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_TOKEN = r"bf_[a-z]+_[\w-]+"
_PLAIN = re.compile(r"[!-~]*")
_SECONDS_BETWEEN_WRITES = 0.25
_BACKLOG = 50_000


class Censor(logging.Formatter):
    """Tokens belong in a header that is never logged, but one may be pasted into an address by mistake."""

    def __init__(self, admin_token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._tokens = re.compile(_TOKEN)
        self._spellings = {admin_token, _printable(admin_token)} if admin_token else set()

    def format(self, record: logging.LogRecord) -> str:
        return self.censored(super().format(record))

    def censored(self, text: str) -> str:
        for spelling in self._spellings:
            text = text.replace(spelling, "[token]")
        return self._tokens.sub("[token]", text)


class RequestLog:
    """Middleware. A request only takes a note, and one thread prints the notes, so no request waits on it."""

    def __init__(self, app: WSGIApplication, censor: Censor) -> None:
        self._app, self._censor = app, censor
        self._notes: deque[tuple[float, float, str, str, str, str]] = deque(maxlen=_BACKLOG)
        self._stopping = threading.Event()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.time()

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            caller, method, path = environ["REMOTE_ADDR"], environ["REQUEST_METHOD"], environ["PATH_INFO"]
            if path != "/health" or status[0] != "2":
                self._notes.append((began, time.time(), caller, method, path, status))
            return start_response(status, headers, exc_info)

        return self._app(environ, start)

    def start(self) -> None:
        """In the process that serves, since threads do not survive a fork."""
        self._printer = threading.Thread(target=self._keep_printing, daemon=True)
        self._printer.start()

    def stop(self) -> None:
        if hasattr(self, "_printer"):
            self._stopping.set()
            self._printer.join(timeout=2)

    def _keep_printing(self) -> None:
        while not self._stopping.wait(_SECONDS_BETWEEN_WRITES):
            self._print()
        self._print()

    def _print(self) -> None:
        notes = (self._notes.popleft() for _ in range(len(self._notes)))
        text = "".join(
            f"{_clock(int(began))} {_printable(caller)} {method} {_printable(path)} {status[:3]} "
            f"{round((ended - began) * 1000)}ms\n"
            for began, ended, caller, method, path, status in notes
        )
        # Unbuffered, so that a reader who has stopped reading cannot keep the process from ending.
        unwritten = self._censor.censored(text).encode()
        with suppress(OSError):
            while unwritten:
                unwritten = unwritten[os.write(sys.stdout.fileno(), unwritten) :]


def print_warnings(censor: Censor) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(censor)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)


@lru_cache(maxsize=1)
def _clock(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S%z", time.localtime(second))


@lru_cache(maxsize=256)
def _printable(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else quote(text, encoding="latin-1", errors="replace")
