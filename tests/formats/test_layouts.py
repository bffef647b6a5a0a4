import pytest

from biggerfish.formats.tables import read_tables
from tests.formats.reading import sketch, sketches, table, warnings

LAYOUTS = {
    "ranges in a numbered list": "1-2. 2d6 Rats\n3. 3 Wolves\n4. Ogre",
    "bullets with colons": "- 1-2: 2d6 Rats\n- 3: 3 Wolves\n- 4: Ogre",
    "bullets with bold ranges": "- **1-2** 2d6 Rats\n- **3** 3 Wolves\n- **4** Ogre",
    "bullets with bare ranges": "- 1-2 2d6 Rats\n- 3 3 Wolves\n- 4 Ogre",
    "dashes after the roll": "1-2 - 2d6 Rats\n3 - 3 Wolves\n4 - Ogre",
    "listed results": "d4 Encounter\n1, 2 Rats (2d6)\n3 Wolves x3\n4 Ogre",
    "a cell to a line": "d4\nEncounter\n1-2\n2d6 Rats\n3\n3 Wolves\n4\n1 Ogre",
    "counts on lines of their own": "d4 Encounter\n1-2\nRats\n2d6\n3\nWolves\n3\n4\nOgre\n1",
    "a page break": "d4 Encounter\n1-2 2d6 Rats\n3 3 Wolves\n17\nd4 Encounter\n4 Ogre\n\nPage 18",
    "aligned columns": "d4   Who     No.  HD\n1-2  Rats    2d6  1\n3    Wolves  3    2\n4    Ogre    1    4",
    "pipes with no rule": "d4 | Encounter\n1-2 | 2d6 Rats\n3 | 3 Wolves\n4 | Ogre",
    "a callout": "> [!note] Marsh\n> |d4|Encounter|\n> |-|-|\n> |1-2|2d6 Rats|\n> |3|3 Wolves|\n> |4|Ogre|",
    "HTML in cells": "|d4|Who|\n|-|-|\n|1-2|<b>2d6</b>&nbsp;Rats|\n|3|3<br>Wolves|\n|4|<i>Ogre</i>|",
    "a web page": "<table><tr><td>1-2<td>2d6 Rats<tr><td>3<td>3 Wolves<tr><td>4<td>Ogre</table>",
    "no header": "1-2,Rats,2d6\n3,Wolves,3\n4,Ogre,1",
    "low and high": "low,high,name,number\n1,2,Rats,2d6\n3,3,Wolves,3\n4,4,Ogre,1",
    "weights": "Monster,Weight\n2d6 Rats,2\n3 Wolves,1\nOgre,1",
    "rows out of order": "d4,Monster\n4,Ogre\n3,3 Wolves\n1-2,2d6 Rats",
    "stats and notes": "Roll;Monster;HD;No. App.;Notes\n1-2;Rats;1;2d6;\n3;Wolves;2;3;2 cubs\n4;Ogre;4;1;",
    "wrapped beside itself": "|d4|Monster|d4|Monster|\n|-|-|-|-|\n|1-2|2d6 Rats|4|Ogre|\n|3|3 Wolves|||",
    "a code fence": "```csv\nd4,Monster\n1-2,2d6 Rats\n3,3 Wolves\n4,Ogre\n```",
    "a gap in a Markdown table": "|d4|Who|\n|-|-|\n|1-2|2d6 Rats|\n\n|3|3 Wolves|\n|4|Ogre|",
    "a miscounted rule": "|d4|Who|\n|-|-|-|\n|1-2|2d6 Rats|\n|3|3 Wolves|\n|4|Ogre|",
    "an editor's marks": "|d4|Who|\n|-|-|\n|1-2|2d6 [[Vermin|Rats]]|\n|3|3 ~~Elk~~ Wolves|\n|4|Ogre[^1]|",
    "a program's row numbers": ',d4,Who\n0,1-2,2d6 Rats\n1,3.0,3 Wolves\n2,="4",Ogre',
    "no spaces after the roll": "1–2—2d6 Rats\n3. 3 Wolves\n4.Ogre",
    "a sentence above": "2 checks are made a day.\n\n1-2 2d6 Rats\n3 3 Wolves\n4 Ogre",
    "columns of stats": "Die Roll Monster No. AC\n1-2 Rats 2d6 9\n3 Wolves (N) 3\n4 Ogre 1",
    "a separator hint": "sep=;\nd4;Monster\n1-2;2d6 Rats\n3;3 Wolves\n4;Ogre",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_table_reads_the_same_in_any_layout(layout):
    assert sketch(table(LAYOUTS[layout])) == "1d4: 1-2 2d6 Rats; 3 3 Wolves; 4 1 Ogre"


def test_a_wrapped_line_that_starts_with_a_number_is_no_row():
    pasted = table(
        "d4 Encounter\n1 An ogre with\n2 goblins\n2-3 A pit that is\n10 feet deep\n4 2d6 giant spi-\nders"
    )
    assert sketch(pasted) == "1d4: 1 1 ogre; 2-3 (event); 4 2d6 giant spiders"
    assert pasted.entries[0].text == "An ogre with 2 goblins"


def test_a_paste_of_two_printed_columns_is_one_table():
    pasted = "d6 Encounter d6 Encounter\n1 2d6 Rats 4 1d4 Orcs\n2 1d6 Bats 5 1 Ogre\n3 Elk (2d4) 6 1 Roc"
    assert sketch(table(pasted)) == "1d6: 1 2d6 Rats; 2 1d6 Bats; 3 2d4 Elk; 4 1d4 Orcs; 5 1 Ogre; 6 1 Roc"


@pytest.mark.parametrize(
    "text", ["- 2 Ogres\n- 1d6 Orcs\n- 2d4 Rats\n- 5 Bats", "2 Ogres\n1d6 Orcs\n2d4 Rats\n5 Bats"]
)
def test_counts_in_an_unnumbered_list_are_not_rolls(text):
    assert sketch(table(text)) == "1d4: 1 2 Ogres; 2 1d6 Orcs; 3 2d4 Rats; 4 5 Bats"


def test_a_markdown_list_may_number_every_item_one():
    assert sketch(table("1. Rats\n1. Bats\n1. Orcs")) == "1d3: 1 Rats; 2 Bats; 3 Orcs"


def test_an_unquoted_comma_stays_in_its_name():
    assert sketch(table("1,Rats,2d6\n2,Rat, Giant,1d4")) == "1d2: 1 2d6 Rats; 2 1d4 Rat, Giant"


@pytest.mark.parametrize(
    "text",
    [
        "Forest\nd4 Encounter\n1-3 Deer\n4 Wolves\nSwamp\nd6 Encounter\n1-5 Frogs\n6 Newts",
        "Forest,\nd4,Encounter\n1-3,Deer\n4,Wolves\n,\nSwamp,\nd6,Encounter\n1-5,Frogs\n6,Newts",
        "# Forest (d4)\n\n1-3. Deer\n4. Wolves\n\n# Swamp\n\n|d6|Who|\n|-|-|\n|1-5|Frogs|\n|6|Newts|",
        "Monster,Forest,Swamp\nDeer,1-3,—\nFrogs,—,1-5\nWolves,4,\nNewts,,6",
    ],
)
def test_several_tables_in_a_file_keep_their_own_names_and_dice(text):
    assert sketches(text) == {"Forest": "1d4: 1-3 Deer; 4 Wolves", "Swamp": "1d6: 1-5 Frogs; 6 Newts"}


@pytest.mark.parametrize(
    "text",
    [
        "|d2|Level 1|Level 2|\n|-|-|-|\n|1|Orc (2d4)|Beetle, Oil (1d8)|\n|2|Wolf (2d6)|Ghoul (1d6)|",
        "d2 Level 1 Level 2\n1 Orc (2d4) Beetle, Oil (1d8)\n2 Wolf (2d6) Ghoul (1d6)",
        "d2\t1\t2\n1\tOrc (2d4)\tBeetle, Oil (1d8)\n2\tWolf (2d6)\tGhoul (1d6)",
    ],
)
def test_level_columns_are_each_others_neighbours(text):
    first, second = read_tables(text.encode(), name="Barrow").tables
    assert (first.name, first.neighbours) == ("Barrow: Level 1", ("Barrow: Level 2",))
    assert second.neighbours == (first.name,)
    assert sketch(second) == "1d2: 1 1d8 Beetle, Oil; 2 1d6 Ghoul"


def test_a_column_of_notes_is_kept_as_text():
    notes = table("|d2|Encounter|Activity|\n|-|-|-|\n|1|Zorbles|Sleeping|\n|2|Grues||")
    assert [entry.text for entry in notes.entries] == ["Zorbles — Sleeping", None]


def test_tables_with_one_title_get_distinct_names():
    assert list(sketches("# Caves\n" + "|d2|Who|\n|-|-|\n|1|Rats|\n|2|Bats|\n\n" * 3)) == [
        "Caves",
        "Caves 2",
        "Caves 3",
    ]


def test_other_lists_in_the_notes_are_left_out_with_a_warning():
    notes = (
        "---\ntags:\n  - osr\n---\n# To do\n- buy snacks\n- call Sam about Friday\n# Caves\n1. Rats\n2. Bats"
    )
    assert sketches(notes) == {"Caves": "1d2: 1 Rats; 2 Bats"}
    assert "buy snacks" in warnings(notes)


def test_a_party_of_adventurers_is_a_row_of_rivals():
    assert sketch(table("1. Rats\n2. NPC Party (level 3)")) == "1d2: 1 Rats; 2 (rivals)"


def test_a_long_event_has_a_short_name_and_keeps_its_wording():
    wording = "The ceiling groans " + "and groans " * 40 + "again"
    event = table(f"d2 Result\n1 {wording}\n2 Rats").entries[0]
    assert (len(event.name) <= 80, event.text) == (True, wording)


def test_percentages_are_weights():
    assert sketch(table("70% Rats\n30% Bats")) == "1d100: 1-70 Rats; 71-100 Bats"


@pytest.mark.parametrize("place", range(3))
def test_a_row_with_a_weight_of_0_is_left_out_with_a_warning(place):
    rows = ["Rats,3", "Bats,1"]
    rows.insert(place, "Ogres,0")
    text = "\n".join(["Monster,Weight", *rows])
    assert sketch(table(text)) == "1d4: 1-3 Rats; 4 Bats"
    assert '"Ogres" has a weight of 0' in warnings(text)


def test_a_column_that_only_mentions_creatures_is_no_table():
    assert (
        sketch(table("d2,Monster,What they want\n1,Wolves,Deer\n2,Ogres,Goats")) == "1d2: 1 Wolves; 2 Ogres"
    )
