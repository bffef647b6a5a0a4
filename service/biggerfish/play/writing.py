"""The one way in which a campaign's world is written.

Locking, repeats, the rate limit, dry runs and the journal are here, so that no route can forget them.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from biggerfish.errors import Invalid, Missing, TooFast
from biggerfish.play import growth
from biggerfish.play.world import World
from biggerfish.store import access, campaigns, journal
from biggerfish.store.access import Moment
from biggerfish.store.journal import Event, Overtaken, Receipt
from biggerfish.store.sql import Sql

_MINUTE = 60_000
_PASSED_OVER_BY_UNDO = ("encounter", "undo")


@dataclass(frozen=True)
class Answer:
    status: int
    data: str
    summary: str = ""
    topic: str | None = None
    undoes: int | None = None


@dataclass(frozen=True, kw_only=True)
class Write:
    campaign: str
    kind: str
    by: str
    act: Callable[[World], Answer]
    dry_run: bool = False
    idempotency_key: str | None = None
    fingerprint: str | None = None
    writes_per_minute: int = 0


def now() -> int:
    return time.time_ns() // 1_000_000


def carry_out(sql: Sql, seen: Moment, write: Write) -> Answer:
    """A campaign rarely has two writers at once, so the first two attempts take no lock.

    An event is recorded only if the journal still ends where it did in `seen`, which proves that
    everything it read belonged together. The third attempt holds the campaign's lock, and cannot lose.
    """
    if answer := _unlocked(sql, seen, write) or _unlocked(sql, _afresh(sql, seen, write), write):
        return answer
    with sql.transaction():
        campaigns.lock(sql, seen.key)
        return _attempt(sql, _afresh(sql, seen, write), write)


def _unlocked(sql: Sql, seen: Moment, write: Write) -> Answer | None:
    """None if another write got in first."""
    try:
        answer = _attempt(sql, seen, write)
    except Overtaken:
        return None
    except Exception:
        # A refusal may have come from a world that was half before another write and half after it.
        if sql.lost or _still(sql, seen):
            raise
        return None
    return answer if not write.dry_run or _still(sql, seen) else None


def _afresh(sql: Sql, seen: Moment, write: Write) -> Moment:
    _, moment = access.admit(sql, "", write.campaign, writes_per_minute=write.writes_per_minute)
    if moment is None or moment.key != seen.key:
        raise Missing(f'The campaign "{write.campaign}" has been deleted.')
    return moment


def _still(sql: Sql, seen: Moment) -> bool:
    return campaigns.events_so_far(sql, seen.key) == seen.events


def _attempt(sql: Sql, moment: Moment, write: Write) -> Answer:
    if first_answer := _repeated(sql, moment, write):
        return first_answer
    world = World(sql, moment, now())
    if not write.dry_run:
        _check_pace(world, write.writes_per_minute)
    answer = write.act(world)
    growth.check(world, answer.data)
    if not write.dry_run:
        undoable = write.kind not in _PASSED_OVER_BY_UNDO
        journal.append(
            sql,
            moment,
            Event(
                world.event, write.kind, world.now, write.by, answer.summary, answer.data, topic=answer.topic
            ),
            Receipt(answer.status, write.idempotency_key, write.fingerprint),
            changes=list(world.changes.values()),
            needs=world.needs if undoable else (),
            undoable=undoable,
            undoes=answer.undoes,
        )
    return answer


def _repeated(sql: Sql, moment: Moment, write: Write) -> Answer | None:
    earlier = write.idempotency_key and journal.answer_to(sql, moment.key, write.idempotency_key)
    if not earlier:
        return None
    receipt, data = earlier
    if receipt.fingerprint != write.fingerprint:
        raise Invalid("This Idempotency-Key was already used for a different request. Send a new key.")
    return Answer(receipt.status, data)


def _check_pace(world: World, writes_per_minute: int) -> None:
    since = world.moment.busy_since
    if since is not None and 0 <= world.now - since < _MINUTE:
        seconds = ceil((since + _MINUTE - world.now) / 1000)
        raise TooFast(
            f"A campaign takes {writes_per_minute:,} writes a minute. Try again in {seconds} s.", seconds
        )
