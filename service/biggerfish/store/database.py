"""Connecting to SQLite and to Postgres."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from sqlalchemy import URL, Engine, create_engine, event, exc
from sqlalchemy.engine.interfaces import DBAPIConnection

from biggerfish.errors import Unavailable
from biggerfish.store.sql import Sql

THREADS = 8
# Without these, a server that vanishes without closing its sockets is waited on for a quarter of an hour.
_NOTICE_SILENCE = {"tcp_user_timeout": 10_000, "keepalives_idle": 10, "keepalives_interval": 5}
# Where Postgres was built with lz4. Its default takes several times as long over a big table.
_COMPRESS_QUICKLY = """
    SELECT set_config(name, 'lz4', false) FROM pg_settings
    WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)
"""

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite(url) if self.is_sqlite else _postgres(url)
        # SQLite's own lock is polled with long sleeps. Threads that queue here take their turns promptly.
        self._write_lock = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def connect(self) -> Iterator[Sql]:
        try:
            with closing(Sql(self.engine, self._write_lock)) as sql:
                yield sql
        except (exc.SQLAlchemyError, self.engine.dialect.loaded_dbapi.OperationalError) as error:
            cause = getattr(error, "orig", error)
            lost = getattr(error, "connection_invalidated", False)
            if not (
                lost
                or isinstance(cause, (self.engine.dialect.loaded_dbapi.OperationalError, exc.TimeoutError))
            ):
                raise
            log.warning("The database is unavailable: %s", cause)
            raise Unavailable("The database is busy or out of reach. Try again shortly.", 2) from error

    def close(self) -> None:
        self.engine.dispose()


def _engine(url: URL, paramstyle: str, **connect_args: object) -> Engine:
    return create_engine(
        url,
        connect_args=connect_args,
        isolation_level="AUTOCOMMIT",
        pool_size=THREADS,
        pool_timeout=5,
        pool_use_lifo=True,
        paramstyle=paramstyle,
        hide_parameters=True,
    )


def _postgres(url: URL) -> Engine:
    patience = "-c lock_timeout=5s -c idle_in_transaction_session_timeout=30s"
    options = f"{patience} {url.query.get('options', '')}"
    engine = _engine(
        url.set(drivername="postgresql+psycopg"),
        "pyformat",
        connect_timeout=5,
        options=options,
        client_encoding="utf8",
        **_NOTICE_SILENCE,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(_COMPRESS_QUICKLY)

    return engine


def _sqlite(url: URL) -> Engine:
    engine = _engine(url, "named", timeout=30)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine
