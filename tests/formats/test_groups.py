import pytest

from biggerfish.formats.markup import from_html, from_markdown
from biggerfish.formats.reader.groups import read_groups


def groups(source):
    return [(group.number, group.name) for group in read_groups(from_markdown(source))]


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("2D6 Wolves", "2d6"),
        ("1d4 + 1 Wolves", "1d4+1"),
        ("2 to 8 Wolves", "2-8"),
        ("1,000 Wolves", "1000"),
        ("A dozen Wolves", "12"),
        ("7 (2d6) Wolves", "2d6"),
        ("(2d4) Wolves", "2d4"),
        ("2d6Wolves", "2d6"),
        ("Twenty-four Wolves", "24"),
        ("Two hundred Wolves", "200"),
        ("Three dozen Wolves", "36"),
        ("Two or three Wolves", "2-3"),
        ("Up to 6 Wolves", "1-6"),
        ("2к6 Wolves", "2d6"),
        ("🐺 Wolves (1d6)", "1d6"),
        ("Wolf pack (1d4+1 Wolves)", "1d4+1"),
        ("Wolves — 2d6 appear", "2d6"),
        ("Wolves — 1d4 wolves circle the camp", "1d4"),
        ("Wolves (2d4 or 6d10 in lair)", "2d4"),
        ("Wolves x12 asleep", "12"),
        ("Wolves [2d6]", "2d6"),
        ("Wolves ×3", "3"),
        ("Wolves: 3d6", "3d6"),
        ("Wolves 3d6", "3d6"),
        ("Wolves (No. App. 2d4)", "2d4"),
        ("Wolves, HD 2, AC 7, No. Appearing 2d4", "2d4"),
        ("Wolves, hungry (2d6)", "2d6"),
        ("A pack of 2d6 Wolves", "2d6"),
        ("Ambush! 2d6 Wolves leap out", "2d6"),
        ("Clearing (3d6 Wolves) by a brook", "3d6"),
    ],
)
def test_a_count_is_found_however_it_is_written(cell, number):
    assert groups(cell) == [(number, "Wolves")]


@pytest.mark.parametrize(
    "cell",
    [
        "Bandits with swords (d6)",
        "Bandits (AC 7, HD 1, 1d6)",
        "Bandits (25%)",
        "Bandits (p. 12)",
        "Bandits - 4 HP",
    ],
)
def test_other_numbers_are_not_counts(cell):
    assert groups(cell) == [(None, "Bandits")]


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("2d6 wolves howl at the moon", "wolves"),
        ("2d6 pilgrims singing", "pilgrims"),
        ("1d4 flying snakes", "flying snakes"),
        ("1d6 skeleton warriors", "skeleton warriors"),
        ("A troll sleeps under a bridge", "troll"),
        ("An inquisitive Brass Dragon, telling jokes", "Brass Dragon"),
        ("Hounds of the Pale Moon (1d4)", "Hounds of the Pale Moon"),
        ("Cat, Mountain Lion (1d4)", "Cat, Mountain Lion"),
        ("Snake, giant poisonous", "Snake, giant poisonous"),
        ("2 Day Walkers", "Day Walkers"),
        ("1 gold dragon", "gold dragon"),
        ("1d6 tall, thin ghouls", "thin ghouls"),
        ("1d4 3rd-level fighters", "3rd-level fighters"),
        ("Two one-eyed ogres", "one-eyed ogres"),
        ("Bee, Killer† (1d10)", "Bee, Killer"),
        ("1d4 Xorn", "Xorn"),
        ("Two-headed troll", "Two-headed troll"),
        ("**2d6 Wolves** hunting", "Wolves"),
        ("1d3 **zorbles** chew the rope", "zorbles"),
        ("1d4 Araignées géantes", "Araignées géantes"),
        ("Волки (2d6)", "Волки"),
        ("狼", "狼"),
    ],
)
def test_a_name_ends_where_the_prose_begins(cell, name):
    assert [found for _, found in groups(cell)] == [name]


@pytest.mark.parametrize(
    "cell",
    [
        "No encounter",
        "Roll on [[Swamp]]",
        "Rockfall",
        "1d4 healing potions",
        "3 standing stones",
        "1d4 dead goblins",
        "The floor collapses",
        "A 10' pit",
        "10 foot pit",
        "2d6 gp in a purse",
        "100 gold pieces",
        "1 in 6 chance of rain",
        "Tracks of 2d6 wolves",
        "A statue of a troll, its nose broken",
        "A cold wind from [[The Barrow]]",
    ],
)
def test_an_event_has_no_creatures(cell):
    assert groups(cell) == []


@pytest.mark.parametrize(
    ("cell", "companions"),
    [
        ("2d6 kobolds, 1d4 giant rats, and 1 ogre", [("1d4", "giant rats"), ("1", "ogre")]),
        ("Goblins (2d4) and Wolves (1d4)", [("1d4", "Wolves")]),
        ("2d4 bandits led by an ogre", [("1", "ogre")]),
        ("6 x Goblin (cr 1/4) and 6 x Wolf (cr 1/4); deadly, 600 xp", [("6", "Wolf")]),
        ("1d6*10 bats and 1d4*10 rats", [("1d4*10", "rats")]),
        ("2d4 bandits with 3 wagons", []),
        ("2d6 goblins, 3 torches", []),
        ("1d4 goblins or 1 ogre", []),
        ("1d4 wolves; 50% chance of 1 worg", []),
    ],
)
def test_only_creatures_that_come_along_are_companions(cell, companions):
    assert groups(cell)[1:] == companions


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ("Wolves (2d6 + 1 dire wolf)", [("2d6", "Wolves"), ("1", "dire wolf")]),
        ("Gnolls (1d6 + 2 and 1d4 hyenas)", [("1d6+2", "Gnolls"), ("1d4", "hyenas")]),
        ("Zorbles [2-8 plus an ogre]", [("2-8", "Zorbles"), ("1", "ogre")]),
        ("Bandits (2d6, led by an ogre)", [("2d6", "Bandits"), ("1", "ogre")]),
        ("Merchant caravan (2d4 guards and 1 merchant)", [("2d4", "guards"), ("1", "merchant")]),
        ("Orcs (3d6 and 1 ogre) march past", [("3d6", "Orcs"), ("1", "ogre")]),
        ("Trolls (1d6 + 2 acid)", [(None, "Trolls")]),
        ("Wolves (2d6 + 1)", [("2d6+1", "Wolves")]),
    ],
)
def test_brackets_may_hold_the_company_as_well_as_the_count(cell, read):
    assert groups(cell) == read


def test_5etools_tags_are_read_as_their_words():
    cell = "{@dice 1d6 + 2} {@creature Wolf|MM|wolves} and 1 {@creature zorble} with a {@item torch|PHB}"
    assert groups(cell) == [("1d6+2", "wolves"), ("1", "zorble")]


def test_a_link_to_an_actor_names_the_creature_wherever_it_stands():
    (group,) = read_groups(
        from_html("A gang of [[/r 2d4 #how many]] muddy @UUID[Actor.abc]{Zorbles} dig here")
    )
    assert (group.number, group.name, group.link) == ("2d4", "Zorbles", "Actor.abc")


def test_a_link_to_an_item_is_no_creature():
    assert read_groups(from_html("@UUID[Compendium.world.gear.Item.abc]{Wolf Pelt}")) == []


@pytest.mark.parametrize(
    ("cell", "name"), [("4 HD Ogre", "Ogre"), ("An 8HD hydra", "hydra"), ("4+1 HD ogre", "ogre")]
)
def test_hit_dice_are_no_count(cell, name):
    assert groups(cell) == [("1", name)]


@pytest.mark.parametrize(
    "cell",
    [
        "2d4 Goblins guard a bridge",
        "2d4 Goblins fish in the pool",
        "![[a.png|100]] 2d4 Goblins",
        "2d4 Goblins ![[a.jpg]]",
    ],
)
def test_neither_a_verb_nor_a_picture_is_part_of_a_name(cell):
    assert groups(cell) == [("2d4", "Goblins")]
