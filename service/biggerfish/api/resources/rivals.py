"""The roster of rival adventuring parties."""

from typing import Any

from marshmallow import fields

from biggerfish import limits
from biggerfish.api.answers import PAGE, Page, PagingById, page_by_id, page_of
from biggerfish.api.fields import Choice, Echo, Flag, Input, Items, Output, Slug, Text, Whole, about, many
from biggerfish.api.routing import Routes
from biggerfish.play import rivals
from biggerfish.play.world import Played, World
from biggerfish.rules.parties import Alignment, Attitude, Meeting, Member, Party

routes = Routes("rivals", "Three parties are mustered when first needed, and then recur.")

_PARTY = "/rivals/<slug:party_id>"


class MemberIn(Input):
    name = Text(required=True)
    calling = Text(data_key="class", load_default="fighter")
    level = Whole(0, 100, load_default=1)
    model = Member


class MeetingIn(Input):
    model = Meeting
    event = Whole(0, load_default=0)
    dungeon = Text(allow_none=True)
    room = Text(allow_none=True)
    table = Text(allow_none=True)
    note = Text(limits.TEXT, blank=True)


class PartyIn(Input):
    id = Slug(metadata=about("Made from the name unless given."))
    name = Text()
    members = Items(MemberIn, metadata=about("Its core, leader first."))
    alignment = Choice(Alignment)
    attitude = Choice(Attitude)
    active = Flag(metadata=about("False retires it. Another is mustered if fewer than three are left."))
    notes = Text(limits.NOTES, blank=True)
    haul = Items(Text(limits.TEXT), limits.TALLY, metadata=about("The treasure that it has looted."))
    losses = Whole(0, limits.COUNT, metadata=about("How many of its people have died."))
    fallen = Items(MemberIn, metadata=about("The latest of those."))
    meetings = Items(MeetingIn, metadata=about("Its latest meetings with the party."))
    revision = Echo()


class MemberOut(Output):
    name = fields.String(metadata={"examples": ["Odo"]})
    calling = fields.String(data_key="class", metadata={"examples": ["thief"]})
    level = fields.Integer()


class MeetingOut(Output, MeetingIn):
    pass


class PartyOut(Output):
    id = fields.String(metadata={"examples": ["the-gilded-lantern"]})
    name = fields.String(metadata={"examples": ["The Gilded Lantern"]})
    members = many(MemberOut)
    alignment = Choice(Alignment)
    attitude = Choice(Attitude)
    active = fields.Boolean()
    notes = fields.String()
    haul = many(fields.String())
    losses = fields.Integer()
    fallen = many(MemberOut)
    meetings = many(MeetingOut)
    revision = fields.Integer()


@routes.read("/rivals", page_of(PartyOut), query=PagingById())
def list_rivals(world: World, after: str | None = None, limit: int = PAGE) -> Page:
    """List the rival parties, oldest first."""
    return page_by_id(list(world.roster.values()), lambda party: party.id, after, limit)


@routes.write(
    "POST", "/rivals", "rival_created", PartyOut(), body=PartyIn(), example={"name": "The Red Hand"}
)
def create_rival(world: World, body: dict[str, Any]) -> Played[Party]:
    """Add a rival party. Whatever is left out is rolled."""
    return rivals.add(world, **body)


@routes.read(_PARTY, PartyOut())
def get_rival(world: World, party_id: str) -> Party:
    """Read a rival party."""
    return world.party(party_id)


@routes.write("PATCH", _PARTY, "rival_edited", PartyOut(), body=PartyIn(), example={"attitude": "hostile"})
def edit_rival(world: World, body: dict[str, Any], party_id: str) -> Played[Party]:
    """Change some of a rival party's fields."""
    return rivals.edit(world, party_id, **body)
