"""Postgres has no statistics on a dungeon that was just imported, and must still go straight to a room."""

from contextlib import closing

import pytest
from sqlalchemy import make_url, text

from biggerfish.api.app import create_app
from biggerfish.settings import Settings
from biggerfish.store.database import Database
from biggerfish.store.migrating import migrate
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN

ROOMS = 1000


@pytest.fixture(scope="module")
def database(cluster):
    with closing(Database(make_url(cluster.new_database()))) as database:
        migrate(database)
        with database.connect() as sql:
            for table in ("rooms", "residents", "exits"):
                sql.run(text(f"ALTER TABLE {table} SET (autovacuum_enabled = off)"))
        yield database


@pytest.fixture(scope="module")
def delver(database):
    settings = Settings(database_url=database.engine.url, admin_token=ADMIN_TOKEN)
    referee = Caller(create_app(settings, database).test_client(), ADMIN_TOKEN).found()
    referee.post("/tables", GREENWOOD)
    rooms = [
        {
            "key": key,
            "exits": [key + 1],
            "monsters": [{"name": "Rats" if key else "Gray Wolves"}] * (key % 3 == 0),
        }
        for key in range(ROOMS)
    ]
    referee.post("/dungeons", {"name": "Deeps", "table": "greenwood", "trips": 12, "rooms": rooms})
    return referee


def rows_read(database):
    """One caller at a time keeps to one connection, so this flushes the counts of the calls before it."""
    with database.connect() as sql:
        sql.run(text("SELECT pg_stat_force_next_flush()"))
        return sql.scalar(text("SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_user_tables"))


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", "/dungeons/deeps/rooms/500", None),
        ("GET", "/dungeons/deeps/rooms?limit=10", None),
        ("POST", "/kills", {"creature": "Rats", "room": "501"}),
        ("POST", "/kills", {"creature": "Gray Wolves", "roll": 1}),
        ("POST", "/visits", {"room": "601", "roll": 70}),
        ("POST", "/town-trips", {}),
    ],
)
def test_a_call_about_a_few_rooms_does_not_read_them_all(database, delver, method, path, body):
    before = rows_read(database)
    delver.succeed(method, path, body)
    assert 0 < rows_read(database) - before < ROOMS / 10
