from dataclasses import replace

import pytest

from biggerfish import limits
from biggerfish.rules import parties
from biggerfish.rules.cup import Cup
from biggerfish.rules.parties import Meeting, Member

PARTY = parties.muster("seed", [])


def test_a_roster_is_filled_up_to_three_active_parties():
    roster = parties.recruits("seed", [])
    assert [party.position for party in roster] == [0, 1, 2]
    assert parties.recruits("seed", roster) == []
    assert parties.recruits("seed", roster[:1]) == roster[1:]


def test_a_retired_party_is_replaced():
    first, *others = parties.recruits("seed", [])
    [new] = parties.recruits("seed", [replace(first, active=False), *others])
    assert (new.position, new.active) == (3, True)


def test_the_seed_decides_the_roster():
    assert parties.recruits("seed", []) == parties.recruits("seed", [])
    assert parties.recruits("seed", []) != parties.recruits("another", [])


def test_a_full_roster_has_no_name_or_id_twice_and_recruits_no_more():
    roster = []
    for _ in range(limits.PARTIES):
        roster.append(replace(parties.muster("seed", roster), active=False))
    assert len({party.id for party in roster}) == len({party.name for party in roster}) == limits.PARTIES
    assert parties.recruits("seed", roster) == []


@pytest.mark.parametrize("taken", [{"id": PARTY.id}, {"name": PARTY.name.upper()}])
def test_a_name_or_id_that_the_referee_has_used_is_passed_over(taken):
    own = replace(PARTY, **{"id": "own", "name": "Own", "position": -1, **taken})
    assert parties.muster("seed", [own]).id != PARTY.id


def test_a_party_has_five_to_eight_members_and_the_most_senior_leads():
    mustered = [parties.muster(str(seed), []) for seed in range(60)]
    assert {len(party.members) for party in mustered} == {5, 6, 7, 8}
    for party in mustered:
        leader, *rest = party.members
        assert all(1 <= member.level < leader.level for member in rest)
        assert len({member.name for member in party.members}) == len(party.members)


def test_attitude_is_read_from_2d6():
    expected = ["murderous", *["hostile"] * 3, *["wary"] * 3, *["open"] * 3, "friendly"]
    assert [parties.attitude(roll) for roll in range(2, 13)] == expected


def test_nobody_dies_twice():
    dead = PARTY.followers(5, Cup("seed"))
    again = PARTY.lost(dead).followers(5, Cup("seed"))
    assert not {member.name for member in dead} & {member.name for member in again}


def test_a_party_with_no_members_left_still_has_followers_to_lose():
    assert [dead.level for dead in replace(PARTY, members=()).followers(2, Cup("seed"))] == [1, 1]


def test_what_a_party_adds_up_keeps_only_the_latest():
    party = PARTY.took([str(n) for n in range(limits.TALLY + 1)])
    for n in range(limits.ITEMS + 1):
        party = party.met(Meeting(n)).lost([Member(str(n), "thief", 1)])
    assert (party.haul[0], party.meetings[0].event, party.fallen[0].name) == ("1", 1, "1")
    assert party.losses == limits.ITEMS + 1
