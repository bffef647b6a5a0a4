import csv
import html
import io
import json
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from biggerfish.formats.exports import FORMATS, export
from biggerfish.formats.tables import read_tables
from biggerfish.rules import dice
from biggerfish.rules.tables import Companion, Entry, Niche, Table

LOSSLESS = [format for format in FORMATS if format != "roll20"]
HOSTILE = [
    "=SUM(1)",
    "a|b",
    "<b>",
    "[[1d6]]",
    "@{x}",
    "{@creature x}",
    "x --y",
    "x&amp;y",
    "*y*",
    "@UUID[Actor.x]{y}",
    "'=1",
]

names = st.one_of(
    st.sampled_from([*HOSTILE, "Wolves", "Nothing", "3 Stooges", "Rat, Giant (big)", "-->", "1-2"]),
    st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]), min_size=1, max_size=12)
    .map(str.strip)
    .filter(bool),
)
numbers = st.sampled_from(["1", "3", "2d6", "1d4+1", "2-8", "1d6*10", "d66"])
roles = st.sampled_from(["prey", "predator"])


@st.composite
def entries(draw, low, high):
    name = draw(names)
    kind = draw(st.sampled_from(["creature", "creature", "event", "rivals", "vacant"]))
    if kind == "vacant":
        niche = draw(
            st.none() | st.builds(Niche, former=names, role=roles, number=numbers, singular=st.booleans())
        )
        return Entry(low=low, high=high, name="", role="vacant", niche=niche)
    text = draw(st.none() | names | names.map(lambda more: f"2d6 {name}, {more}\nand so on"))
    if kind != "creature":
        return Entry(low=low, high=high, name=name, role=kind, text=text)
    return Entry(
        low=low,
        high=high,
        name=name,
        role=draw(roles),
        number=draw(numbers),
        singular=draw(st.booleans()),
        text=text,
        companions=tuple(draw(st.lists(st.builds(Companion, names, numbers), max_size=2))),
        link=draw(st.sampled_from([None, "Actor.aaaaaaaaaaaaaaaa"])),
    )


@st.composite
def tables(draw):
    rolled = draw(
        st.sampled_from(["1d4", "2d6", "3d6", "d66", "1d100", "1d100-1", "1d6-3", "2d12kl1", "1d66"])
    )
    results = list(dice.parse(rolled).ways)
    cuts = sorted(draw(st.sets(st.integers(1, len(results) - 1), max_size=4)))
    spans = zip([0, *cuts], [*cuts, len(results)], strict=True)
    return table_of(*(draw(entries(results[start], results[stop - 1])) for start, stop in spans), dice=rolled)


def table_of(*entries, dice="1d2"):
    return Table(id="fen", name="The Fen", dice=dice, extinction_die="1d4", entries=entries, revision=3)


def with_name(name):
    wolves = Entry(low=1, high=1, name="Wolves", role="predator", number="2d6", link="Actor.aaaaaaaaaaaaaaaa")
    return table_of(wolves, Entry(low=2, high=2, name=name, role="prey", number="1d4"))


def text_of(table, format):
    return export(table, format).content.decode("utf-8-sig")


def back(text):
    (table,) = read_tables(text.encode()).tables
    return table


def rows(table):
    return [
        (
            e.low,
            e.high,
            e.name or "",
            e.number,
            e.role,
            bool(e.singular),
            e.companions,
            e.text,
            e.link,
            e.niche,
        )
        for e in table.entries
    ]


def odds(table):
    rolled = dice.parse(table.dice)
    return [Fraction(rolled.ways_between(e.low, e.high), sum(rolled.ways.values())) for e in table.entries]


@settings(max_examples=100)
@given(tables())
def test_an_export_comes_back_with_the_same_rows(table):
    for format in LOSSLESS:
        again = back(text_of(table, format))
        assert (again.dice, rows(again)) == (table.dice, rows(table)), format


@settings(max_examples=40)
@given(tables())
def test_the_roll20_export_has_the_same_odds(table):
    assert odds(back(text_of(table, "roll20"))) == odds(table)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_name_comes_back_as_it_was(name, format):
    entry = back(text_of(with_name(name), format)).entries[1]
    assert (entry.name, entry.number) == (name, "1d4")


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_name_stays_text_in_markdown(name):
    text = text_of(with_name(name), "markdown")
    assert f"<td>1d4 {html.escape(name, quote=False)}</td>" in MarkdownIt().enable("table").render(text)
    assert "[[" not in text


@pytest.mark.parametrize("name", ["=SUM(1)", "+1", "-1", "@x"])
def test_no_cell_of_a_csv_is_a_formula(name):
    records = list(csv.reader(io.StringIO(text_of(with_name(name), "csv"))))
    assert records[2][:3] == ["2", f"'{name}", "1d4"]


@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.parametrize(("format", "key"), [("foundry", "description"), ("foundry-v12", "text")])
def test_foundry_finds_no_tag_roll_or_link_in_a_name(name, format, key):
    wording = json.loads(text_of(with_name(name), format))["results"][1][key].partition("[[/r 1d4]]")[2]
    assert "<b" not in wording
    assert not any(live in html.unescape(wording) for live in ("[[", "@UUID"))


@pytest.mark.parametrize("name", HOSTILE)
def test_roll20s_chat_finds_nothing_to_run_in_a_name(name):
    _, _, item, weight, _ = text_of(with_name(name), "roll20").splitlines()[2].split(" --")
    assert (set(item) & set("[]{}@<>|*"), weight) == (set(), "1")


def test_markdown_is_a_lookup_table_for_dice_roller():
    assert text_of(with_name("Elk"), "markdown").startswith(
        "## The Fen\n\n| dice: 1d2 | Encounter |\n| --- | --- |\n"
        "| 1 | 2d6 Wolves |\n| 2 | 1d4 Elk |\n\n^fen\n"
    )


@pytest.mark.parametrize(
    ("format", "version", "key"), [("foundry", 13, "description"), ("foundry-v12", 12, "text")]
)
def test_foundry_gets_a_roll_a_link_and_its_own_version(format, version, key):
    document = json.loads(text_of(with_name("Elk"), format))
    assert document["_stats"]["coreVersion"].startswith(f"{version}.")
    assert "[[/r 2d6]] @UUID[Actor.aaaaaaaaaaaaaaaa]{Wolves}" in document["results"][0][key]
    assert len({result["_id"] for result in document["results"] if len(result["_id"]) == 16}) == 2


def test_other_programs_are_given_d66_as_two_dice():
    table = table_of(Entry(low=11, high=66, name="Rats", role="prey"), dice="d66")
    assert json.loads(text_of(table, "foundry"))["formula"] == "1d6*10+1d6"
    assert {back(text_of(table, format)).dice for format in LOSSLESS} == {"d66"}


@pytest.mark.parametrize("format", ["markdown", "foundry", "foundry-v12"])
def test_an_edit_to_an_export_wins_over_its_memo(format):
    edited = back(
        text_of(with_name("Elk"), format)
        .replace(" Elk<", " Hares<")
        .replace(' Elk"', ' Hares"')
        .replace(" Elk |", " Hares |")
    )
    assert [(entry.name, entry.role) for entry in edited.entries] == [("Wolves", "predator"), ("Hares", None)]


@pytest.mark.parametrize(
    ("fields", "wording"),
    [
        ({"text": "Four Wolves, howling", "number": "4"}, "Four Wolves, howling"),
        ({"text": "Wolves, howling"}, "2d6 Wolves, howling"),
        ({"text": "They are thin."}, "2d6 Wolves — They are thin."),
        ({"companions": (Companion("Worg"),)}, "2d6 Wolves and 1 Worg"),
        (
            {"name": "", "role": "vacant", "niche": Niche(former="Elk", role="prey")},
            "All is quiet: no more Elk",
        ),
    ],
)
def test_a_row_is_worded_with_all_that_a_referee_needs(fields, wording):
    entry = replace(Entry(low=1, high=2, name="Wolves", role="predator", number="2d6"), **fields)
    assert f"| 1-2 | {wording} |" in text_of(table_of(entry), "markdown")
