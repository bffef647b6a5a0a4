"""What a campaign may not grow past, by any write, an undo included."""

from collections import Counter

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.play.world import World
from biggerfish.store import documents


def check(world: World, answer: str) -> None:
    if len(answer.encode()) > limits.EVENT_BYTES:
        raise Invalid(f"The limit is {limits.EVENT_BYTES >> 20} MB an event. Name fewer rooms at a time.")
    for ref, change in world.changes.items():
        if change.size > limits.DOCUMENT_BYTES:
            most = limits.DOCUMENT_BYTES >> 20
            raise Invalid(
                f'The limit is {most} MB a {ref.kind}, and "{ref.id}" would be more. Shorten its text.'
            )
    made = Counter((ref.kind, ref.dungeon) for ref, change in world.changes.items() if not change.before)
    for (kind, dungeon_id), count in made.items():
        stored, most, what = _census(world, kind, dungeon_id)
        if stored + count > most:
            raise Invalid(f"The limit is {most:,} {what}, and this would make {stored + count:,}.")


def _census(world: World, kind: documents.Kind, dungeon_id: str) -> tuple[int, int, str]:
    match kind:
        case "room":
            return world.shelf.room_count(dungeon_id), limits.ROOMS, "rooms a dungeon"
        case "table":
            return len(world.shelf.table_sizes()), limits.TABLES, "tables a campaign"
        case "dungeon":
            return len(world.shelf.dungeons()), limits.DUNGEONS, "dungeons a campaign"
    return len(world.shelf.parties()), limits.PARTIES, "rival parties a campaign"
