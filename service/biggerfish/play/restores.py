"""Making a new campaign from a backup's records: all of them, or none."""

import pickle
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import IO, Any

import msgspec

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.play import ids, kills, rooms
from biggerfish.play.backups import Lineup, Record
from biggerfish.play.writing import now
from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Room
from biggerfish.rules.tables import Table
from biggerfish.store import access, campaigns, changes, documents, history, journal
from biggerfish.store.access import Token
from biggerfish.store.documents import Change, Ref, Thing
from biggerfish.store.journal import Event
from biggerfish.store.sql import Sql

_MOST = {"campaign": 1, "table": limits.TABLES, "dungeon": limits.DUNGEONS, "party": limits.PARTIES}
_READ_BACK: dict[str, type[object]] = {"fight": kills.Checked, "visits": rooms.Visited}
_BATCH_BYTES = 1 << 20


class Restore:
    """Records are checked as they are added and wait in a file, so that storing them is quick."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._campaign: Campaign | None = None
        self._made: set[Ref] = set()
        self._counts: Counter[str] = Counter()
        self._needed: dict[Ref, str] = {}
        self._heading: Ref | None = None
        """The table or dungeon whose history or rooms may come next."""
        self._room_ids: set[str] = set()
        self._reached = -1
        self._newest_seen = 0
        self.events = 0

    def add(self, record: Record) -> None:
        match record:
            case Event():
                self._check_event(record)
            case Lineup():
                self._follow(Ref("table", record.table), record.event)
                self._newest_seen = max(self._newest_seen, record.event)
            case Room():
                self._check_room(record)
            case _:
                self._check_thing(record)
        if isinstance(record, Campaign):
            self._campaign = record
        else:
            pickle.dump(record, self._spool)

    def store(
        self, sql: Sql, id: str | None, progress: Callable[[float], object] = lambda _: None
    ) -> tuple[Campaign, Token]:
        """The campaign keeps its id unless another is given, or that one is taken."""
        campaign, size = self._whole_campaign(), self._spool.tell()
        with sql.transaction():
            taken = campaigns.ids(sql)
            if id or campaign.id in taken:
                campaign = replace(campaign, id=ids.claim(id, campaign.id, taken, "campaign"))
            key = campaigns.found(sql, campaign, events=self.events)
            for batch in self._batches(size):
                _store(sql, key, batch)
                progress(self._spool.tell() / size)
            return campaign, access.issue(sql, key, "referee", "referee", now())

    def _check_thing(self, thing: Thing) -> None:
        ref = documents.ref(thing)
        self._counts[ref.kind] += 1
        if ref in self._made:
            raise Invalid(f'The {ref.kind} "{ref.id}" is here twice.')
        if self._counts[ref.kind] > _MOST[ref.kind]:
            raise Invalid(f"This is one {ref.kind} more than the limit of {_MOST[ref.kind]:,}.")
        if isinstance(thing, Table) and thing.id in thing.neighbours:
            raise Invalid("A table cannot be its own neighbour.")
        self._made.add(ref)
        self._check_contents(thing)
        self._heading, self._room_ids, self._reached = ref, set(), -1

    def _check_room(self, room: Room) -> None:
        self._follow(Ref("dungeon", room.dungeon), room.position)
        if room.id in self._room_ids:
            raise Invalid(f'Two rooms have the key "{room.key}".')
        if len(self._room_ids) == limits.ROOMS:
            raise Invalid(f"The limit is {limits.ROOMS:,} rooms a dungeon.")
        self._room_ids.add(room.id)
        self._newest_seen = max(self._newest_seen, room.position // limits.ROOMS)
        self._check_contents(room)

    def _check_event(self, event: Event) -> None:
        self.events += 1
        if event.number != self.events:
            raise Invalid(f"Event {self.events} should come next, not event {event.number}.")
        try:
            if read_as := _READ_BACK.get((event.topic or "").partition(":")[0]):
                documents.decode(event.data, read_as)
            if event.kind == "campaign_edited":
                msgspec.json.decode(event.data)
        except msgspec.MsgspecError as error:
            raise Invalid(f"This event's data cannot be read back ({error}).") from error

    def _follow(self, heading: Ref, place: int) -> None:
        if heading != self._heading:
            raise Invalid(f'This belongs straight after the {heading.kind} "{heading.id}".')
        if place <= self._reached:
            raise Invalid(f"This is out of order: {place} cannot follow {self._reached}.")
        self._reached = place

    def _check_contents(self, thing: Thing) -> None:
        ref = documents.ref(thing)
        if Change(ref, None, thing).size > limits.DOCUMENT_BYTES:
            raise Invalid(f"The limit is {limits.DOCUMENT_BYTES >> 20} MB a {ref.kind}.")
        for needed in documents.references(thing):
            self._needed.setdefault(needed, f'The {ref.kind} "{ref.id}"')
        if len(self._needed) > sum(_MOST.values()):
            raise Invalid("The backup names more tables, dungeons and parties than a campaign can hold.")

    def _whole_campaign(self) -> Campaign:
        if self._campaign is None:
            raise Invalid("The backup holds no campaign.")
        for needed, user in self._needed.items():
            if needed not in self._made:
                raise Invalid(f'{user} needs the {needed.kind} "{needed.id}", which is not in the backup.')
        # Events to come would collide with a history or a room that claims their number.
        if self._newest_seen > self.events:
            raise Invalid(
                f"The world has seen event {self._newest_seen}, but its journal ends at {self.events}."
            )
        return self._campaign

    def _batches(self, size: int) -> Iterator[list[Any]]:
        """Records of one type, about a megabyte at a time."""
        self._spool.seek(0)
        while (start := self._spool.tell()) < size:
            records = []
            while self._spool.tell() < min(size, start + _BATCH_BYTES):
                records.append(pickle.load(self._spool))
            yield from (list(alike) for _, alike in groupby(records, type))


@contextmanager
def begun() -> Iterator[Restore]:
    with tempfile.TemporaryFile() as spool:
        yield Restore(spool)


def _store(sql: Sql, campaign: int, batch: list[Any]) -> None:
    match batch[0]:
        case Event():
            journal.copy_in(sql, campaign, batch)
        case Lineup():
            history.keep(sql, campaign, [(one.table, one.event, one.entries) for one in batch])
        case _:
            changes.apply(sql, campaign, [Change(documents.ref(thing), None, thing) for thing in batch])
