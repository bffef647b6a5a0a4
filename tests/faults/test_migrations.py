import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from sqlalchemy import inspect, make_url, text

from biggerfish.api.app import create_app
from biggerfish.settings import Settings
from biggerfish.store.database import Database
from biggerfish.store.migrating import MIGRATIONS, Unusable, migrate
from tests.support.postgres import free_port
from tests.support.referee import Caller
from tests.support.server import ADMIN_TOKEN, Server, biggerfish

NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9999", "{newest}"

def upgrade():
    with op.batch_alter_table("campaigns") as table:
        table.add_column(sa.Column("motto", sa.Text))
        table.alter_column("turns", nullable=True)  # On SQLite, this drops the table and makes it anew.
    {then}
"""


def in_use(url):
    """A database with one dungeon in it."""
    with closing(Database(make_url(url))) as database:
        migrate(database)
        app = create_app(Settings(database_url=database.engine.url, admin_token=ADMIN_TOKEN), database)
        Caller(app.test_client(), ADMIN_TOKEN).found().post("/dungeons", {"name": "Pit"})
    return database


def next_release(tmp_path, then=""):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    newest = max(script.name[:4] for script in folder.glob("versions/*.py"))
    (folder / "versions/9999_next.py").write_text(NEXT_RELEASE.format(newest=newest, then=then))
    return folder


def shape(database):
    """Whether the next release's column is there, and how many dungeons."""
    with closing(database), database.engine.connect() as connection:
        columns = [column["name"] for column in inspect(connection).get_columns("campaigns")]
        return "motto" in columns, connection.scalar(text("SELECT count(*) FROM dungeons"))


def test_replicas_that_start_together_on_an_empty_database_show_one_admin_token(new_database_url):
    url = new_database_url()
    replicas = [Server(url, "--demo", "--workers=1", admin_token="") for _ in range(3)]
    with ExitStack() as running:
        for replica in replicas:
            replica.launch()
            running.push(replica)
        for replica in replicas:
            replica.wait_until_ready()
        assert sum(replica.output.count("only this once") for replica in replicas) == 1


def test_a_sqlite_file_is_copied_before_an_upgrade_that_keeps_every_row(sqlite_url, tmp_path):
    database, release = in_use(sqlite_url), next_release(tmp_path)

    copy = migrate(database, release)

    assert shape(database) == (True, 1)
    assert shape(Database(make_url(f"sqlite:///{copy}"))) == (False, 1)
    assert copy.stat().st_mode & 0o077 == 0
    assert migrate(database, release) is None
    with closing(database), database.connect() as sql:
        assert sql.scalar(text("PRAGMA foreign_keys"))


def test_an_upgrade_that_fails_halfway_changes_nothing(new_database_url, tmp_path):
    database = in_use(new_database_url())
    with pytest.raises(Unusable):
        migrate(database, next_release(tmp_path, then='op.execute("DELETE FROM nowhere")'))
    assert shape(database) == (False, 1)


def test_an_upgrade_that_would_orphan_rows_is_abandoned(sqlite_url, tmp_path):
    database = in_use(sqlite_url)
    with pytest.raises(Unusable, match="abandoned"):
        migrate(database, next_release(tmp_path, then='op.execute("DELETE FROM campaigns")'))
    assert shape(database) == (False, 1)


def test_a_database_from_a_newer_release_is_refused_untouched(new_database_url, tmp_path):
    url = new_database_url()
    database = in_use(url)
    migrate(database, next_release(tmp_path))
    folder = Path(database.engine.url.database).parent if database.is_sqlite else tmp_path / "none"
    files = {file: file.read_bytes() for file in folder.glob("*")}

    refused = biggerfish(url, "serve", "--port", free_port())

    assert refused.returncode == 1
    assert refused.stderr.count("\n") == 1
    assert "from a newer release" in refused.stderr
    assert {file: file.read_bytes() for file in folder.glob("*")} == files
    assert shape(database) == (True, 1)
