"""Markdown's tables, and the lines of text around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from biggerfish.formats import markup
from biggerfish.formats.cells import Cell, Grid

# Text pasted from a PDF is indented and underlined by accident, so neither means anything here.
_BLOCKS = MarkdownIt("commonmark").enable("table").disable(["code", "lheading", "html_block"])
TABLE = re.compile(r"(?m)^[ >]*(?:\| *)?:?-+:? *\|")
_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*?)+---\n")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.S)
_WIKILINK_PIPE = re.compile(r"(\[\[[^\[\]|\\\n]+)\|(?=[^\[\]|\n]+\]\])")
# Block ids, callouts and task boxes.
_OBSIDIAN = re.compile(r"(?m)(?:^| )\^[\w-]+ *$|(?<=> )\[![\w-]+\][-+]?|(?<=[-*+.] )\[[ xX]\] (?=[^|])")


@dataclass(frozen=True)
class Line:
    """A line of Markdown source, without the marker of its heading or list item."""

    source: str
    heading: bool = False
    marker: str = ""
    """The number of a list's item, or "-"."""
    depth: int = 0
    after_gap: bool = False


class _Tokens(list[Token]):
    """One token for a table's row. Three for each cell make the garbage collector outgrow the table."""

    def append(self, token: Token) -> None:
        while token.type == "tr_close" and (part := self.pop()).type != "tr_open":
            if part.type == "inline":
                token.meta[len(token.meta)] = part.content
        super().append(token)


def blocks(text: str) -> Iterator[Grid | Line]:
    """Each table, and each line outside one, in order."""
    text = _OBSIDIAN.sub("", _COMMENT.sub("", _FRONT_MATTER.sub("", text)))
    tokens = _Tokens()
    _BLOCKS.block.parse(_WIKILINK_PIPE.sub(r"\1\\|", text), _BLOCKS, {}, tokens)
    rows: list[tuple[Cell, ...]] = []
    marker, depth, last_line = "", 0, 0
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.type == "tr_close":
            rows.append(tuple(map(markup.from_markdown, reversed(token.meta.values()))))
        elif token.type == "table_close":
            yield Grid(tuple(rows))
            rows = []
        elif token.tag == "li":
            marker, depth = token.info or "-", depth + token.nesting
            if token.nesting < 0 and before.type == "list_item_open":
                yield Line("", marker=before.info or "-", depth=depth + 1)
        elif token.type in ("inline", "fence") and token.map:
            yield from _lines(token, before, marker, depth, after_gap=token.map[0] > last_line)
            last_line = token.map[1]


def _lines(token: Token, before: Token, marker: str, depth: int, *, after_gap: bool) -> Iterator[Line]:
    first, *rest = token.content.split("\n")
    yield Line(first, before.type == "heading_open", marker if depth else "", depth, after_gap)
    yield from (Line(source, depth=depth) for source in rest)
