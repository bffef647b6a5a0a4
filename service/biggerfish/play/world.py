"""One campaign's world, as a single call sees and changes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, TypeVar

from biggerfish.errors import Invalid, Missing, blaming
from biggerfish.narration.english import listed
from biggerfish.rules.campaigns import Campaign
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Dungeon
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Table
from biggerfish.store import documents
from biggerfish.store.access import Moment
from biggerfish.store.documents import Change, Ref, Thing
from biggerfish.store.shelf import Shelf
from biggerfish.store.sql import Sql

T = TypeVar("T")
AnyThing = TypeVar("AnyThing", bound=Thing)


@dataclass(frozen=True)
class Played(Generic[T]):
    """What a write came to."""

    result: T
    summary: str
    topic: str | None = None
    created: bool = False
    undoes: int | None = None


class World:
    """Changes are only noted here. The write path stores them, all or none."""

    def __init__(self, sql: Sql, moment: Moment, now: int) -> None:
        self.sql, self.moment, self.now = sql, moment, now
        self.key = moment.key
        self.event = moment.events + 1
        self.shelf = Shelf(sql, moment)
        self.changes: dict[Ref, Change] = {}
        self.needs: set[Ref] = set()
        self._tables: dict[str, Table | None] = {}
        self._dungeons: dict[str, Dungeon | None] = {}

    @cached_property
    def campaign(self) -> Campaign:
        return documents.decode(self.moment.document, Campaign)

    @cached_property
    def cup(self) -> Cup:
        return Cup(self.campaign.seed, "event", self.event)

    @cached_property
    def roster(self) -> dict[str, Party]:
        return {party.id: party for party in self.shelf.parties()}

    def find_table(self, table_id: str) -> Table | None:
        if table_id not in self._tables:
            self._tables[table_id] = self.shelf.table(table_id)
        return self._tables[table_id]

    def find_dungeon(self, dungeon_id: str) -> Dungeon | None:
        if dungeon_id not in self._dungeons:
            self._dungeons[dungeon_id] = self.shelf.dungeon(dungeon_id)
        return self._dungeons[dungeon_id]

    def table(self, table_id: str) -> Table:
        if table := self.find_table(table_id):
            return table
        raise Missing(f'There is no table "{table_id}". {_on_offer("table", [*self.shelf.table_sizes()])}')

    def dungeon(self, dungeon_id: str) -> Dungeon:
        if dungeon := self.find_dungeon(dungeon_id):
            return dungeon
        ids = [dungeon.id for dungeon in self.shelf.dungeons()]
        raise Missing(f'There is no dungeon "{dungeon_id}". {_on_offer("dungeon", ids)}')

    def party(self, party_id: str) -> Party:
        if party := self.roster.get(party_id):
            return party
        raise Missing(f'There is no rival party "{party_id}".')

    def table_in_play(self, named: str | None) -> Table:
        """The table that was named, else the campaign's current one, else its only one."""
        with blaming("/table"):
            if not (table_id := named or self.moment.table):
                raise Invalid(f"Say which table. {_on_offer('table', [*self.shelf.table_sizes()])}")
            return self.rely_on(self.table(table_id))

    def dungeon_in_play(self, named: str | None) -> Dungeon:
        with blaming("/dungeon"):
            if dungeon_id := named or self.campaign.current_dungeon:
                return self.rely_on(self.dungeon(dungeon_id))
            dungeons = self.shelf.dungeons()
            if len(dungeons) != 1:
                raise Invalid(f"Say which dungeon. {_on_offer('dungeon', [one.id for one in dungeons])}")
        self._dungeons[dungeons[0].id] = dungeons[0]
        return self.rely_on(dungeons[0])

    def require_table(self, table_id: str | None, pointer: str) -> None:
        if table_id:
            with blaming(pointer):
                self.table(table_id)

    def rely_on(self, thing: AnyThing) -> AnyThing:
        """While this event stands, the making of `thing` cannot be undone."""
        self.needs.add(documents.ref(thing))
        return thing

    def write(self, before: AnyThing | None, after: AnyThing) -> AnyThing:
        written = replace(after, revision=self.event)
        self._note(documents.ref(after), before, written)
        return written

    def write_if_changed(self, before: AnyThing | None, after: AnyThing) -> AnyThing:
        return after if after == before else self.write(before, after)

    def remove(self, thing: Thing) -> None:
        self._note(documents.ref(thing), thing, None)

    def _note(self, ref: Ref, before: Thing | None, after: Thing | None) -> None:
        earlier = self.changes.get(ref)
        self.changes[ref] = Change(ref, earlier.before if earlier else before, after)
        self.needs.update(documents.references(before), documents.references(after))
        match after:
            case Table():
                self._tables[after.id] = after
            case Dungeon():
                self._dungeons[after.id] = after
            case Party():
                self.roster[after.id] = after


def _on_offer(what: str, ids: list[str]) -> str:
    if not ids:
        return f"This campaign has no {what} yet."
    shown = ids if len(ids) <= 20 else [*ids[:20], f"{len(ids) - 20} more"]
    return f"This campaign has {listed(shown)}."
