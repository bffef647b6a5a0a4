from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.formats.reading import table, warnings

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [
    token.content
    for token in MarkdownIt().parse((DOCS / "importing.md").read_text(encoding="utf-8"))
    if token.type == "fence" and token.info != "sh"
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example[:20])
def test_each_example_in_the_docs_is_a_whole_table_of_creatures(example):
    assert sum(entry.role is None for entry in table(example).entries) >= 2
    assert "No row covers" not in warnings(example)
