"""The ways in which a call is refused. Each message is written for the referee who will read it."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """A call that was not carried out, and changed nothing."""


class Invalid(Refusal):
    """Input that cannot be used. `pointer` is a JSON pointer to the part at fault."""

    def __init__(self, detail: str, pointer: str = "") -> None:
        super().__init__(detail)
        self.pointer = pointer


class Missing(Refusal):
    """The thing that was named does not exist."""


class Conflict(Refusal):
    """The world as it stands does not allow it."""


class Later(Refusal):
    """The same call may succeed after `seconds`."""

    def __init__(self, detail: str, seconds: int) -> None:
        super().__init__(detail)
        self.seconds = seconds


class TooFast(Later):
    """The campaign has used up its writes for the minute."""


class Unavailable(Later):
    """The database is busy or absent."""


@contextmanager
def blaming(pointer: str) -> Iterator[None]:
    """Put whatever is invalid or missing inside this block down to one part of the input."""
    try:
        yield
    except Invalid as error:
        raise Invalid(str(error), pointer + error.pointer) from error
    except Missing as error:
        raise Invalid(str(error), pointer) from error


def pointer(*path: str | int) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
