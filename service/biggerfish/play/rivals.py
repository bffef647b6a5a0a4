"""The roster of rival parties."""

from dataclasses import replace
from typing import Any

from biggerfish.play import ids
from biggerfish.play.world import Played, World
from biggerfish.rules import parties
from biggerfish.rules.parties import Party


def active(world: World) -> list[Party]:
    """The parties in the field, with new ones mustered from the seed if there are too few."""
    for recruit in parties.recruits(world.campaign.seed, list(world.roster.values())):
        world.write(None, recruit)
    return [party for party in world.roster.values() if party.active]


def add(world: World, id: str | None = None, **written: Any) -> Played[Party]:
    """Whatever the referee leaves out is rolled."""
    party = replace(parties.muster(world.campaign.seed, list(world.roster.values())), **written)
    party = world.write(None, replace(party, id=ids.claim(id, party.name, world.roster, "rival party")))
    return Played(party, f"Added the rival party {party.name}.", created=True)


def edit(world: World, party_id: str, id: str | None = None, **edits: Any) -> Played[Party]:
    party = world.party(party_id)
    ids.keep(id, party_id)
    edited = world.write(party, replace(party, **edits))
    return Played(edited, f"Edited the rival party {edited.name}.")
