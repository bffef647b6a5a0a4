"""Writing any number of a table's rows with one statement.

SQLite runs a prepared statement over each row, inside this process. Postgres is sent them all as JSON.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from biggerfish.store.documents import encode
from biggerfish.store.sql import Query, Sql

Rows = Sequence[Mapping[str, object]]


def put(sql: Sql, table: sa.Table, rows: Rows) -> None:
    """Insert these rows, over any that have the same keys."""
    if _as_json(sql, rows):
        sql.run(_put(table, sql.dialect, as_json=True), rows=encode(rows))
    else:
        sql.run_many(_put(table, sql.dialect, as_json=False), rows)


def remove(sql: Sql, table: sa.Table, keys: Rows) -> None:
    if _as_json(sql, keys):
        sql.run(_remove(table, as_json=True), rows=encode(keys))
    else:
        sql.run_many(_remove(table, as_json=False), keys)


def _as_json(sql: Sql, rows: Rows) -> bool:
    return sql.dialect == "postgresql" and len(rows) > 1


@cache
def _put(table: sa.Table, dialect: str, as_json: bool) -> sa.Insert:
    insert = postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
    if as_json:
        insert = insert.from_select(list(table.c), _unpacked(list(table.c)))
    others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=others) if others else insert


@cache
def _remove(table: sa.Table, as_json: bool) -> sa.Delete:
    key = list(table.primary_key)
    if as_json:
        return sa.delete(table).where(sa.tuple_(*key).in_(_unpacked(key)))
    return sa.delete(table).where(*(column == sa.bindparam(column.name) for column in key))


def _unpacked(columns: Sequence[sa.Column[Any]]) -> Query:
    records = sa.func.json_to_recordset(sa.cast(sa.bindparam("rows", type_=sa.Text), sa.JSON))
    typed = records.table_valued(*(sa.column(column.name, column.type) for column in columns))
    return sa.select(*typed.render_derived(with_types=True).c)
