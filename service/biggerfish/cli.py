"""The `biggerfish` command."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import click

from biggerfish import archiving, logs, server
from biggerfish import demo as demo_campaign
from biggerfish.api import backup_file
from biggerfish.api.app import create_app
from biggerfish.api.fields import SLUG
from biggerfish.errors import Missing, Refusal
from biggerfish.play import campaigns
from biggerfish.settings import BadSetting, Settings
from biggerfish.store import access
from biggerfish.store import campaigns as stored
from biggerfish.store.database import Database
from biggerfish.store.migrating import Unusable, migrate


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Whatever the host can put right is told in one line."""
        try:
            return super().invoke(ctx)
        except (BadSetting, Refusal, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="biggerfish")
def main() -> None:
    """Keep a tabletop RPG world alive."""
    logging.basicConfig(level=logging.ERROR)


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other machines connect.")
@click.option("--port", default=8420, show_default=True, type=click.IntRange(1, 65535))
@click.option(
    "--workers", type=click.IntRange(1, 64), help="Processes. Postgres gets 2, and SQLite always 1."
)
@click.option("--demo", is_flag=True, help="Add a campaign to try things on.")
def serve(host: str, port: int, workers: int | None, demo: bool) -> None:
    """Run the service."""
    settings = Settings.from_environment(os.environ)
    try:
        # First, so that a start that fails does not use up the one showing of the admin token.
        listener = server.listen(host, port)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise BadSetting(
            f"Cannot listen on {host} port {port}: {reason}. Try another --port or --host."
        ) from error
    with _opened(settings) as database:
        _greet(settings, database, _address(host, port), demo)
    censor = logs.Censor(settings.admin_token)
    logs.print_warnings(censor)
    app = logs.RequestLog(create_app(settings, database), censor)
    server.run(app, listener, 1 if database.is_sqlite else workers or 2)


@main.command()
def token() -> None:
    """Make a new admin token. The old one stops working."""
    settings = Settings.from_environment(os.environ)
    if settings.admin_token:
        raise BadSetting("The admin token is whatever BIGGERFISH_ADMIN_TOKEN says. Change or unset that.")
    with _opened(settings) as database, database.connect() as sql:
        click.echo(campaigns.new_admin_token(sql, replacing=True))


@main.command()
@click.argument("campaign_ids", metavar="[CAMPAIGN]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    "named",
    default=".",
    type=click.Path(allow_dash=True),
    help="A folder: this one unless given. For one campaign, also FILE.jsonl, or - for standard output.",
)
def backup(campaign_ids: tuple[str, ...], named: str) -> None:
    """Back up these campaigns, or all of them, a file each. The service may be running."""
    output = Path(named)
    with _opened(Settings.from_environment(os.environ)) as database, database.connect() as sql:
        known = sorted(stored.ids(sql))
        if not known:
            raise Missing("There are no campaigns to back up.")
        if named != "-" and (not output.suffix or named.endswith(("/", os.sep))):
            output.mkdir(0o700, parents=True, exist_ok=True)
        if len(campaign_ids or known) > 1 and not output.is_dir():
            raise BadSetting(f"Several campaigns need a folder, and {output} is not one.")
        for campaign_id in campaign_ids or known:
            if not (moment := access.admit(sql, "", campaign_id)[1]):
                raise Missing(f'There is no campaign "{campaign_id}". There are: {", ".join(known)}.')
            if named == "-":
                archiving.back_up(sql, moment, sys.stdout.buffer, f"Backing up {campaign_id}")
                continue
            path = output / backup_file.name(campaign_id) if output.is_dir() else output
            with archiving.replacing(path) as file:
                archiving.back_up(sql, moment, file, f"Backing up {campaign_id}")
            click.echo(path)


@main.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.File("rb"))
@click.option("--id", "campaign_id", help="The backup's own unless given, with a suffix if that is taken.")
def restore(files: tuple[IO[bytes], ...], campaign_id: str | None) -> None:
    """Make a new campaign from each backup, of any size. - is standard input."""
    if campaign_id is not None and (len(files) > 1 or not re.fullmatch(SLUG, campaign_id)):
        raise BadSetting("--id is for one backup, and is made of lower-case letters, digits and hyphens.")
    with _opened(Settings.from_environment(os.environ)) as database, database.connect() as sql:
        for file in files:
            campaign, issued = archiving.restore(sql, file, campaign_id)
            click.echo(f'Restored {campaign.name} as "{campaign.id}". Its referee\'s token: {issued.token}')


@main.command()
def openapi() -> None:
    """Print the API's contract."""
    from biggerfish.api import contract

    click.echo(contract.as_yaml().encode(), nl=False)


@contextmanager
def _opened(settings: Settings) -> Iterator[Database]:
    """Its connections are closed afterwards, so that no worker inherits one."""
    with closing(Database(settings.database_url)) as database:
        try:
            copy = migrate(database)
        except Unusable as error:
            raise BadSetting(f"Cannot use the database {settings.database_name}: {error}") from error
        if copy:
            click.echo(f"The database was upgraded. It was copied first to {copy}", err=True)
        yield database


def _address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _greet(settings: Settings, database: Database, address: str, demo: bool) -> None:
    click.echo(f"Bigger Fish is at {address}, with its data in {settings.database_name}")
    with database.connect() as sql:
        admin = None if settings.admin_token else campaigns.new_admin_token(sql, replacing=False)
    if admin:
        click.echo(f"\nAdmin token, shown only this once: {admin}")
        click.echo(f"Sign in with it: {address}/#token={admin}\n")
    elif not settings.admin_token:
        click.echo("If the admin token is lost, `biggerfish token` makes a new one.")
    if not demo:
        return
    if referee := demo_campaign.prepare(database, settings):
        click.echo(f"See the demo at {address}/#token={referee}\nor report three dead wolves:\n")
        click.echo(f"{demo_campaign.curl(address, referee)}\n")
    else:
        click.echo(f'There is already a campaign "{demo_campaign.CAMPAIGN}", which has been left alone.')
