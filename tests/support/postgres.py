"""A throwaway Postgres cluster, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def programs():
    """The folder of Postgres's server programs, or None. Debian keeps them off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or (debians and debians[-1])
    return Path(initdb).resolve().parent if initdb else None


class Cluster:
    def __init__(self, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="biggerfish-postgres-"))
        self._port = free_port()
        self._names = (f"biggerfish_{number}" for number in itertools.count())
        self._options = f"-h 127.0.0.1 -p {self._port} -k '' -c fsync={'on' if durable else 'off'}"
        # Postgres refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--auth=trust", "--username=biggerfish", "--encoding=UTF8", "--no-locale", "-N")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", self._options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self):
        name = next(self._names)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://biggerfish@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, *arguments, "--pgdata", self._folder / "data"]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
