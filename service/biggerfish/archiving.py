"""Backups to and from the host's own files, with progress shown."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from biggerfish.api import backup_file
from biggerfish.errors import Conflict
from biggerfish.play import backups, restores
from biggerfish.play.backups import Record
from biggerfish.rules.campaigns import Campaign
from biggerfish.store.access import Moment, Token
from biggerfish.store.journal import Event
from biggerfish.store.sql import Sql

_Progress = Callable[[float], None]
_STEPS = 1000


def back_up(sql: Sql, moment: Moment, file: IO[bytes], label: str) -> None:
    def watched(progress: _Progress) -> Iterator[Record]:
        for record in backups.records(sql, moment.key):
            yield record
            if isinstance(record, Event):
                progress(record.number / max(moment.events, record.number))

    with _progress(label) as progress:
        file.writelines(backup_file.lines(watched(progress)))


def restore(sql: Sql, file: IO[bytes], campaign_id: str | None) -> tuple[Campaign, Token]:
    size = _size(file)
    with restores.begun() as restoring:
        with _progress("Checking the backup") as progress:

            def add(record: Record) -> None:
                restoring.add(record)
                if size:
                    progress(file.tell() / size)

            backup_file.read(file, add)
        with _progress("Restoring it") as progress:
            return restoring.store(sql, campaign_id, progress)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A private file that takes the path only once it is whole and on the disk."""
    if path.exists():
        with path.open("rb") as existing:
            if existing.read(1) not in b"{":
                raise Conflict(f"{path} is there already and is not a backup, so it was left alone.")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".biggerfish-") as folder:
        unfinished = Path(folder, path.name)
        unfinished.touch(0o600)
        with unfinished.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


def _size(file: IO[bytes]) -> int:
    """Zero for a pipe, whose progress cannot be known."""
    if not file.seekable():
        return 0
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    return size


@contextmanager
def _progress(label: str) -> Iterator[_Progress]:
    with click.progressbar(length=_STEPS, label=label, file=sys.stderr) as bar:

        def show(share_done: float) -> None:
            if steps := int(share_done * _STEPS) - bar.pos:
                bar.update(steps)

        yield show
        show(1)
