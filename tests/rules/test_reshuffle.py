from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from biggerfish.rules import drafting, extinction, names, newcomers
from biggerfish.rules.cup import Cup
from biggerfish.rules.reshuffle import reshuffle
from biggerfish.rules.tables import Draft, DraftEntry, DraftTable, Entry, Table


def creature(name, preys_on="", competes_with="", role=None):
    """Names are letters: capitals are predators and the rest prey."""
    role = role or ("predator" if name.isupper() else "prey")
    return {"name": name, "role": role, "preys_on": tuple(preys_on), "competes_with": tuple(competes_with)}


def after_eliminating(victim, *creatures):
    """The rows from low to high, with _ for the vacancy."""
    entries = tuple(Entry(low=low, high=low, **one) for low, one in enumerate(creatures, 1))
    table = Table(id="t", name="T", dice=f"1d{len(entries)}", extinction_die="1d20", entries=entries)
    table, _, _ = reshuffle(*extinction.eliminate(table, table.creatures[names.key(victim)], event=1))
    return "".join(entry.name or "_" for entry in table.entries)


@pytest.mark.parametrize(
    ("rule", "victim", "creatures", "after"),
    [
        ("its predator moves up", "a", [("a",), ("P", "a"), ("b",)], "_bP"),
        ("into the vacancy if that is next", "a", [("P", "a"), ("a",), ("b",)], "_Pb"),
        ("but not off the top", "a", [("a",), ("b",), ("P", "a")], "_bP"),
        ("the main predator lists it earliest", "a", [("a",), ("P", "ba"), ("Q", "ab"), ("b",)], "_PbQ"),
        ("ties go to the lower row", "a", [("a",), ("P", "a"), ("Q", "a"), ("b",)], "_QPb"),
        ("names not on the table do not count", "a", [("a",), ("P", "za"), ("Q", "a"), ("b",)], "_QPb"),
        ("competing prey above move down", "b", [("a",), ("b", "", "ac"), ("c",), ("d", "", "b")], "acd_"),
        ("competing predators do not", "a", [("a", "", "P"), ("b",), ("P",)], "_bP"),
        (
            "the main competitor is the first predator listed",
            "P",
            [("P", "", "aRQ"), ("Q",), ("a",), ("R",)],
            "_QRa",
        ),
        ("or the lowest that lists it", "P", [("a",), ("Q", "", "P"), ("R", "", "P"), ("P",)], "QaR_"),
        ("not off the bottom", "P", [("Q",), ("P", "", "Q")], "Q_"),
        ("only prey that stood above move", "P", [("a",), ("b",), ("P", "bc"), ("d",), ("c",)], "ab_cd"),
        ("one that qualifies twice moves twice", "P", [("P", "Q", "Q"), ("a",), ("b",), ("Q",)], "_Qab"),
        ("lowest current row first", "P", [("P", "aQ", "Q"), ("a",), ("Q",)], "Qa_"),
        ("an event is swapped like anything", "P", [("P", "a"), ("e", "", "", "event"), ("a",)], "_ae"),
        ("only a species' highest row moves", "P", [("P", "a"), ("a",), ("b",), ("a",)], "_aab"),
        ("the victim's other rows never move", "P", [("a",), ("P", "", "P"), ("P", "", "P")], "aP_"),
    ],
)
def test_the_reshuffle(rule, victim, creatures, after):
    assert after_eliminating(victim, *(creature(*one) for one in creatures)) == after, rule


@pytest.mark.parametrize(
    ("roll", "fate"), [(2, "eliminated"), (3, "defensive"), (5, "defensive"), (6, "unchanged")]
)
def test_a_ranged_row_is_defensive_across_its_range(roll, fate):
    assert extinction.fate(Entry(low=3, high=5, name="Rats", role="prey"), roll) == fate


SPECIES = ["Deer", "Hares", "Wolves", "Bears", "Zorbs", "Quux", "Owlbear", "Goblins"]
listed = st.none() | st.lists(st.sampled_from(SPECIES), max_size=4).map(tuple)
rows = st.fixed_dictionaries(
    {
        "name": st.sampled_from(SPECIES),
        "role": st.sampled_from([None, "prey", "predator", "event"]),
        "singular": st.sampled_from([None, None, False, True]),
        "preys_on": listed,
        "competes_with": listed,
    }
)


@st.composite
def tables(draw):
    entries, low = [], 1
    for row in draw(st.lists(rows, min_size=1, max_size=10)):
        entries.append(DraftEntry(low=low, high=low + draw(st.integers(0, 2)), **row))
        low = entries[-1].high + 1
    return drafting.finish(DraftTable(name="T", dice=f"1d{low - 1}", entries=tuple(entries)), "t", event=1)


@given(tables(), st.data())
def test_ranges_never_move_and_nobody_but_the_victim_vanishes(table, data):
    ranges = [(entry.low, entry.high) for entry in table.entries]
    for event in range(4):
        if not table.creatures:
            return
        victim = data.draw(st.sampled_from(list(table.creatures.values())))
        replacement = data.draw(st.sampled_from([None, Draft(name=f"Snarks {event}")]))
        before, barred = Counter(entry.name for entry in table.entries), {*table.aliases, *table.extinct}

        table, vacancy = extinction.eliminate(table, victim, event)
        table, arrival = newcomers.settle(table, vacancy, replacement, [], Cup(event))

        arrived = arrival.newcomer.name if arrival.newcomer else ""
        assert [(entry.low, entry.high) for entry in table.entries] == ranges
        assert Counter(entry.name for entry in table.entries) == before - Counter([victim.name]) + Counter(
            [arrived]
        )
        assert table.at(arrival.low).name == arrived
        assert arrived not in barred
        if arrived:
            lists = {entry.name: entry.preys_on + entry.competes_with for entry in table.entries}
            assert arrived not in lists[arrived]
            assert victim.species in table.creatures or all(victim.name not in one for one in lists.values())
