"""From what the referee wrote to a table that is ready for play."""

from dataclasses import replace
from typing import Any, TypeVar

from biggerfish.errors import blaming
from biggerfish.rules import coverage, dice, extinction, inference, names
from biggerfish.rules.tables import INFERABLE, DraftEntry, DraftTable, Entry, Table

_Written = TypeVar("_Written", DraftTable, DraftEntry)
_Saved = TypeVar("_Saved", Table, Entry)
_OF_THE_TABLE = ("extinction_die", "habitat")


def finish(draft: DraftTable, table_id: str, event: int, previous: Table | None = None) -> Table:
    """Check the draft and infer what it leaves out. `previous` is the table that it replaces."""
    with blaming("/entries"):
        coverage.check(dice.parse(draft.dice), [(entry.low, entry.high) for entry in draft.entries])
    in_order = sorted(draft.entries, key=lambda entry: entry.low)
    draft = replace(draft, entries=tuple(_no_longer_alone(entry, previous) for entry in in_order))
    table = _inferred(draft, table_id, previous.created if previous else event)
    if previous and draft.extinct is None:
        table = replace(table, extinct=previous.extinct)
    if previous:
        table = _with_guesses_kept(table, previous)
    elif draft.inferred or any(entry.inferred for entry in draft.entries):
        # A preview, or another table, sent back as a new one: see what inference makes of it again.
        unsaid = replace(_unsaid(draft), entries=tuple(map(_unsaid, draft.entries)))
        table = _with_guesses_kept(table, _inferred(unsaid, table_id, event))
    return table.reconciled()


def merged(previous: Table, draft: DraftTable) -> DraftTable:
    """A file's rows, with all that the table knew of the same creatures and that a file cannot say."""
    return replace(
        draft,
        entries=tuple(_remembered(entry, previous) for entry in draft.entries),
        extinction_die=previous.extinction_die,
        habitat=previous.habitat,
        neighbours=previous.neighbours,
        candidates=previous.candidates,
    )


def _no_longer_alone(entry: DraftEntry, previous: Table | None) -> DraftEntry:
    """A number that the referee gives outweighs our guess that there was only the one."""
    if not entry.singular or entry.number in (None, "1"):
        return entry
    was = previous.creatures.get(names.key(entry.name or "")) if previous else None
    guessed = "singular" in (was.inferred if was else entry.inferred)
    return replace(entry, singular=None) if guessed and (not was or was.singular) else entry


def _remembered(entry: DraftEntry, previous: Table) -> DraftEntry:
    if not entry.name or entry.role == "vacant":
        row = previous.at(entry.low)
        return replace(entry, niche=row.niche if row else None)
    if not (known := previous.creatures.get(names.key(entry.name))):
        return entry
    unsaid = (field for field in ("role", "singular") if getattr(entry, field) is None)
    kept = (*unsaid, "preys_on", "competes_with", "protected", "aliases", "defenses")
    return replace(entry, link=entry.link or known.link, **{field: getattr(known, field) for field in kept})


def strangers(table: Table) -> list[tuple[Entry, str]]:
    """The names in creatures' lists that are not on the table, which the reshuffle ignores."""
    known = table.species_with_rows
    return [
        (entry, name)
        for entry in table.entries
        for name in dict.fromkeys(entry.preys_on + entry.competes_with)
        if names.key(name) not in known
    ]


def _inferred(draft: DraftTable, table_id: str, created: int) -> Table:
    entries, habitat = inference.infer(draft)
    return Table(
        id=table_id,
        name=draft.name,
        dice=draft.dice,
        extinction_die=draft.extinction_die or extinction.die_for(dice.parse(draft.dice)),
        entries=_respelled(entries),
        habitat=habitat,
        neighbours=draft.neighbours,
        candidates=draft.candidates,
        extinct=draft.extinct or (),
        inferred=tuple(field for field in _OF_THE_TABLE if getattr(draft, field) is None),
        created=created,
    )


def _respelled(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """In a creature's lists, "grey wolf" or an alias becomes the name that is on the table."""
    living = [entry for entry in entries if entry.alive]
    spellings = {names.key(alias): entry.name for entry in living for alias in entry.aliases}
    spellings |= {entry.species: entry.name for entry in living}

    def spelled(owner: Entry, listed: tuple[str, ...]) -> tuple[str, ...]:
        return names.others(owner.name, [spellings.get(names.key(name), name) for name in listed])

    return tuple(
        replace(
            entry, preys_on=spelled(entry, entry.preys_on), competes_with=spelled(entry, entry.competes_with)
        )
        for entry in entries
    )


def _unsaid(written: _Written) -> _Written:
    forgotten: dict[str, Any] = dict.fromkeys(written.inferred)
    return replace(written, **forgotten)


def _with_guesses_kept(table: Table, earlier: Table) -> Table:
    """An inferred value stays inferred unless it was changed."""
    by_row = {(entry.species, entry.low): entry for entry in earlier.entries}
    entries = []
    for entry in table.entries:
        guess = by_row.get((entry.species, entry.low)) or earlier.creatures.get(entry.species)
        entries.append(_marked(entry, guess, INFERABLE) if guess else entry)
    table = _marked(table.with_entries(entries), earlier, _OF_THE_TABLE)
    if "extinction_die" in table.inferred:
        return replace(table, extinction_die=extinction.die_for(dice.parse(table.dice)))
    return table


def _marked(now: _Saved, earlier: _Saved, fields: tuple[str, ...]) -> _Saved:
    kept: list[str] = [field for field in earlier.inferred if getattr(now, field) == getattr(earlier, field)]
    return replace(now, inferred=tuple(field for field in fields if field in (*now.inferred, *kept)))
