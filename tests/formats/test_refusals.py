from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.tables import read_tables
from biggerfish.rules import drafting

YAML_BOMB = "a: &a [x, x]\n" + "".join(
    f"{'a' * (n + 1)}: &{'a' * (n + 1)} [*{'a' * n}, *{'a' * n}]\n" for n in range(1, 40)
)

REFUSALS = {
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "picture"),
    "a PDF": (b"%PDF-1.7\n1 0 obj\n2 0 obj", "PDF reader"),
    "a workbook": (b"PK\x03\x04\x14\0", "as CSV"),
    "other bytes": (bytes(range(256)), "not a text file"),
    "nothing": (b"", "empty"),
    "an essay": (
        b"It was dark. The wolves howled, and\nwe made camp.\n\nIn 1974 a game came out.",
        "Send a Markdown",
    ),
    "a recipe": (b"1. Heat the oven.\n2. Mix the flour and eggs.\n3. Bake for an hour.", "Send a Markdown"),
    "counts with no names": (b"d4,Number\n1-2,2d6\n3-4,1", "Send a Markdown"),
    "no weight at all": (b"Monster,Weight\nRats,0\nBats,0", "Send a Markdown"),
    "only commas": (b"a\nb\n,,,", "Send a Markdown"),
    "other JSON": (b'{"rooms": []}', "not a Foundry RollTable"),
    "half a JSON file": (b'{"results": [{"text": ', "cut short"),
    "deep JSON": (b'{"results":' + b"[" * 100_000, "nested too deeply"),
    "deep YAML": (b"results: " + b"[" * 500, "nested too deeply"),
    "a YAML bomb": (f"{YAML_BOMB}results: [*a]".encode(), "aliases"),
    "too many rows": (b"- Rats\n" * 1001, "1,000 rows"),
    "too many lines": (b"- Rats\n" * 200_000, "20,000 lines"),
    "too many tables": (b"d2,Who\n1,Rats\n2,Bats\n" * 501, "500 tables"),
    "too many results": (b"1-2000 Rats\n2001 Bats", "1,000 results"),
    "too much text": (b"d2,Who\n1,Rats\n2,Bats " + b"squeak " * 400, "2,000 characters"),
}


@pytest.mark.parametrize("what", REFUSALS)
def test_what_is_no_table_is_refused_with_the_reason(what):
    data, message = REFUSALS[what]
    with pytest.raises(Invalid, match=message):
        read_tables(data)


SCRAPS = [
    *"0123456789dDxW%+-–—*×,;:.|()[]{}<>@#\"'`\\/&=\t\n ",
    *[
        "00",
        "2d6 ",
        "d66",
        "1-3",
        " and ",
        " or less",
        "a ",
        " of ",
        "Wolves",
        "ogre",
        "Level 1",
        "é",
        "²",
        "٣",
    ],
    *[
        "[[",
        "]]",
        "**",
        "@UUID[Actor.x]",
        "<b>",
        "</b>",
        "&#0;",
        " --",
        "3-May",
        "9" * 30,
        "\n1 ",
        "\n2. ",
        "\n- ",
    ],
]
FRAMES = [
    "{}{}",
    "d4 Encounter\n1-2 {}\n3-4 {}",
    "|d4|Who|No.|\n|-|-|-|\n|1-2|Rats|{}|\n|3-4|{}|",
    "{},Who\n1,Rats\n{},Bats",
    "!import-table-item --T --{} --1{} --",
    '{{"formula": "{}", "results": [{{"text": "{}", "range": [1, 2]}}]}}',
    "<table><tr><td>1<td>{}<tr><td>2<td>{}</table>",
]
scraps = st.lists(st.sampled_from(SCRAPS), max_size=12).map("".join)


@settings(max_examples=400)
@given(st.sampled_from(FRAMES), scraps, scraps)
def test_any_text_is_refused_or_gives_tables_that_can_be_saved(frame, first, second):
    drafts = ()
    with suppress(Invalid):
        drafts = read_tables(frame.format(first, second).encode()).tables
    for draft in drafts:
        saved = drafting.finish(draft, "fuzzed", event=1)
        assert all(0 < len(entry.name) <= limits.NAME and "\0" not in entry.name for entry in saved.entries)
