"""The backup file: JSON Lines, between a heading with its version and a closing count."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from typing import IO, Any, Literal

import msgspec
from marshmallow import ValidationError

from biggerfish import limits
from biggerfish.api import problems
from biggerfish.api.fields import Input
from biggerfish.api.resources import backup_schemas as schemas
from biggerfish.errors import Invalid
from biggerfish.play.backups import Lineup, Record
from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Dungeon, Room
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Table
from biggerfish.store.journal import Event

MEDIA_TYPE = "application/x-ndjson"
FORMAT, VERSION = "biggerfish-backup", 1

_LINE_BYTES = 2 * limits.EVENT_BYTES + (1 << 20)  # An event's summary is also in its data.

_RECORDS: dict[type[Record], tuple[str, Input]] = {
    Campaign: ("campaign", schemas.CampaignRecord()),
    Table: ("table", schemas.TableRecord()),
    Lineup: ("lineup", schemas.LineupRecord()),
    Party: ("rival", schemas.PartyRecord()),
    Dungeon: ("dungeon", schemas.DungeonRecord()),
    Room: ("room", schemas.RoomRecord()),
    Event: ("event", schemas.EventRecord()),
}
_SCHEMAS = dict(_RECORDS.values())


def _splitter(keys: Iterable[str]) -> Callable[[bytes | msgspec.Raw], dict[str, msgspec.Raw]]:
    """Takes apart an object that may have these keys, leaving its values unparsed."""
    return msgspec.json.Decoder(dict[Literal[*keys], msgspec.Raw]).decode  # type: ignore[valid-type]


_split_line = _splitter([*_SCHEMAS, "end"])
_split_event = _splitter(field.data_key or name for name, field in _SCHEMAS["event"].fields.items())


def name(campaign_id: str) -> str:
    return f"{campaign_id}-{date.today()}.jsonl"


def lines(records: Iterable[Record]) -> Iterator[bytes]:
    """Equal campaigns give equal bytes, on either database."""
    yield _line({"format": FORMAT, "version": VERSION})
    count = 0
    for record in records:
        label, schema = _RECORDS[type(record)]
        yield _line({label: schema.dump(record)})
        count += 1
    yield _line({"end": {"records": count}})


def read(file: IO[bytes], add: Callable[[Record], object]) -> None:
    """Pass every record to `add`, or raise Invalid naming the line at fault."""
    _check_heading(file.readline(1000))
    numbered = enumerate(iter(partial(file.readline, _LINE_BYTES + 1), b""), 2)
    written = ((number, line) for number, line in numbered if not line.isspace())
    for count, (number, line) in enumerate(written):
        with _on_line(number):
            label, body = _split(line)
            if label != "end":
                add(_record(label, body))
                continue
            if len(body) > 100 or msgspec.json.decode(body) != {"records": count}:
                raise Invalid(f"The closing count is wrong: {count:,} records come before it.")
            if next(written, None):
                raise Invalid("Nothing may follow the closing count.")
            return
    raise Invalid("The backup has been cut short: it has no closing count.")


def _line(value: object) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def _check_heading(line: bytes) -> None:
    try:
        heading = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=dict[str, int | str])
    except (msgspec.MsgspecError, UnicodeDecodeError):
        heading = {}
    if heading.get("format") != FORMAT:
        raise Invalid("This is not a Bigger Fish backup.")
    if (version := heading.get("version")) != VERSION:
        raise Invalid(f"This backup is in format {version}, and this release reads {VERSION}. Upgrade first.")


def _split(line: bytes) -> tuple[str, msgspec.Raw]:
    if len(line) > _LINE_BYTES:
        raise Invalid(f"The limit is {_LINE_BYTES >> 20} MB a line.")
    with suppress(msgspec.ValidationError):
        if len(members := _split_line(line)) == 1:
            return members.popitem()
    raise Invalid(f"A line holds one of: {', '.join(_SCHEMAS)}.")


def _record(label: str, body: msgspec.Raw) -> Any:
    if label == "event":
        members = _split_event(body).items()
        return _SCHEMAS[label].load({key: raw if key == "data" else _parsed(raw) for key, raw in members})
    return _SCHEMAS[label].load(_parsed(body))


def _parsed(raw: msgspec.Raw) -> Any:
    """Anything but text may take twenty times its length in memory."""
    if len(raw) > limits.REQUEST_BYTES and memoryview(raw)[0] != ord('"'):
        raise Invalid(f"The limit is {limits.REQUEST_BYTES >> 20} MB a record, apart from an event's answer.")
    return msgspec.json.decode(raw)


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        raise _fault(number, error.pointer, str(error)) from error
    except ValidationError as error:
        raise _fault(number, *next(problems.faults_in(error.messages, ""))) from error
    except RecursionError:
        raise _fault(number, "", "Its JSON is nested too deeply.") from None
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise _fault(number, "", f"It is damaged or cut short ({error}).") from error


def _fault(number: int, pointer: str, detail: str) -> Invalid:
    where = f", {pointer.removeprefix('/')}" if pointer else ""
    return Invalid(f"Line {number} of the backup{where}: {detail}", f"/{number}{pointer}")
