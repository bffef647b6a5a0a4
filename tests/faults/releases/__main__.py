"""Keep this release's formats for later ones to be tested on: python -m tests.faults.releases

Run it when a release adds a migration or a backup version. The files of a format that has been released
are never changed.
"""

import gzip
import json
import subprocess
import tempfile
from pathlib import Path

from biggerfish.store.migrating import MIGRATIONS
from tests.support import postgres
from tests.support.campaign import as_read, backup_of, lived_in
from tests.support.server import Server


def keep(folder, name, content):
    (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def play(database_url):
    with Server(database_url) as server:
        referee = lived_in(server.admin.found("Kept"))
        return {"token": referee.token, "read": as_read(referee)}, backup_of(referee)


def main():
    folder = Path(__file__).with_name(max(script.name[:4] for script in MIGRATIONS.glob("versions/*.py")))
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        on_sqlite, backup = play(f"sqlite:///{scratch}/kept.db")
        keep(folder, "sqlite.db", Path(scratch, "kept.db").read_bytes())
        keep(folder, "backup.jsonl", backup)
    with postgres.Cluster() as cluster:
        on_postgres, _ = play(url := cluster.new_database())
        keep(
            folder,
            "postgres.sql",
            subprocess.check_output([postgres.programs() / "pg_dump", "--no-owner", url]),
        )
    keep(folder, "expected.json", json.dumps({"sqlite": on_sqlite, "postgres": on_postgres}).encode())


if __name__ == "__main__":
    main()
