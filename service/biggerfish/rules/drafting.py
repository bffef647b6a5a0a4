"""From what the referee wrote to a table that is ready for play."""

from dataclasses import replace
from typing import Any

from biggerfish.errors import blaming
from biggerfish.rules import coverage, dice, extinction, inference, names
from biggerfish.rules.tables import INFERABLE, DraftEntry, DraftTable, Entry, Table


def finish(draft: DraftTable, table_id: str, event: int, previous: Table | None = None) -> Table:
    """Check the draft and infer what it leaves out. `previous` is the table that it replaces."""
    table_dice = dice.parse(draft.dice)
    with blaming("/entries"):
        coverage.check(table_dice, [(entry.low, entry.high) for entry in draft.entries])
    draft = replace(draft, entries=tuple(sorted(draft.entries, key=lambda entry: entry.low)))
    entries, habitat = inference.infer(draft)
    guesses = _earlier_guesses(draft, previous)
    entries = tuple(map(_marked, entries, guesses))
    living = {entry.species for entry in entries if entry.alive}
    extinct = draft.extinct if draft.extinct is not None else previous.extinct if previous else ()
    die = None if _unchanged("extinction_die", draft, previous) else draft.extinction_die
    guessed = {
        "extinction_die": not die,
        "habitat": not draft.habitat or _unchanged("habitat", draft, previous),
    }
    return Table(
        id=table_id,
        name=draft.name,
        dice=draft.dice,
        extinction_die=die or extinction.die_for(table_dice),
        entries=entries,
        habitat=habitat,
        neighbours=draft.neighbours,
        candidates=draft.candidates,
        extinct=tuple(name for name in extinct if names.key(name) not in living),
        inferred=tuple(field for field, is_guess in guessed.items() if is_guess),
        created=previous.created if previous else event,
    )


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


def _remembered(entry: DraftEntry, previous: Table) -> DraftEntry:
    if not entry.name or entry.role == "vacant":
        row = previous.at(entry.low)
        return replace(entry, niche=row.niche if row else None)
    if not (known := previous.creatures.get(names.key(entry.name))):
        return entry
    kept = ("role", "singular", "preys_on", "competes_with", "protected", "aliases", "defenses")
    return replace(entry, link=entry.link or known.link, **{field: getattr(known, field) for field in kept})


def strangers(table: Table) -> list[tuple[Entry, str]]:
    """The names in creatures' lists that are not on the table, which the reshuffle ignores."""
    known = {*table.creatures, *(names.key(entry.niche.former) for entry in table.entries if entry.niche)}
    return [
        (entry, name)
        for entry in table.entries
        for name in dict.fromkeys(entry.preys_on + entry.competes_with)
        if names.key(name) not in known
    ]


def _unchanged(field: str, draft: DraftTable, previous: Table | None) -> bool:
    return (
        previous is not None
        and field in previous.inferred
        and getattr(draft, field) == getattr(previous, field)
    )


def _earlier_guesses(draft: DraftTable, previous: Table | None) -> list[Entry | None]:
    """For each row, the entry from which its inferred values may have been copied."""
    if previous:
        by_row = {(entry.species, entry.low): entry for entry in previous.entries}
        keys = [(names.key(entry.name or ""), entry.low) for entry in draft.entries]
        return [by_row.get(key) or previous.creatures.get(key[0]) for key in keys]
    if any(entry.inferred for entry in draft.entries):
        # A preview, or another table, sent back as a new one: see what inference makes of it again.
        habitat = None if "habitat" in draft.inferred else draft.habitat
        again, _ = inference.infer(
            replace(draft, habitat=habitat, entries=tuple(map(_unsaid, draft.entries)))
        )
        return list(again)
    return [None] * len(draft.entries)


def _unsaid(entry: DraftEntry) -> DraftEntry:
    forgotten: dict[str, Any] = dict.fromkeys(entry.inferred)
    return replace(entry, **forgotten)


def _marked(entry: Entry, guess: Entry | None) -> Entry:
    """An inferred value stays inferred unless it was changed."""
    if guess is None:
        return entry
    kept = [field for field in guess.inferred if getattr(entry, field) == getattr(guess, field)]
    return replace(entry, inferred=tuple(field for field in INFERABLE if field in (*entry.inferred, *kept)))
