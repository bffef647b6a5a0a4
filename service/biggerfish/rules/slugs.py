"""Ids, made from names."""

from collections.abc import Container
from itertools import count

from slugify import slugify

LONGEST = 64


def make(name: str, taken: Container[str], otherwise: str) -> str:
    stem = slugify(name, max_length=LONGEST - 8, word_boundary=True) or otherwise
    options = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(slug for slug in options if slug not in taken)
