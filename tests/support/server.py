"""The real `biggerfish serve`, in a process of its own."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest
import requests

from tests.support.postgres import free_port
from tests.support.referee import Caller

ADMIN_TOKEN = "an-admin-token-for-tests"
COMMAND = str(Path(sys.executable).with_name("biggerfish"))


def environment(database_url, **settings):
    """The settings are named without their prefix, as in `admin_token=""`."""
    settings = {"database_url": database_url, "admin_token": ADMIN_TOKEN, "writes_per_minute": 0} | settings
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BIGGERFISH_")}
    return inherited | {f"BIGGERFISH_{name.upper()}": str(value) for name, value in settings.items()}


def biggerfish(database_url, *arguments, stdin=None, **settings):
    """Run any other command to its end."""
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        env=environment(database_url, **settings),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed.")


def capped(megabytes):
    """The command, with a limit on each process's address space. Only Linux has the means."""
    return program("prlimit"), f"--as={megabytes << 20}", COMMAND


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


class Server:
    """A context manager. It can be stopped and started again on the same port."""

    def __init__(self, database_url, *arguments, command=(COMMAND,), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, "serve", "--port", str(self.port), *arguments]
        self._environment = environment(database_url, **settings)
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115 - closed on exit
        self.process = None
        self.admin = Caller(self.url, ADMIN_TOKEN)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, failure=None, *_):
        self.stop(signal.SIGKILL)
        if failure:
            print(self.output[-20_000:])
        self._log.close()

    @property
    def output(self):
        return Path(self._log.name).read_text()

    def seconds_spent(self):
        """Its workers' processor time so far, on Linux."""
        total = 0
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                fields = stat.read_text().rpartition(")")[2].split()
                if int(fields[1]) == self.process.pid:
                    total += int(fields[11]) + int(fields[12])
        return total / os.sysconf("SC_CLK_TCK")

    def start(self):
        self.launch()
        self.wait_until_ready()

    def launch(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=self._log, stderr=self._log, start_new_session=True
        )

    def wait_until_ready(self):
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
