"""Short ways to say what a file should be read as."""

from biggerfish.formats.tables import read_tables
from biggerfish.rules.tables import DraftTable


def table(text: str, **options) -> DraftTable:
    (only,) = read_tables(text.encode(), **options).tables
    return only


def warnings(text: str, **options) -> str:
    return " ".join(read_tables(text.encode(), **options).warnings)


def sketch(draft: DraftTable) -> str:
    """Such as "1d4: 1-3 2d6 Rats; 4 (event)"."""

    def row(entry) -> str:
        span = f"{entry.low}-{entry.high}" if entry.high != entry.low else str(entry.low)
        occupant = f"({entry.role})" if entry.role else " ".join(filter(None, (entry.number, entry.name)))
        return f"{span} {occupant}"

    return f"{draft.dice}: {'; '.join(map(row, draft.entries))}"


def sketches(text: str, **options) -> dict[str, str]:
    return {draft.name: sketch(draft) for draft in read_tables(text.encode(), **options).tables}
