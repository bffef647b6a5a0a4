"""The real `biggerfish serve`, in a process of its own."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import requests

from tests.support.postgres import free_port

ADMIN_TOKEN = "an-admin-token-for-tests"
COMMAND = str(Path(sys.executable).with_name("biggerfish"))


def environment(database_url, **settings):
    """The settings are named without their prefix, as in `admin_token=""`."""
    settings = {"database_url": database_url, "admin_token": ADMIN_TOKEN, "writes_per_minute": 0} | settings
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BIGGERFISH_")}
    return inherited | {f"BIGGERFISH_{name.upper()}": str(value) for name, value in settings.items()}


class Server:
    """A context manager. It can be stopped and started again on the same port."""

    def __init__(self, database_url, *arguments, command=(COMMAND,), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "serve", "--port", str(self.port), *arguments]
        self._environment = environment(database_url, **settings)
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 - closed on exit
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)
        self._log.close()

    @property
    def output(self):
        return Path(self._log.name).read_text()

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=self._log, stderr=self._log, start_new_session=True
        )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.RequestException):
                requests.get(f"{self.url}/health", timeout=10)
                return
            time.sleep(0.02)
        self.stop(signal.SIGKILL)
        raise RuntimeError(f"The service did not start:\n{self.output}")

    def stop(self, how=signal.SIGKILL):
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
        self.process.wait(60)
