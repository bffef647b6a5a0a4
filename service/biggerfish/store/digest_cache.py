"""Results worked out from a document, remembered by the document's digest."""

import threading
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")


class DigestCache(Generic[T]):
    """Equal digests mean equal bytes, so an entry is never stale, whichever replica wrote last."""

    def __init__(self, megabytes: int) -> None:
        self._cache: LRUCache[str, tuple[T, int]] = LRUCache(
            megabytes << 20, getsizeof=lambda entry: entry[1]
        )
        self._lock = threading.Lock()

    def get(self, digest: str) -> T | None:
        with self._lock:
            entry = self._cache.get(digest)
        return entry[0] if entry else None

    def keep(self, digest: str, value: T, size: int) -> T:
        if size <= self._cache.maxsize:
            with self._lock:
                self._cache[digest] = value, size
        return value
