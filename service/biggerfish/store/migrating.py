"""Bringing a database up to this release's format."""

from pathlib import Path

from alembic import command
from alembic.config import Config

from biggerfish.store.database import Database

_MIGRATIONS = Path(__file__).with_name("migrations")


def migrate(database: Database) -> None:
    with database.connect() as sql, sql.transaction():
        sql.exclude_other_replicas()  # Alembic has no lock of its own.
        config = Config(attributes={"connection": sql.connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
