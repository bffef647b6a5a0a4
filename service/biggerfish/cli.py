"""The `biggerfish` command."""

import os

import click

from biggerfish import demo as demo_campaign
from biggerfish import server
from biggerfish.api.app import create_app
from biggerfish.play import campaigns
from biggerfish.settings import BadSetting, Settings
from biggerfish.store.database import Database
from biggerfish.store.migrating import migrate


@click.group()
@click.version_option(package_name="biggerfish")
def main() -> None:
    """Keep a tabletop RPG world alive."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines connect.")
@click.option("--port", default=8420, show_default=True, type=click.IntRange(1, 65535))
@click.option(
    "--workers", type=click.IntRange(1, 64), help="Processes. Postgres gets 2, and SQLite always 1."
)
@click.option("--demo", is_flag=True, help="Add a campaign to try things on.")
def serve(host: str, port: int, workers: int | None, demo: bool) -> None:
    """Run the service."""
    settings, database = _open()
    app = create_app(settings, database)
    address = f"http://{'127.0.0.1' if host in ('0.0.0.0', '::') else host}:{port}"
    click.echo(f"Bigger Fish is at {address}, with its data in {settings.database_url}")
    if not settings.admin_token:
        with database.connect() as sql:
            token = campaigns.new_admin_token(sql, replacing=False)
        if token:
            click.echo(f"\nAdmin token, shown only this once: {token}")
            click.echo(f"Sign in with it: {address}/#token={token}")
    if demo and (token := demo_campaign.prepare(app, database)):
        click.echo(
            f"\nSee the demo at {address}/#token={token}\nor report three dead wolves:\n\n"
            f"curl {address}/campaigns/{demo_campaign.CAMPAIGN}/kills -H 'Authorization: Bearer {token}' "
            """-H 'Content-Type: application/json' """
            """-d '{"creature": "Gray Wolves", "count": 3, "roll": 4}'\n"""
        )
    database.close()  # Workers must not inherit its connections.
    server.run(app, host, port, 1 if database.is_sqlite else workers or 2)


@main.command()
def token() -> None:
    """Make a new admin token. The old one stops working."""
    _, database = _open()
    with database.connect() as sql:
        click.echo(campaigns.new_admin_token(sql, replacing=True))


@main.command()
def openapi() -> None:
    """Print the API's contract."""
    from biggerfish.api import contract

    click.echo(contract.as_yaml(), nl=False)


def _open() -> tuple[Settings, Database]:
    try:
        settings = Settings.from_environment(os.environ)
    except BadSetting as error:
        raise click.ClickException(str(error)) from error
    database = Database(settings.database_url)
    migrate(database)
    return settings, database
