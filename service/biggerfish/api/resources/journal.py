"""The journal, and undo."""

from dataclasses import replace
from typing import Any, Literal

import msgspec
from marshmallow import fields

from biggerfish.api import answers
from biggerfish.api.answers import PAGE, Page, PagingByNumber, page_of
from biggerfish.api.fields import Action, Choice, Input, Numeral, Output, Time, Verbatim, Whole, about, many
from biggerfish.api.routing import Routes
from biggerfish.play import undo
from biggerfish.play.world import Played, World
from biggerfish.store import journal
from biggerfish.store.journal import Event

routes = Routes("journal", "Everything that has happened in a campaign, numbered without gaps.")

Kind = Literal[
    "kill", "arrival", "encounter", "town_trip", "visit", "clearing", "restock", "rival_check", "undo",
    "table_created", "table_edited", "table_deleted", "table_import", "dungeon_created", "dungeon_edited",
    "dungeon_deleted", "dungeon_import", "room_edited", "room_deleted", "rival_created", "rival_edited",
    "campaign_edited",
]  # fmt: skip


class EventFilter(PagingByNumber):
    before = Numeral(0, metadata=about("Stop before this event."))
    kind = Choice(Kind)
    order = Choice(Literal["oldest", "newest"], metadata=about("Which come first: the oldest unless given."))


class EventOut(Output):
    number = fields.Integer(data_key="event")
    kind = Choice(Kind)
    at = Time()
    by = fields.String(metadata=about("The label of the token that made the call."))
    summary = fields.String()
    undone = fields.Boolean()
    data = Verbatim(metadata=about("The answer that the call was given."))


class UndoIn(Input):
    event = Whole(1, allow_none=True, metadata=about("The newest standing one, unless given."))


class UndoOut(Action):
    undone = fields.Integer(metadata=about("The event that was taken back."))
    tables = many(fields.String(), metadata=about("The tables that changed back."))


@routes.read("/events", page_of(EventOut), query=EventFilter(), snapshot=False)
def list_events(world: World, limit: int = PAGE, order: str = "oldest", **filters: Any) -> Page:
    """List the journal's events."""
    newest_first = order == "newest"
    events, more = journal.read(world.sql, world.key, limit=limit, newest_first=newest_first, **filters)
    shown = [_without_the_seed(event) if event.kind == "campaign_edited" else event for event in events]
    return answers.page(shown, more, lambda event: event.number, "before" if newest_first else "after")


@routes.write("POST", "/undo", "undo", UndoOut(), body=UndoIn(), example={})
def undo_event(world: World, body: dict[str, Any]) -> Played[undo.Undo]:
    """Take back an event.

    It need not be the newest, as long as no later event changed the same table, room or party, or needs
    what it made. A dry run says whether it can be undone, and if not, why.
    """
    return undo.undo(world, **body)


def _without_the_seed(event: Event) -> Event:
    """Readers may read the journal."""
    campaign = msgspec.json.decode(event.data)
    campaign.pop("seed", None)
    return replace(event, data=msgspec.json.encode(campaign).decode())
