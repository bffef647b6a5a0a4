"""Ids are chosen once, and never change."""

from collections.abc import Container

from biggerfish.errors import Conflict, Invalid
from biggerfish.rules import slugs


def claim(given: str | None, name: str, taken: Container[str], what: str) -> str:
    """A given id that is taken is refused. One made from the name gets a suffix."""
    if given is None:
        return slugs.make(name, taken, otherwise=what.replace(" ", "-"))
    if given in taken:
        raise Conflict(f'There is already a {what} "{given}". Choose another id, or leave it out.')
    return given


def keep(given: str | None, current: str) -> None:
    if given not in (None, current):
        raise Invalid(f'Ids never change: this one is "{current}".', "/id")
