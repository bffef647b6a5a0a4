"""The things in a campaign's world, as they are stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

import msgspec

from biggerfish.rules import names
from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.dungeons import Dungeon, Room
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Table
from biggerfish.store.digest_cache import DigestCache

Thing = Campaign | Table | Dungeon | Room | Party
Kind = Literal["campaign", "table", "dungeon", "room", "party"]
T = TypeVar("T")

TYPES: dict[Kind, type[Thing]] = {
    "campaign": Campaign,
    "table": Table,
    "dungeon": Dungeon,
    "room": Room,
    "party": Party,
}
_KINDS = {type_: kind for kind, type_ in TYPES.items()}

decoded_tables = DigestCache[Table](megabytes=4)


class Ref(NamedTuple):
    kind: Kind
    id: str
    dungeon: str = ""


@dataclass(frozen=True)
class Change:
    ref: Ref
    before: Thing | None
    after: Thing | None

    @cached_property
    def document(self) -> str:
        return encode(self.after)

    @property
    def size(self) -> int:
        return len(self.document.encode())


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(document: str | bytes | msgspec.Raw, type_: type[T]) -> T:
    return msgspec.json.decode(document, type=type_)


def ref(thing: Thing) -> Ref:
    return Ref(_KINDS[type(thing)], thing.id, thing.dungeon if isinstance(thing, Room) else "")


def references(thing: Thing | None) -> Iterator[Ref]:
    """What must exist for this to make sense."""
    tables: list[str | None] = []
    match thing:
        case Campaign():
            tables = [thing.current_table]
            if thing.current_dungeon:
                yield Ref("dungeon", thing.current_dungeon)
        case Table():
            tables = [*thing.neighbours]
        case Dungeon():
            tables = [thing.table, *thing.tables_by_level.values()]
        case Room():
            tables = [thing.table]
            yield Ref("dungeon", thing.dungeon)
            parties = [sign.party for sign in thing.signs] + [thing.presence and thing.presence.party]
            yield from (Ref("party", party) for party in parties if party)
    yield from (Ref("table", table) for table in tables if table)


def noun(name: str) -> str:
    """What a room's monsters are indexed under. It is cut short, as Postgres limits an index's entries."""
    return names.head_noun(name)[:40]
