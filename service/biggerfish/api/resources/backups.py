"""A whole campaign, out to a file and back."""

import hashlib
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import IO, Any

from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.wsgi import FileWrapper

from biggerfish import limits
from biggerfish.api import backup_file
from biggerfish.api.fields import Input, Slug, about
from biggerfish.api.resources.campaigns import NewCampaignOut
from biggerfish.api.routing import CAMPAIGN, Routes
from biggerfish.api.serving import Call
from biggerfish.errors import Unavailable
from biggerfish.play import backups, restores

routes = Routes("backups", "A backup holds the world and the journal, and no tokens.")

_CHUNK = 1 << 16
_SENT_AT_ONCE = 1 << 20
_long_downloads = threading.Semaphore(3)

_EXAMPLE = """\
{"format": "biggerfish-backup", "version": 1}
{"campaign": {"id": "westmarch", "name": "The Westmarch", "seed": "first light"}}
{"end": {"records": 1}}
"""


class RestoreQuery(Input):
    id = Slug(metadata=about("The backup's own unless given, with a suffix if that is taken."))


@routes.manage("GET", f"{CAMPAIGN}/backup", "referee", downloads=(backup_file.MEDIA_TYPE,))
def back_up_campaign(call: Call) -> Response:
    """Download the campaign as it stands at one moment, with its journal.

    The file is JSON Lines. It is written whole before it is sent, so its length is known.
    """
    with ExitStack() as until_sent:
        file = until_sent.enter_context(tempfile.TemporaryFile())
        file.writelines(backup_file.lines(backups.records(call.sql, call.moment.key)))
        size = file.tell()
        file.seek(0)
        response = Response(FileWrapper(file, _CHUNK), content_type=backup_file.MEDIA_TYPE)
        response.set_etag(etag := hashlib.file_digest(file, "sha256").hexdigest()[:32])
        file.seek(0)
        name = backup_file.name((request.view_args or {})["campaign_id"])
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        response.headers["Cache-Control"] = "private, no-cache"
        response.content_length = size
        if size > _SENT_AT_ONCE:
            until_sent.enter_context(_one_of_the_long_downloads())
        response.call_on_close(until_sent.pop_all().close)
    if request.if_none_match.contains_weak(etag):
        response.status_code = 304
    return response


@routes.manage(
    "POST", "/restores", "admin", NewCampaignOut(), upload=True, query=RestoreQuery(), example=_EXAMPLE
)
def restore_campaign(call: Call, id: str | None = None) -> dict[str, Any]:
    """Make a new campaign from a backup, with a new token for its referee.

    It is all or nothing. A fault's pointer begins with its line number. The events from before a restore
    can be read, but not undone.
    """
    with tempfile.TemporaryFile() as file, restores.begun() as restore:
        _receive(file)
        backup_file.read(file, restore.add)
        campaign, token = restore.store(call.sql, id)
    return vars(campaign) | {"token": token.token}


@contextmanager
def _one_of_the_long_downloads() -> Iterator[None]:
    """Each keeps a thread for as long as its reader dawdles, and most threads must be left for play."""
    if not _long_downloads.acquire(blocking=False):
        raise Unavailable("Other large backups are being downloaded. Try again shortly.", 10)
    try:
        yield
    finally:
        _long_downloads.release()


def _receive(file: IO[bytes]) -> None:
    too_large = RequestEntityTooLarge(
        f"The limit is {limits.RESTORE_BYTES >> 20} MB a restore. `biggerfish restore` takes any size."
    )
    if (request.content_length or 0) > limits.RESTORE_BYTES:
        raise too_large
    for chunk in iter(partial(request.stream.read, _CHUNK), b""):
        file.write(chunk)
        if file.tell() > limits.RESTORE_BYTES:
            raise too_large
    file.seek(0)
