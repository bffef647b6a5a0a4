"""The tables of an HTML page."""

from html import escape
from html.parser import HTMLParser

from biggerfish import limits
from biggerfish.formats import markup
from biggerfish.formats.cells import Cell, Grid

_TITLES = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "caption"})
_CELLS = frozenset({"td", "th"})
_BOUNDARIES = _TITLES | _CELLS | {"tr", "table"}


def grids(text: str) -> list[Grid]:
    page = _Page()
    page.feed(markup.well_formed(text))
    page.close()
    return page.grids


class _Page(HTMLParser):
    """End tags may be left out, so whatever is open ends at the next boundary."""

    def __init__(self) -> None:
        super().__init__()
        self.grids: list[Grid] = []
        self._title = ""
        self._rows: list[list[Cell]] = []
        self._open: str | None = None
        self._width = 1
        self._source: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _BOUNDARIES:
            self._source.append(self.get_starttag_text() or "")
            return
        self._end()
        span = dict(attrs).get("colspan") or ""
        self._open, self._width = tag, int(span) if span.isdecimal() and len(span) < 3 else 1
        if tag == "tr":
            self._rows.append([])

    def handle_endtag(self, tag: str) -> None:
        if tag not in _BOUNDARIES:
            self._source.append(f"</{tag}>")
            return
        self._end()
        if tag == "table" and self._rows:
            self.grids.append(Grid(tuple(map(tuple, self._rows)), self._title))
            self._rows = []

    def handle_data(self, data: str) -> None:
        self._source.append(escape(data, quote=False))

    def _end(self) -> None:
        if self._open in _TITLES:
            self._title = markup.from_html("".join(self._source)).text
        elif self._open in _CELLS and self._rows and len(self._rows[-1]) <= limits.ITEMS:
            self._rows[-1] += [markup.from_html("".join(self._source)), *[Cell()] * (self._width - 1)]
        self._open, self._source = None, []
