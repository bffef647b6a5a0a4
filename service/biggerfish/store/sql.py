"""Statements and transactions on one connection."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from typing import Any

import sqlalchemy
from sqlalchemy import Connection, CursorResult, Engine, Executable, Select, exc, text

Row = sqlalchemy.Row[*tuple[Any, ...]]
Query = Select[*tuple[Any, ...]]

_COMMIT, _ROLLBACK = text("COMMIT"), text("ROLLBACK")
_BEGIN_WRITING = {"postgresql": text("BEGIN"), "sqlite": text("BEGIN IMMEDIATE")}
_BEGIN_READING = {
    "postgresql": text("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
    "sqlite": text("BEGIN"),
}
_START_UP_LOCK = 0xB166E4F1


class Sql:
    """Outside `transaction` and `snapshot`, each statement commits by itself."""

    def __init__(self, engine: Engine, write_lock: AbstractContextManager[object]) -> None:
        self.dialect = engine.dialect.name
        self._engine = engine
        self._write_lock = write_lock
        self._pooled = engine.raw_connection()
        self._used = False
        self._in_transaction = False

    @cached_property
    def connection(self) -> Connection:
        return Connection(self._engine, self._pooled)

    @property
    def lost(self) -> bool:
        return not self._pooled.is_valid

    def close(self) -> None:
        if "connection" in vars(self):
            self.connection.close()
        else:
            self._pooled.close()

    def run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        first, self._used = not self._used, True
        try:
            return self.connection.execute(statement, values)
        except exc.DBAPIError as error:
            if not (first and error.connection_invalidated):
                raise
        # A pooled connection dies with a restart of Postgres. Nothing had happened on it yet.
        self.connection.rollback()
        self._pooled = self.connection.connection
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

    def quickly(self, statement: Any, **values: object) -> Sequence[Sequence[Any]]:
        """`all`, for the statements that every read and kill runs. It takes a quarter off their time.

        The statement is compiled once and handed straight to the driver, so it gives plain tuples.
        """
        prepared, dialect = self._pooled.info, self._engine.dialect
        try:
            if statement not in prepared:
                prepared[statement] = self._pooled.cursor(), str(statement.compile(dialect=dialect))
            cursor, compiled = prepared[statement]
            cursor.execute(compiled, values)
            rows: Sequence[Sequence[Any]] = cursor.fetchall()
        except dialect.loaded_dbapi.Error as error:
            if dialect.is_disconnect(error, self._pooled, None):
                # SQLAlchemy finds the connection dead too, and drops all that are as old.
                return self.all(statement, **values)
            raise exc.DBAPIError.instance(None, None, error, dialect.loaded_dbapi.Error) from error
        self._used = True
        return rows

    def exclude_other_replicas(self) -> None:
        """For work at start-up, until this transaction ends. On SQLite, beginning it already has."""
        if self.dialect == "postgresql":
            self.run(text("SET LOCAL lock_timeout = 0"))
            self.run(text("SELECT pg_advisory_xact_lock(:lock)"), lock=_START_UP_LOCK)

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
                if not self.lost:
                    self._roll_back()
                raise
            finally:
                self._in_transaction = False

    def _roll_back(self) -> None:
        try:
            self.run(_ROLLBACK)
        except exc.DBAPIError as error:
            # SQLite may have rolled back by itself. A lost connection is news, or the caller would go on.
            if error.connection_invalidated:
                raise
