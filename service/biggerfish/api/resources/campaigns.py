"""Campaigns, their house rules and their tokens."""

from typing import Any, Literal

from marshmallow import fields, post_dump

from biggerfish import limits
from biggerfish.api.answers import PAGE, Page, PagingById, page_by_id, page_of
from biggerfish.api.fields import (
    Choice,
    Dice,
    Echo,
    Flag,
    Input,
    Items,
    Output,
    Slug,
    Text,
    Time,
    Whole,
    about,
)
from biggerfish.api.routing import CAMPAIGN, Routes
from biggerfish.api.serving import Call, bearer
from biggerfish.errors import Missing
from biggerfish.play import campaigns
from biggerfish.play.world import Played, World
from biggerfish.rules.campaigns import Campaign, Timing
from biggerfish.rules.restocking import POSTS_TABLE, Band, RestockTable
from biggerfish.store import access
from biggerfish.store import campaigns as stored
from biggerfish.store.access import Role, Token

routes = Routes("campaigns", "One campaign is one referee's world. Its tokens open nothing else.")


class BandIn(Input):
    low = Whole(required=True)
    high = Whole(metadata=about("The same as `low` unless given."))
    monster = Flag()
    treasure_in_6 = Whole(0, 6, metadata=about("The chance of treasure: 6 is always."))
    concealed = Flag()
    note = Text(allow_none=True, metadata=about("Repeated in the summary.", "trap"))

    @staticmethod
    def model(**band: Any) -> Band:
        return Band(**{"high": band["low"], **band})


class RestockTableIn(Input):
    model = RestockTable
    die = Dice(required=True)
    bands = Items(BandIn, required=True)


class HouseRulesIn(Input):
    reshuffle = Choice(Timing)
    rival_step = Whole(0, 100, metadata=about("Added to rival checks for each town trip.", 2))
    rival_cap = Whole(0, limits.COUNT, allow_none=True, metadata=about("The most that the modifier can be."))
    rival_kills_count = Flag(metadata=about("Whether monsters slain by rivals get extinction checks."))
    restock_table = fields.Nested(
        RestockTableIn, allow_none=True, metadata=about("Null is the post's table.")
    )

    @staticmethod
    def model(**rules: Any) -> dict[str, Any]:
        return rules | {"restock_table": POSTS_TABLE} if rules.get("restock_table", True) is None else rules


class HouseRulesOut(Output, HouseRulesIn):
    pass


class CampaignIn(Input):
    name = Text(required=True)
    id = Slug(metadata=about("Made from the name unless given."))
    seed = Text(metadata=about("Equal seeds and equal calls give equal worlds. Random unless given."))
    house_rules = fields.Nested(HouseRulesIn)


class CampaignEdit(CampaignIn):
    name = Text()
    current_table = Text(allow_none=True, metadata=about("The table for calls that name none."))
    current_dungeon = Text(allow_none=True, metadata=about("The dungeon for calls that name none."))
    revision = Echo()


class CampaignOut(Output):
    id = fields.String()
    name = fields.String()
    seed = fields.String(
        metadata=about("Left out for a reader, who could foresee the dice with it.") | {"x-optional": True}
    )
    house_rules = fields.Nested(HouseRulesOut)
    current_table = fields.String(allow_none=True)
    current_dungeon = fields.String(allow_none=True)
    revision = fields.Integer()

    @post_dump
    def _keep_the_seed_from_readers(self, campaign: dict[str, Any], **_: object) -> dict[str, Any]:
        if bearer().role == "reader":
            del campaign["seed"]
        return campaign


class NewCampaignOut(CampaignOut):
    token = fields.String(metadata=about("A referee's token. It is shown only now."))


class TokenIn(Input):
    role = Choice(Literal["referee", "reader"], required=True)
    label = Text(metadata=about("The journal shows it as `by`. The role, unless given."))


class TokenOut(Output):
    id = fields.String()
    role = Choice(Role)
    label = fields.String()
    created = Time()


class NewTokenOut(TokenOut):
    token = fields.String(metadata=about("It is shown only now."))


class BearerOut(Output):
    role = Choice(Role)
    label = fields.String()


@routes.manage(
    "POST", "/campaigns", "admin", NewCampaignOut(), body=CampaignIn(), example={"name": "The Westmarch"}
)
def create_campaign(call: Call, body: dict[str, Any]) -> dict[str, Any]:
    """Create a campaign, with a token for its referee."""
    campaign, token = campaigns.found(call.sql, **body)
    return vars(campaign) | {"token": token.token}


@routes.manage("GET", "/campaigns", "reader", page_of(CampaignOut), query=PagingById())
def list_campaigns(call: Call, after: str | None = None, limit: int = PAGE) -> Page:
    """List the campaigns that this token opens."""
    return page_by_id(stored.listed(call.sql, only=bearer().campaign), lambda one: one.id, after, limit)


@routes.read("", CampaignOut(), snapshot=False)
def get_campaign(world: World) -> Campaign:
    """Read a campaign."""
    return world.campaign


@routes.write(
    "PATCH",
    "",
    "campaign_edited",
    CampaignOut(),
    body=CampaignEdit(),
    example={"house_rules": {"rival_cap": 30}},
)
def edit_campaign(world: World, body: dict[str, Any]) -> Played[Campaign]:
    """Change a campaign's name, current table, current dungeon or house rules.

    House rules that are left out stay as they are.
    """
    return campaigns.edit(world, **body)


@routes.manage("DELETE", CAMPAIGN, "admin")
def delete_campaign(call: Call) -> None:
    """Delete a campaign with its journal and tokens. This cannot be undone."""
    stored.remove(call.sql, call.moment.key)


@routes.manage("GET", "/whoami", "reader", BearerOut())
def identify_token(_: Call) -> dict[str, Any]:
    """Say which role this token has."""
    return bearer()._asdict()


@routes.manage("GET", f"{CAMPAIGN}/tokens", "referee", page_of(TokenOut), query=PagingById())
def list_tokens(call: Call, after: str | None = None, limit: int = PAGE) -> Page:
    """List a campaign's tokens, without their secrets."""
    return page_by_id(access.issued(call.sql, call.moment.key), lambda token: token.id, after, limit)


@routes.manage(
    "POST",
    f"{CAMPAIGN}/tokens",
    "referee",
    NewTokenOut(),
    body=TokenIn(),
    example={"role": "reader", "label": "wiki"},
)
def create_token(call: Call, body: dict[str, Any]) -> Token:
    """Make another token for this campaign.

    A reader sees traps and treasure, so it is for scripts and not for players.
    """
    return campaigns.issue_token(call.sql, call.moment.key, **body)


@routes.manage("DELETE", f"{CAMPAIGN}/tokens/<slug:token_id>", "referee")
def revoke_token(call: Call, token_id: str) -> None:
    """Revoke a token."""
    if not access.revoke(call.sql, call.moment.key, token_id):
        raise Missing(f'This campaign has no token "{token_id}".')
