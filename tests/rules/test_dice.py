from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from biggerfish.errors import Invalid
from biggerfish.rules import dice, extinction
from biggerfish.rules.cup import Cup


@pytest.mark.parametrize(
    ("written", "spelled"),
    {
        "d6": "1d6", "2D6": "2d6", "2W4": "2d4", "d%": "1d100", "1d00": "1d100", "D66": "d66", "2d66": "2d66",
        "1d6 − 1": "1d6-1", "1d6x10": "1d6*10", "1d6 × 10": "1d6*10", "10*d6": "1d6*10", "d4+d6": "1d4+1d6",
        "2d12kl1": "2d12kl1", "4d6k3": "4d6kh3", "2d20KH": "2d20kh1", "2d6kl2": "2d6", "7": "7", "2*5-3": "7",
        "2–8": "2-8",
    }.items(),
)  # fmt: skip
def test_dice_are_written_back_in_one_spelling(written, spelled):
    assert str(dice.parse(written)) == spelled


@pytest.mark.parametrize(
    "written",
    [
        "",
        "d",
        "0d6",
        "1d0",
        "d6+",
        "-d6",
        "1 2",
        "2d6k3",
        "8-2",
        "d6*0",
        "101d6",
        "60d6+60d6",
        "d1001",
        "d6*100001",
        "1" * 201,
    ],
)
def test_what_is_not_dice_is_refused(written):
    with pytest.raises(Invalid):
        dice.parse(written)


def test_d66_and_ranges_are_even():
    assert dice.parse("d66").ways == {int(f"{tens}{ones}"): 1 for tens in "123456" for ones in "123456"}
    assert dice.parse("2-8").ways == dict.fromkeys(range(2, 9), 1)


@given(st.integers(1, 6), st.integers(1, 12), st.data(), st.sampled_from("hl"), st.integers(1, 3))
def test_odds_agree_with_icepool(count, faces, data, end, factor):
    keep = data.draw(st.integers(1, count))
    pool = icepool.d(faces).pool(count)
    theirs = (pool.highest if end == "h" else pool.lowest)(keep).sum() * factor - icepool.d4 + 2
    ours = dice.parse(f"{count}d{faces}k{end}{keep}*{factor}-1d4+2")
    total = sum(ours.ways.values())
    assert {result: Fraction(ways, total) for result, ways in ours.ways.items()} == {
        result: theirs.probability(result) for result in theirs.outcomes()
    }
    assert (ours.lowest, ours.highest) == (theirs.min_outcome(), theirs.max_outcome())
    assert ours.roll(Cup(count, faces)) in ours.ways


@given(st.text("0123456789dDwkhl%+-x* ", max_size=12))
def test_any_text_is_refused_or_read_back_the_same(text):
    try:
        read = dice.parse(text)
    except Invalid:
        return
    again = dice.parse(str(read))
    assert (str(again), again.lowest, again.highest) == (str(read), read.lowest, read.highest)


def test_a_number_appearing_is_at_least_one():
    assert dice.parse("1d4-9").number_appearing(Cup()) == 1


def test_rolls_are_fair():
    cup = Cup("fair")
    rolls = [dice.parse("2d6").roll(cup) for _ in range(3600)]
    assert all(abs(rolls.count(total) - 100 * ways) < 60 for total, ways in dice.parse("2d6").ways.items())


def test_a_seeds_throws_never_change():
    """Stored campaigns' prep sheets depend on it."""
    cup = Cup("seed", "event", 1)
    assert [cup.throw(100) for _ in range(5)] == [34, 95, 40, 71, 77]


@pytest.mark.parametrize(
    ("table", "die"),
    {
        "2d6": "1d12",
        "2d4": "1d8",
        "3d6": "1d20",
        "d3": "1d4",
        "d10": "1d10",
        "d30": "1d30",
        "d66": "d66",
    }.items(),
)
def test_the_extinction_die_reaches_the_tables_highest_result(table, die):
    assert extinction.die_for(dice.parse(table)) == die
