"""Every release opens the databases and backups of all those before it."""

import gzip
import json
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import make_url

from biggerfish.api.app import create_app
from biggerfish.settings import Settings
from biggerfish.store.database import Database
from biggerfish.store.migrating import MIGRATIONS, migrate
from tests.support import postgres
from tests.support.campaign import as_read, play_on, restored
from tests.support.referee import Caller

RELEASES = sorted(Path(__file__).with_name("releases").glob("[0-9]*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def kept(release, name):
    return gzip.decompress((release / f"{name}.gz").read_bytes())


def as_far_as(then, now):
    """What is read now, without the fields that later releases have added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def test_every_format_has_its_files():
    assert {release.name for release in RELEASES} == {
        one.name[:4] for one in MIGRATIONS.glob("versions/*.py")
    }


@each_release
def test_its_database_opens_with_its_token_and_plays_on(release, new_database_url):
    url = make_url(new_database_url())
    if is_sqlite := url.get_backend_name() == "sqlite":
        Path(url.database).write_bytes(kept(release, "sqlite.db"))
    else:
        psql = [postgres.programs() / "psql", "--quiet", "--no-psqlrc", "--set=ON_ERROR_STOP=1", str(url)]
        subprocess.run(psql, input=kept(release, "postgres.sql"), check=True)
    then = json.loads(kept(release, "expected.json"))["sqlite" if is_sqlite else "postgres"]

    with closing(Database(url)) as database:
        migrate(database)
        client = create_app(Settings(database_url=url), database).test_client()
        referee = Caller(client, then["token"], "/campaigns/kept")

        assert as_far_as(then["read"], as_read(referee)) == then["read"]
        play_on(referee)


@each_release
def test_its_backup_restores_and_plays_on(release, admin):
    then = json.loads(kept(release, "expected.json"))["sqlite"]["read"]
    referee = restored(admin, kept(release, "backup.jsonl"))

    assert as_far_as(then, as_read(referee)) == then
    play_on(referee)
