"""A backup's records: the API's own input schemas, with what a campaign knows besides."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, ClassVar

import msgspec
from marshmallow import ValidationError, fields, pre_dump

from biggerfish import limits
from biggerfish.api.fields import Choice, Flag, Input, Items, Slug, Text, Time, Verbatim, Whole
from biggerfish.api.resources.campaigns import CampaignEdit
from biggerfish.api.resources.dungeons import DungeonEdit
from biggerfish.api.resources.journal import Kind
from biggerfish.api.resources.rivals import PartyIn
from biggerfish.api.resources.room_schemas import GroupIn, RoomEdit
from biggerfish.api.resources.table_schemas import TableIn
from biggerfish.errors import blaming
from biggerfish.play.backups import Lineup
from biggerfish.rules import drafting, restocking
from biggerfish.rules.campaigns import Campaign, HouseRules
from biggerfish.rules.dungeons import Dungeon, Group, Presence, Room
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import DraftTable, Role, Table
from biggerfish.store.history import Place
from biggerfish.store.journal import Event

_EPOCH = datetime.fromtimestamp(0, UTC)
_ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*+\\u0000")
_SPARE_DEPTH = 300


class _Timestamp(Time):
    def __init__(self) -> None:
        super().__init__()
        self.required = True

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            moment = datetime.fromisoformat(value)
            if _EPOCH <= moment < _EPOCH.replace(year=9999):
                return (moment - _EPOCH) // timedelta(milliseconds=1)
        except (TypeError, ValueError):
            pass
        raise ValidationError("This must be a time, like 2026-05-01T19:30:00Z.")


class _Answer(Verbatim):
    """An event's data, which may be megabytes long and so stays text."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        text = bytes(value).decode()
        if not text.startswith("{"):
            raise ValidationError("This must be a JSON object.")
        if r"\u0000" in text and _ESCAPED_NUL.search(text):
            raise ValidationError("This holds a NUL.")
        # How deep the parser can go depends on its caller, so leave later callers room.
        msgspec.json.decode("[" * _SPARE_DEPTH + text + "]" * _SPARE_DEPTH, type=msgspec.Raw)
        return text


class _Thing(Input):
    never_left_out: ClassVar[tuple[str, ...]] = ("id", "name")
    revision: Any = Whole(0)

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required |= field_name in self.never_left_out


class CampaignRecord(_Thing, CampaignEdit):
    never_left_out = ("id", "name", "seed")

    @staticmethod
    def model(house_rules: dict[str, Any] | None = None, **written: Any) -> Campaign:
        campaign = Campaign(house_rules=HouseRules(**house_rules or {}), **written)
        with blaming("/house_rules/restock_table/bands"):
            restocking.check_bands(campaign.house_rules.restock_table)
        return campaign


class TableRecord(_Thing, TableIn):
    created = Whole(0)

    @pre_dump
    def _with_nameless_vacancies(self, table: Table, **_: object) -> dict[str, Any]:
        return vars(table) | {"entries": [vars(row) | {"name": row.name or None} for row in table.entries]}

    @staticmethod
    def model(created: int = 0, revision: int = 0, **written: Any) -> Table:  # type: ignore[override]
        """As if it were saved anew, except that what was inferred then is not inferred again."""
        draft = DraftTable(**written)
        unmarked = tuple(replace(row, inferred=()) for row in draft.entries)
        table = drafting.finish(replace(draft, entries=unmarked), written["id"], created)
        marks = {row.low: row.inferred for row in draft.entries}
        table = table.with_entries(
            replace(row, inferred=marks[row.low] or row.inferred) for row in table.entries
        )
        return replace(table, habitat=draft.habitat, inferred=draft.inferred, revision=revision)


class PlaceRecord(Input):
    model = Place
    low = Whole(required=True)
    high = Whole(required=True)
    name = Text(required=True, allow_none=True)
    role = Choice(Role, required=True)
    defenses = Items(Text(), required=True)


class LineupRecord(Input):
    model = Lineup
    table = Slug(required=True)
    event = Whole(1, required=True)
    entries = Items(PlaceRecord, limits.ROWS, required=True)


class PartyRecord(_Thing, PartyIn):
    model = Party
    never_left_out = ("id", "name", "members", "alignment", "attitude", "position")
    position = Whole(0)


class DungeonRecord(_Thing, DungeonEdit):
    model = Dungeon
    last_trip_event = Whole(0)
    earlier_trip_event = Whole(0)


class GroupRecord(GroupIn):
    model = Group  # type: ignore[assignment]
    count = Whole(1, limits.COUNT, required=True)  # type: ignore[assignment]


class PresenceRecord(Input):
    model = Presence
    party = Slug(required=True)
    trip = Whole(0, limits.COUNT, required=True)
    in_combat = Flag()
    met = Flag()


class RoomRecord(_Thing, RoomEdit):
    model = Room
    never_left_out = ("key", "dungeon", "position")
    dungeon = Slug()
    position = Whole(0, 2**53)
    monsters = Items(GroupRecord)
    presence = fields.Nested(PresenceRecord, allow_none=True)
    settled = Whole(0, limits.COUNT)


class EventRecord(Input):
    model = Event
    number = Whole(1, data_key="event", required=True)
    kind = Choice(Kind, required=True)
    at = _Timestamp()
    by = Text(required=True)
    summary = Text(limits.RESTORE_BYTES, blank=True, required=True)
    undone = Flag()
    topic = Text(2 * limits.NAME, allow_none=True)
    data = _Answer(required=True)
