"""Founding a campaign, and changing its settings."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from biggerfish import limits
from biggerfish.errors import Conflict, Invalid, Missing, blaming
from biggerfish.play import ids
from biggerfish.play.world import Played, World
from biggerfish.play.writing import now
from biggerfish.rules import restocking
from biggerfish.rules.campaigns import Campaign, HouseRules
from biggerfish.store import access, campaigns
from biggerfish.store.access import Role, Token
from biggerfish.store.sql import Sql


def found(
    sql: Sql,
    name: str,
    id: str | None = None,
    seed: str | None = None,
    house_rules: Mapping[str, Any] = {},
    label: str = "referee",
) -> tuple[Campaign, Token]:
    seed = seed or secrets.token_hex(12)
    while True:
        slug = ids.claim(id, name, campaigns.ids(sql), "campaign")
        campaign = Campaign(id=slug, name=name, seed=seed, house_rules=_amended(HouseRules(), house_rules))
        # If another call takes the id first, the next round refuses a given one or makes a new one.
        with suppress(Conflict), sql.transaction():
            return campaign, access.issue(sql, campaigns.found(sql, campaign), "referee", label, now())


def edit(
    world: World,
    id: str | None = None,
    seed: str | None = None,
    house_rules: Mapping[str, Any] = {},
    **edits: Any,
) -> Played[Campaign]:
    """House rules that are not mentioned stay as they are."""
    campaign = world.campaign
    ids.keep(id, campaign.id)
    if seed not in (None, campaign.seed):
        raise Invalid("A campaign's seed is fixed when it is created.", "/seed")
    edited = replace(campaign, house_rules=_amended(campaign.house_rules, house_rules), **edits)
    world.require_table(edited.current_table, "/current_table")
    if edited.current_dungeon:
        with blaming("/current_dungeon"):
            world.dungeon(edited.current_dungeon)
    return Played(world.write(campaign, edited), f"Changed the settings of {edited.name}.")


def issue_token(sql: Sql, campaign: int, role: Role, label: str | None = None) -> Token:
    with sql.transaction():
        campaigns.lock(sql, campaign)
        if campaigns.events_so_far(sql, campaign) is None:
            raise Missing("The campaign has been deleted.")
        if len(access.issued(sql, campaign)) >= limits.TOKENS:
            raise Invalid(f"The limit is {limits.TOKENS:,} tokens a campaign. Revoke one first.")
        return access.issue(sql, campaign, role, label or role, now())


def new_admin_token(sql: Sql, *, replacing: bool) -> str | None:
    """None if there is one already, and it is not to be replaced."""
    with sql.transaction():
        sql.exclude_other_replicas()
        existing = access.issued(sql, None)
        if existing and not replacing:
            return None
        for token in existing:
            access.revoke(sql, None, token.id)
        return access.issue(sql, None, "admin", "admin", now()).token


def _amended(rules: HouseRules, edits: Mapping[str, Any]) -> HouseRules:
    rules = replace(rules, **edits)
    with blaming("/house_rules/restock_table/bands"):
        restocking.check_bands(rules.restock_table)
    return rules
