import pytest

from biggerfish.narration import english
from biggerfish.rules.dungeons import Group, Treasure


@pytest.mark.parametrize(
    ("count", "name", "spoken"),
    [
        (3, "Gray Wolf", "3 Gray Wolves"),
        (1, "Gray Wolves", "1 Gray Wolf"),
        (1200, "Rat, Giant", "1,200 Giant Rats"),
        (2, "Swarm of Bats", "2 Swarms of Bats"),
        (1, "The Lich King", "the Lich King"),
        (2, "An Ogre", "2 Ogres"),
    ],
)
def test_a_name_agrees_with_its_count(count, name, spoken):
    assert english.counted(count, name) == spoken


@pytest.mark.parametrize(
    "spoken",
    [
        "an Owlbear",
        "a Unicorn",
        "an Undead Knight",
        "a One-Eyed Cat",
        "an Hourglass Golem",
        "an Élan",
        "a Yeti",
    ],
)
def test_the_article_follows_the_sound(spoken):
    assert english.some(spoken.split(" ", 1)[1]) == spoken


def test_a_name_never_gets_two_articles():
    assert english.some("The Lich King") == english.the("The Lich King") == "the Lich King"


@pytest.mark.parametrize(
    ("items", "spoken"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_lists_end_with_and(items, spoken):
    assert english.listed(items) == spoken


def test_groups_are_counted_and_listed():
    assert english.groups([Group("Ogres", 1), Group("goblin", 4)]) == "1 Ogre and 4 goblins"


def test_measures_agree_with_their_subject_and_quote_the_referee():
    assert english.measures(["hostile", "hunting"]) == "attack adventurers on sight and are hunting the party"
    assert english.measures(["Digs pits.", "reinforcements"], singular=True) == (
        'calls for reinforcements and has taken this measure: "Digs pits"'
    )


@pytest.mark.parametrize("text", ["it is dark", "It is dark.", " it is dark. "])
def test_a_sentence_has_one_capital_and_one_full_stop(text):
    assert english.sentence(text) == "It is dark."


def test_a_full_stop_inside_a_quotation_is_enough():
    assert english.sentence('It reads "Go back."') == 'It reads "Go back."'


@pytest.mark.parametrize(
    ("groups", "spoken"),
    [
        ([("Men, Bandit", 20)], "20 Bandits"),
        ([("Lycanthrope, Werewolf", 1)], "a Werewolf"),
        ([("Rat, Giant", 3)], "3 Giant Rats"),
        ([("Zorble, Giant", 3)], "3 Giant Zorbles"),
        ([("Lady Vex", 1), ("King Cobra", 1)], "Lady Vex and a King Cobra"),
        ([("Goblins", 3), ("Ogre", 1), ("Goblins", 2)], "5 Goblins and an Ogre"),
    ],
)
def test_who_is_met(groups, spoken):
    assert english.met(Group(*group) for group in groups) == spoken


def test_a_treasure_loses_the_capital_and_the_stop_of_its_sentence():
    assert (
        english.treasure([Treasure("A silver cup."), Treasure("Odo's map")]) == "a silver cup and Odo's map"
    )
