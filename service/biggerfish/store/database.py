"""Connections and transactions, on SQLite and on Postgres."""

import logging
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import sqlalchemy
from sqlalchemy import (
    URL,
    Connection,
    CursorResult,
    Engine,
    Executable,
    Select,
    create_engine,
    event,
    exc,
    text,
)

from biggerfish.errors import Unavailable

THREADS = 8

Row = sqlalchemy.Row[*tuple[Any, ...]]
Query = Select[*tuple[Any, ...]]

log = logging.getLogger(__name__)

_COMMIT, _ROLLBACK = text("COMMIT"), text("ROLLBACK")
_BEGIN_WRITING = {"postgresql": text("BEGIN"), "sqlite": text("BEGIN IMMEDIATE")}
_BEGIN_READING = {
    "postgresql": text("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
    "sqlite": text("BEGIN"),
}


class Sql:
    """One connection. Outside `transaction` and `snapshot`, each statement commits by itself."""

    def __init__(self, connection: Connection, write_lock: AbstractContextManager[object]) -> None:
        self.connection = connection
        self.dialect = connection.dialect.name
        self._write_lock = write_lock
        self._used = False
        self._in_transaction = False

    @property
    def lost(self) -> bool:
        return self.connection.invalidated

    def run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        first, self._used = not self._used, True
        try:
            return self.connection.execute(statement, values)
        except exc.DBAPIError as error:
            # A pooled connection dies with a restart of Postgres. Nothing has happened on it yet.
            if not (first and error.connection_invalidated):
                raise
            self.connection.rollback()
            return self.connection.execute(statement, values)

    def all(self, statement: Executable, **values: object) -> Sequence[Row]:
        return self.run(statement, **values).all()

    def first(self, statement: Executable, **values: object) -> Row | None:
        return self.run(statement, **values).first()

    def scalar(self, statement: Executable, **values: object) -> Any:
        return self.run(statement, **values).scalar()

    def run_many(self, statement: Executable, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self.connection.execute(statement, rows)

    def exclude_other_replicas(self) -> None:
        """For work at start-up, until this transaction ends. On SQLite, beginning it already has."""
        if self.dialect == "postgresql":
            self.run(text("SET LOCAL lock_timeout = 0"))
            self.run(text("SELECT pg_advisory_xact_lock(:lock)"), lock=0xB166E4F1)

    def transaction(self) -> AbstractContextManager[None]:
        return self._begun(_BEGIN_WRITING[self.dialect], self._write_lock)

    def snapshot(self) -> AbstractContextManager[None]:
        """Every read inside sees the same moment."""
        return self._begun(_BEGIN_READING[self.dialect], nullcontext())

    @contextmanager
    def _begun(self, begin: Executable, lock: AbstractContextManager[object]) -> Iterator[None]:
        if self._in_transaction:
            yield
            return
        with lock:
            self.run(begin)
            self._in_transaction = True
            try:
                yield
                self.run(_COMMIT)
            except BaseException:
                with suppress(exc.SQLAlchemyError):
                    self.run(_ROLLBACK)
                raise
            finally:
                self._in_transaction = False


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite(url) if self.is_sqlite else _postgres(url)
        # SQLite's own lock is polled with long sleeps. Threads that queue here take their turns promptly.
        self._write_lock = threading.Lock() if self.is_sqlite else nullcontext()

    @contextmanager
    def connect(self) -> Iterator[Sql]:
        try:
            with self.engine.connect() as connection:
                yield Sql(connection, self._write_lock)
        except exc.SQLAlchemyError as error:
            lost = isinstance(error, exc.DBAPIError) and error.connection_invalidated
            if not (lost or isinstance(error, exc.OperationalError | exc.TimeoutError)):
                raise
            log.warning("The database is unavailable: %s", getattr(error, "orig", error))
            raise Unavailable("The database is busy or out of reach. Try again shortly.", 2) from error

    def close(self) -> None:
        self.engine.dispose()


def _engine(url: URL, **connect_args: object) -> Engine:
    return create_engine(
        url,
        connect_args=connect_args,
        isolation_level="AUTOCOMMIT",
        pool_size=THREADS,
        pool_timeout=5,
        hide_parameters=True,
    )


def _postgres(url: URL) -> Engine:
    patience = "-c lock_timeout=5s -c idle_in_transaction_session_timeout=30s"
    options = f"{patience} {url.query.get('options', '')}"
    return _engine(url.set(drivername="postgresql+psycopg"), connect_timeout=5, options=options)


def _sqlite(url: URL) -> Engine:
    engine = _engine(url, timeout=30)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine
