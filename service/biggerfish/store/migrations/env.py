"""Alembic's entry point. `store.migrating` supplies the connection, already in a transaction."""

from alembic import context

from biggerfish.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"], target_metadata=metadata, render_as_batch=True
)
context.run_migrations()
