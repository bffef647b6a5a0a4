"""The only source of chance."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Cup:
    """A dice cup whose throws are hashed from its labels, so they are the same on any Python."""

    def __init__(self, *labels: str | int) -> None:
        self._labels = labels
        self._throws = 0

    def fork(self, *labels: str | int) -> "Cup":
        """A cup of its own for one question, whose answer then does not depend on other throws."""
        return Cup(*self._labels, *labels)

    def throw(self, faces: int) -> int:
        self._throws += 1
        message = "\0".join(map(str, (*self._labels, self._throws)))
        return int.from_bytes(blake2b(message.encode(), digest_size=32).digest()) % faces + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.throw(len(options)) - 1]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        rest = list(options)
        return [rest.pop(self.throw(len(rest)) - 1) for _ in range(min(count, len(rest)))]
