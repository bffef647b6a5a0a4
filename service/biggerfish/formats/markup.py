"""A cell's HTML, Markdown and double-bracket shorthand, reduced to its words."""

import re
from html import escape, unescape
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from biggerfish import limits
from biggerfish.formats.cells import Cell, Mark, plain, tidy

_INLINE = MarkdownIt("commonmark", {"maxNesting": 4}).enable("strikethrough")
_MAYBE_MARKDOWN = re.compile(r"[*_`\[<&\\~]|==|\{@")
_SURELY_MARKUP = re.compile(r"</[a-z]|<br|\]\] ?\w|\w \[\[|@\w+\[|\{@\w+ |\*\*\w|`dice|&#?\w+;", re.I)
_SURELY_HTML = re.compile(r"</[a-z]|<(?:br|hr|img|p)\b", re.I)
_NOT_A_TAG = re.compile(r"<(?!/?[a-z][^<>]*>)", re.I)
_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_FOOTNOTE = re.compile(r"\[\^\w+\]")
_INITIATIVE_TRACKER = re.compile(r"`encounter: *([0-9d+]+): ([^`]*)`")
_HIGHLIGHT = re.compile(r"==([^=]+)==")
_DICE_ROLLER = re.compile(r"`dice(?:[+-]|-mod)?: *([^`|]*)(?:\|[^`]*)?`", re.I)
_BRACKETS = re.compile(r"(?<!\\)!?\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\](?:\{([^{}]*)\})?")
_INLINE_ROLL = re.compile(r"\s*(?:/[a-z]+\s+)?(\(?[0-9]*d[0-9%][^#\[]*|[0-9]+)(?:[#\[].*)?", re.I | re.S)
_PICTURE = re.compile(r"[^|]*\.(?:png|jpe?g|gif|webp|svg|avif)(?:\\?\||$)", re.I)
_ROLL20_TABLE = re.compile(r" *[0-9]*t\[(.*)\] *")
_FORMULA = re.compile(r" *(?:ceil|floor|round)\(")
_DOCUMENT = re.compile(r"@(UUID|Compendium|Actor|Item|RollTable|JournalEntry)\[([^\[\]]+)\](?:\{([^{}]*)\})?")
_TAG = re.compile(r"(?<!\\)\{@(\w+) ([^{}]*)\}")
_DOCUMENT_TYPE = re.compile(r"(?:^|\.)(Actor|Item|RollTable|JournalEntry|Scene|Macro|Playlist|Cards)\.")
_PACK_OF_THINGS = re.compile(r"table|item|loot|treasure|spell|journal|equipment|gear|rule|condition", re.I)
# What a referee has struck out is gone from the table.
_UNREAD = frozenset({"s", "del", "strike", "script", "style"})
_BREAKS = frozenset({"p", "br", "div", "li", "td", "hr", "h1", "h2", "h3", "h4"})


def from_markdown(source: str) -> Cell:
    if len(source) > limits.NOTES or not _MAYBE_MARKDOWN.search(source):
        return plain(source)
    # Markdown would take the stars of "1d6*10 bats and 1d4*10 rats" for emphasis.
    source = _TIMES.sub("×", _HIGHLIGHT.sub(r"\1", _FOOTNOTE.sub("", source)))
    source = _INITIATIVE_TRACKER.sub(r"\1 \2", source)
    return _words_of(_INLINE.renderInline(_expanded(_DICE_ROLLER.sub(r"\1", source))))


def from_html(source: str) -> Cell:
    if len(source) > limits.NOTES:
        return plain(source)
    return _words_of(_BOLD.sub(r"<b>\1</b>", _expanded(source)))


def from_spreadsheet(source: str) -> Cell:
    """A spreadsheet's cell is taken at its word, unless it was plainly pasted from something else."""
    return from_markdown(source) if _SURELY_MARKUP.search(source) else plain(source)


def document(uuid: str, label: str) -> Mark:
    """A link to a Foundry document. Before version 11, only a pack's name hints at what it holds."""
    types = _DOCUMENT_TYPE.findall(uuid)
    is_actor = types[-1] == "Actor" if types else not _PACK_OF_THINGS.search(uuid.rpartition(".")[0])
    return Mark(tidy(label), "actor" if is_actor else "other document", tidy(uuid))


def well_formed(html: str) -> str:
    """A bracket that opens no tag is text. Left in, many of them take the parser quadratic time."""
    return _NOT_A_TAG.sub("&lt;", html)


def _expanded(source: str) -> str:
    """HTML in place of Foundry's links, inline rolls, Obsidian's wikilinks and 5etools' tags."""
    source = well_formed(source) if _SURELY_HTML.search(source) else source.replace("<", "&lt;")
    return _BRACKETS.sub(_roll_or_wikilink, _DOCUMENT.sub(_document_link, _TAG.sub(_tagged, source)))


def _tagged(tag: re.Match[str]) -> str:
    """As in {@creature name|source|label} and {@dice 2d4}."""
    name, _source, label, *_ = f"{tag[2]}||".split("|")
    return f"<a>{label or name}</a>" if tag[1] == "creature" else label or name


def _document_link(link: re.Match[str]) -> str:
    scheme, target, label = link.groups()
    uuid = target if scheme == "UUID" else f"{scheme}.{target}"
    return f' <a data-uuid="{escape(unescape(uuid))}">{label or target.rpartition(".")[2]}</a>'


def _roll_or_wikilink(brackets: re.Match[str]) -> str:
    inside, label = brackets[1], brackets[2] or ""
    if roll := _INLINE_ROLL.fullmatch(inside):
        return label if re.search("[0-9]", label) else f"{roll[1].strip()} {label}".strip()
    if _PICTURE.match(inside):
        return ""
    if other_table := _ROLL20_TABLE.fullmatch(inside):
        return f"Roll on {other_table[1]}"
    if _FORMULA.match(inside):
        return inside
    if inside.startswith("/"):
        return label or inside.partition(" ")[2]
    target, _, alias = inside.partition("|")
    return f"<a>{alias or re.split('[/#]', target)[-1].removesuffix('.md')}</a>"


def _words_of(html: str) -> Cell:
    parser = _Words()
    parser.feed(well_formed(html))
    parser.close()
    text = tidy("".join(parser.words).replace("( ", "("))
    return Cell(text, tuple(mark for mark in parser.marks if mark.label))


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self.marks: list[Mark] = []
        self._opened: dict[str, tuple[int, str | None]] = {}

    def handle_data(self, data: str) -> None:
        if _UNREAD.isdisjoint(self._opened):
            self.words.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BREAKS:
            self.words.append(" ")
        elif tag in ("a", "b", "strong") or tag in _UNREAD:
            self._opened[tag] = len(self.words), dict(attrs).get("data-uuid")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.words.append(" ")
        elif tag in self._opened:
            start, uuid = self._opened.pop(tag)
            label = tidy("".join(self.words[start:]))
            self.marks.append(
                document(uuid, label) if uuid else Mark(label, "link" if tag == "a" else "bold")
            )
