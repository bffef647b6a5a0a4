from dataclasses import replace

import pytest

from biggerfish.narration.rooms import checked, described, restocked
from biggerfish.rules.dungeons import Group, Room, Treasure
from biggerfish.rules.parties import Member, Party
from biggerfish.rules.restocking import UNKNOWN_MONSTER, Restock
from biggerfish.rules.rival_checks import Cause, RivalCheck

ODO, ILSE = Member("Odo", "thief", 3), Member("Ilse", "cleric", 1)
LANTERN = Party(
    id="lantern", name="The Gilded Lantern", members=(ODO, ILSE), alignment="lawful", attitude="wary"
)
WOLVES = (Group("Gray Wolves", 3),)
BARE = Room(key="14", name="Crypt", dungeon="barrow", position=0)
CRYPT, IN_BOOK = replace(BARE, monsters=WOLVES), replace(BARE, in_book=True)
THIRD = Room(key="3", dungeon="barrow", position=3)


def told(result, room=CRYPT, **details):
    """The summary, without its opening sentence about the roll."""
    return checked(RivalCheck("14", 97, 6, 103, result, **details), room, LANTERN).partition("). ")[2]


def test_a_restock_tells_the_roll_who_came_their_defences_and_their_treasure():
    found = Restock("3", 2, "monster_and_treasure", WOLVES, (Treasure("300 sp"),), None, ("hostile",))
    assert restocked(found, THIRD) == (
        "Room 3 (restock roll 2: a monster and treasure). 3 Gray Wolves have moved in. "
        "The Gray Wolves attack adventurers on sight. The treasure is 300 sp."
    )


def test_a_lone_monster_is_spoken_of_in_the_singular():
    found = Restock("3", 1, "monster", (Group("Owlbears", 1),), (), None, ("hunting",))
    assert restocked(found, THIRD).endswith("An Owlbear has moved in. The Owlbear is hunting the party.")


def test_an_unknown_monster_is_left_to_the_referee():
    assert "yours to name" in restocked(Restock("3", 1, "monster", (UNKNOWN_MONSTER,), (), None, ()), THIRD)


def test_concealed_treasure_takes_a_search_and_is_not_promised_twice():
    found = Restock("3", 5, "concealed_treasure", (), (Treasure("a ring", concealed=True),), None, ())
    assert restocked(found, THIRD).endswith("Nothing has moved in. A search turns up a ring.")
    assert restocked(replace(found, treasure=()), THIRD).endswith("was here already is all there is.")


def test_a_house_bands_note_is_passed_on():
    assert restocked(Restock("3", 4, "empty", (), (), "trap", ()), THIRD).endswith("House table: trap.")


def test_a_rival_check_shows_its_sum_and_the_band_that_it_fell_in():
    assert checked(RivalCheck("14", 74, 6, 80, "no_change"), CRYPT, None) == (
        "Room 14, Crypt (rival check 74 + 6 = 80: no change on 80 or less). No rivals came."
    )


def test_the_dead_are_named_with_their_killers_and_the_monsters_that_are_left():
    cause, slain = Cause("monsters", "15", "Ghouls"), (Group("Gray Wolves", 1),)
    assert told(
        "dead_adventurers_monsters_halved", sign="A body.", dead=(ILSE,), cause=cause, slain=slain
    ) == (
        "A body. The victim is Ilse (level 1 cleric). The wounds are the work of the Ghouls in room 15. "
        "The rivals slew 1 Gray Wolf here, leaving 2 Gray Wolves."
    )


@pytest.mark.parametrize(
    ("cause", "ending"),
    [(Cause("trap", "14", "a pit."), "trap is to blame: a pit."), (Cause("unknown"), "is a mystery.")],
)
def test_other_causes_of_death(cause, ending):
    assert told("dead_adventurers", dead=(ODO, ILSE), cause=cause).endswith(ending)


def test_a_lone_monster_is_said_to_survive_halving():
    ogre = replace(BARE, monsters=(Group("Ogres", 1),))
    assert told("dead_adventurers_monsters_halved", ogre) == "The Ogre here survived the rivals' visit."


def test_slaughter_lists_the_slain_and_the_loot():
    assert told("evidence_monsters_slain", slain=WOLVES, looted=(Treasure("300 sp"),)) == (
        "The rivals have slain 3 Gray Wolves, and taken 300 sp."
    )
    assert told("evidence_monsters_slain", BARE) == "There were no monsters here for them to fight."


def test_a_rival_party_comes_with_its_size_leader_and_attitude():
    assert told("rival_party", in_combat=True) == (
        "Rivals are here: the Gilded Lantern, 2 lawful adventurers led by Odo (level 3 thief), "
        "who are wary of the party. They are in the middle of a fight with 3 Gray Wolves."
    )


def test_a_party_can_be_described_with_one_member_or_none():
    assert described(replace(LANTERN, members=(ODO,))).endswith("only Odo (level 3 thief), lawful and wary")
    assert described(replace(LANTERN, members=())).endswith("lawful adventurers who are wary of the party")


@pytest.mark.parametrize(
    ("result", "details", "words"),
    [
        ("dead_adventurers", {"dead": (ODO,), "cause": Cause("unknown")}, "If this room is trapped"),
        ("dead_adventurers_monsters_halved", {}, "Any monsters here are halved."),
        ("evidence_monsters_slain", {}, "Any monsters here have been slain, and their treasure looted."),
        ("rival_party", {}, "Any monsters here have been slain"),
        ("rival_party", {"in_combat": True}, "Any monsters here are fighting them."),
    ],
)
def test_a_room_in_its_book_is_spoken_of_conditionally(result, details, words):
    assert words in told(result, IN_BOOK, **details)


@pytest.mark.parametrize("result", ["dead_adventurers_monsters_halved", "evidence_monsters_slain"])
def test_a_books_monsters_are_slain_only_once(result):
    room = replace(IN_BOOK, book_monsters="slain")
    assert told(result, room) == "There were no monsters here for them to fight."
