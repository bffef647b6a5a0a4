from collections import Counter
from dataclasses import replace

import pytest

from biggerfish.errors import Conflict, Invalid
from biggerfish.rules import parties, rival_checks
from biggerfish.rules.cup import Cup
from biggerfish.rules.dungeons import Group, Presence, Room, Treasure
from biggerfish.rules.lairs import Spot
from biggerfish.rules.lore import LORE
from biggerfish.rules.rival_checks import Cause

ROSTER = parties.recruits("seed", [])
BY_ID = {party.id: party for party in ROSTER}
COINS, RING = Treasure("300 sp"), Treasure("a ring", concealed=True)
EMPTY = Room(key="14", dungeon="barrow", position=0, treasure=(COINS, RING))
LAIR = replace(EMPTY, monsters=(Group("Gray Wolves", 5), Group("Ogre", 1)))
GHOULS = Spot("15", "15", 1, (), "Ghouls")


def check(room, total, *, seed=0, nearest=GHOULS, roster=ROSTER, trip=3):
    return rival_checks.check(
        room,
        trip=trip,
        modifier=50,
        cup=Cup(seed),
        roll=total and total - 50,
        parties=lambda: roster,
        nearest=lambda _: nearest,
    )


def test_the_third_return_is_plus_six():
    assert [rival_checks.modifier(trips, 2, None) for trips in (0, 1, 3, 500)] == [0, 2, 6, 1000]


def test_house_rules_change_the_step_and_cap_the_modifier():
    assert [rival_checks.modifier(trips, 5, 12) for trips in (2, 3)] == [10, 12]
    assert rival_checks.modifier(9, 2, 0) == 0


@pytest.mark.parametrize(
    ("edges", "result"),
    [
        ((51, 80), "no_change"),
        ((81, 90), "evidence"),
        ((91, 100), "dead_adventurers"),
        ((101, 110), "dead_adventurers_monsters_halved"),
        ((111, 120), "evidence_monsters_slain"),
        ((121, 150), "rival_party"),
    ],
)
def test_both_edges_of_each_band(edges, result):
    for total in edges:
        _, found, _ = check(LAIR, total)
        assert (found.roll, found.modifier, found.total, found.result) == (total - 50, 50, total, result)


def test_odds_are_exact_and_name_every_result():
    assert rival_checks.odds(6) == {
        "no_change": 0.74,
        "evidence": 0.1,
        "dead_adventurers": 0.1,
        "dead_adventurers_monsters_halved": 0.06,
        "evidence_monsters_slain": 0,
        "rival_party": 0,
    }


def test_in_time_every_room_has_rivals():
    assert [rival_checks.odds(modifier)["rival_party"] for modifier in (119, 120)] == [0.99, 1]


def test_a_roll_above_100_is_refused():
    with pytest.raises(Invalid, match="cannot show 101"):
        check(LAIR, 151)


def test_no_change_needs_no_roster_and_changes_nothing():
    room, found, party = check(LAIR, 80, roster=[])
    assert (room, found.party, party) == (LAIR, None, None)


def test_a_result_that_names_a_party_needs_an_active_one():
    with pytest.raises(Conflict, match="none of them is active"):
        check(LAIR, 81, roster=[])


def test_evidence_is_a_sign_that_names_a_party_and_nothing_more():
    room, found, party = check(LAIR, 81)
    [sign] = room.signs
    assert (sign.text, sign.party, sign.trip) == (found.sign, party.id, 3)
    assert replace(room, signs=()) == LAIR
    assert party is BY_ID[found.party]


def test_every_line_of_evidence_or_death_names_the_party():
    assert all("{party}" in line for line in LORE.evidence + LORE.one_body + LORE.several_bodies)


def test_thirty_rooms_in_a_row_show_thirty_different_signs():
    signs = {check(replace(LAIR, position=n), 81, seed=n, roster=ROSTER[:1])[1].sign for n in range(30)}
    assert len(signs) == 30


def test_a_room_keeps_its_latest_five_signs():
    room = LAIR
    for trip in range(1, 8):
        room, _, _ = check(room, 81, trip=trip)
    assert [sign.trip for sign in room.signs] == [3, 4, 5, 6, 7]


def test_half_the_time_there_is_one_body_and_otherwise_two_to_five():
    bodies = Counter(len(check(LAIR, 91, seed=n)[1].dead) for n in range(600))
    assert bodies.keys() == {1, 2, 3, 4, 5}
    assert bodies[1] == pytest.approx(300, abs=40)


def test_the_dead_are_losses_from_outside_the_core():
    room, found, party = check(LAIR, 91)
    assert (party.losses, party.fallen) == (len(found.dead), found.dead)
    assert party.members == BY_ID[party.id].members
    assert not {dead.name for dead in found.dead} & {member.name for member in party.members}
    assert room.monsters == LAIR.monsters


def test_the_nearest_monsters_killed_them_or_else_the_cause_is_unknown():
    assert check(LAIR, 91)[1].cause == Cause("monsters", "15", "Ghouls")
    assert check(LAIR, 91, nearest=None)[1].cause == Cause("unknown")


@pytest.mark.parametrize(
    ("trap", "kind"),
    [("Spiked PIT", "pit"), ("poison gas", "gas"), ("poisoned darts", "dart"), ("a pitcher of acid", "acid")],
)
def test_in_a_trapped_room_the_bodies_give_a_clue_that_fits_the_trap(trap, kind):
    [clues] = [clues for words, clues in LORE.trap_clues.items() if words.startswith(kind)]
    _, found, _ = check(replace(LAIR, trap=trap), 100)
    assert found.cause == Cause("trap", "14", trap)
    assert found.sign.endswith(tuple(clues))


def test_a_trap_of_no_known_kind_still_gets_a_clue():
    assert check(replace(LAIR, trap="the usual"), 100)[1].sign.endswith(tuple(LORE.any_trap_clues))


def test_halving_rounds_survivors_up_group_by_group_and_loots_nothing():
    room, found, party = check(LAIR, 101)
    assert room.monsters == (Group("Gray Wolves", 3), Group("Ogre", 1))
    assert found.slain == (Group("Gray Wolves", 2),)
    assert found.dead
    assert (room.treasure, party.haul) == (LAIR.treasure, ())


def test_slain_monsters_open_treasure_moves_to_the_haul():
    room, found, party = check(LAIR, 111)
    assert (room.monsters, room.treasure, len(room.signs)) == ((), (RING,), 1)
    assert (found.slain, found.looted, party.haul) == (LAIR.monsters, (COINS,), ("300 sp",))


@pytest.mark.parametrize("total", [111, 121])
def test_rivals_neither_loot_nor_fight_where_there_are_no_monsters(total):
    for seed in range(10):
        room, found, _ = check(EMPTY, total, seed=seed)
        assert (room.treasure, found.looted, found.in_combat) == (EMPTY.treasure, (), False)


def test_a_rival_party_has_either_won_or_is_still_fighting():
    checks = [check(LAIR, 121, seed=n) for n in range(400)]
    assert sum(found.in_combat for _, found, _ in checks) == pytest.approx(200, abs=30)
    for room, found, party in checks:
        assert room.presence == Presence(party.id, 3, found.in_combat)
        assert (room.monsters, party.haul) == ((LAIR.monsters, ()) if found.in_combat else ((), ("300 sp",)))


def test_a_room_in_its_book_may_have_monsters_to_fight_and_stays_uncleared():
    checks = [check(replace(EMPTY, in_book=True), 121, seed=n) for n in range(20)]
    assert {found.in_combat for _, found, _ in checks} == {True, False}
    assert all(room.in_book for room, _, _ in checks)


def test_roll_result_party_and_combat_do_not_depend_on_details():
    def outline(room, seed, **world):
        _, found, _ = check(room, None, seed=seed, **world)
        return found.roll, found.result, found.party, found.in_combat

    other = replace(LAIR, trap="pit", monsters=(Group("Bats", 9),), treasure=(), position=7)
    bereaved = [party.lost(party.members) for party in ROSTER]
    for seed in range(100):
        assert outline(LAIR, seed) == outline(other, seed, nearest=None, roster=bereaved)
