"""Round trips to the database are most of a call's time, so the hot routes' counts are held here."""

from contextlib import contextmanager

import pytest
from sqlalchemy import event

from biggerfish.store.sql import Sql


@pytest.fixture
def counting(database, monkeypatch):
    @contextmanager
    def counting():
        statements, quickly = [], Sql.quickly

        def note(_connection, _cursor, statement, values, _context, many):
            # Postgres runs a statement for each row of an executemany. SQLite steps through one.
            statements.extend([statement] * (len(values) if many and not database.is_sqlite else 1))

        def noting(sql, statement, **values):
            statements.append(statement)
            return quickly(sql, statement, **values)

        event.listen(database.engine, "before_cursor_execute", note)
        with monkeypatch.context() as patch:
            patch.setattr(Sql, "quickly", noting)
            yield statements
        event.remove(database.engine, "before_cursor_execute", note)

    return counting


@pytest.mark.parametrize(
    ("method", "path", "body", "on_postgres", "on_sqlite"),
    [
        ("GET", "/tables/greenwood", None, 1, 1),
        ("GET", "/events", None, 2, 2),
        ("POST", "/kills", {"creature": "Wolf", "roll": 12}, 2, 5),
        ("POST", "/kills", {"creature": "Wolf", "roll": 1}, 10, 10),
        ("POST", "/encounters", {}, 2, 5),
        ("POST", "/town-trips", {}, 10, 10),
        ("POST", "/visits", {"room": "1", "roll": 1}, 10, 10),
    ],
)
def test_a_hot_routes_statements(greenwood, database, counting, method, path, body, on_postgres, on_sqlite):
    greenwood.post("/dungeons", {"name": "Barrow", "trips": 1, "rooms": [{"key": "1"}]})
    greenwood.get("/tables/greenwood")
    with counting() as statements:
        greenwood.succeed(method, path, body)
    assert len(statements) == (on_sqlite if database.is_sqlite else on_postgres)


def test_a_batchs_statements_do_not_grow_with_its_rooms(greenwood, counting):
    greenwood.post("/dungeons", {"name": "Warm up", "table": "greenwood", "trips": 60})
    greenwood.post("/rival-checks", {"rooms": ["1"]})

    def statements_for(size):
        rooms = [
            {
                "key": key,
                "exits": [key + 1],
                "explored": key % 2 == 0,
                "monsters": [{"name": "Rats"}] * (key % 2),
            }
            for key in range(size)
        ]
        with counting() as statements:
            made = greenwood.post(
                "/dungeons", {"name": "D", "table": "greenwood", "trips": 15, "rooms": rooms}
            )
            greenwood.get(f"/dungeons/{made['id']}/prep")
            for path in ("/restocks", "/rival-checks"):
                greenwood.post(path, {"dungeon": made["id"]})
            greenwood.post("/clearings", {"dungeon": made["id"], "rooms": [f"0-{size - 1}"]})
            greenwood.post("/undo")
            greenwood.delete(f"/dungeons/{made['id']}")
        return len(statements)

    # The first search for the nearest monsters takes a step or two more in one dungeon than in another.
    assert abs(statements_for(1000) - statements_for(100)) <= 4
