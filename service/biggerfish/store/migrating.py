"""Bringing a database up to this release's format, or leaving it exactly as it was."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import exc, text

from biggerfish.errors import Unavailable
from biggerfish.store.database import Database
from biggerfish.store.sql import Sql

MIGRATIONS = Path(__file__).with_name("migrations")


class Unusable(Exception):
    """This release cannot work with the database. Its message is one line that says why."""


def migrate(database: Database, migrations: Path = MIGRATIONS) -> Path | None:
    """Returns the copy that was made first, if this upgraded a SQLite file."""
    file = Path(database.engine.url.database or "") if database.is_sqlite else None
    try:
        if file and not file.exists():
            _create_private(file)
        with database.connect() as sql:
            return _upgrade(sql, migrations, file)
    except (Unavailable, exc.DBAPIError, database.engine.dialect.loaded_dbapi.Error, OSError) as error:
        cause = error.__cause__ if isinstance(error, Unavailable) else error
        raise Unusable(str(getattr(cause, "orig", cause)).partition("\n")[0]) from error
    finally:
        database.close()  # Or a connection with its foreign keys off would be used again.


def _upgrade(sql: Sql, migrations: Path, file: Path | None) -> Path | None:
    config = Config(attributes={"connection": sql.connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if file:
        # Altering a table drops and remakes it, which would cascade to its children.
        sql.run(text("PRAGMA foreign_keys = OFF"))
    elif sql.scalar(text("SHOW server_encoding")) != "UTF8":
        raise Unusable("its encoding must be UTF8")
    with sql.transaction():
        sql.exclude_other_replicas()  # Alembic has no lock of its own.
        current = MigrationContext.configure(sql.connection).get_current_revision()
        if current == known[0]:
            return None
        if current and current not in known:
            raise Unusable(f"it is in format {current}, from a newer release. Upgrade Bigger Fish")
        copy = _copy(file, f"format-{current}") if file and current else None
        command.upgrade(config, "head")
        if file and sql.first(text("PRAGMA foreign_key_check")):
            raise Unusable("the upgrade would have broken it, and was abandoned")
        return copy


def _create_private(file: Path) -> None:
    """Seeds, traps and treasure are in it. SQLite gives its journal the same permissions."""
    file.parent.mkdir(0o700, parents=True, exist_ok=True)
    file.touch(0o600)


def _copy(file: Path, suffix: str) -> Path:
    """Through SQLite, since closing a file that was opened any other way drops this process's lock on it."""
    copy = file.with_name(f"{file.name}.{suffix}")
    copy.unlink(missing_ok=True)
    _create_private(copy)
    with closing(sqlite3.connect(file)) as original, closing(sqlite3.connect(copy)) as target:
        original.backup(target)
    return copy
