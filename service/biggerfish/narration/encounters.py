"""What an encounter roll met."""

from collections.abc import Iterator, Sequence

from biggerfish.narration.english import measures, met, paragraph, the, uncounted
from biggerfish.narration.rooms import described
from biggerfish.rules.dungeons import Group
from biggerfish.rules.parties import Party
from biggerfish.rules.tables import Entry, Table


def encounter(table: Table, roll: int, entry: Entry, creatures: Sequence[Group], party: Party | None) -> str:
    return paragraph([f"{table.name} ({roll} on {table.dice})", *_found(entry, creatures, party)])


def _found(entry: Entry, creatures: Sequence[Group], party: Party | None) -> Iterator[str]:
    if party:
        yield f"the party meets {described(party)}"
    elif entry.role == "vacant":
        yield f"all is quiet where {the(entry.niche.former)} used to be" if entry.niche else "all is quiet"
    elif entry.role == "event":
        yield entry.text or entry.name
    else:
        yield f"the party meets {met(creatures)}"
        if entry.text:
            yield f'the table says: "{entry.text}"'
        if entry.defenses:
            count = creatures[0].count
            yield f"{the(uncounted(count, entry.name))} {measures(entry.defenses, singular=count == 1)}"
