"""Turning what a view returns into a response."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Request, Response, request
from marshmallow import fields

from biggerfish import limits
from biggerfish.api.fields import Input, Numeral, Output, Text, about, many

T = TypeVar("T")

JSON = "application/json"
PAGE = 100


@dataclass(frozen=True)
class Rendered:
    body: bytes
    etag: str
    media_type: str = JSON
    filename: str | None = None


@dataclass(frozen=True)
class Page:
    items: Sequence[Any]
    next: str | None


class Plain(Response):
    """Bytes, with no redirect or stream for Werkzeug to rework on the way out."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        start_response(self.status, list(self.headers))
        return [] if environ["REQUEST_METHOD"] == "HEAD" else self.response  # type: ignore[return-value]


class Paging(Input):
    limit = Numeral(1, limits.PAGE, metadata=about(f"How many to list: {PAGE} unless given."))


class PagingById(Paging):
    after = Text(metadata=about("Start after this id. `next` fills it in."))


class PagingByNumber(Paging):
    after = Numeral(0, metadata=about("Start after this event."))


def page_of(item: type[Output]) -> Output:
    url = fields.String(allow_none=True, metadata=about("The address of the next page, if there may be one."))
    name = item.__name__.removesuffix("Out") + "PageOut"
    page: Output = type(name, (Output,), {"items": many(item), "next": url})()
    return page


def page(items: Sequence[T], more: bool, cursor: Callable[[T], object], name: str = "after") -> Page:
    if not more:
        return Page(items, None)
    return Page(items, f"{request.base_url}?{urlencode({**request.args, name: cursor(items[-1])})}")


def page_by_id(everything: Sequence[T], id_of: Callable[[T], str], after: str | None, limit: int) -> Page:
    """A page of a collection that is small enough to hold whole."""
    ids = [id_of(item) for item in everything]
    # If the last page's final item has since been deleted, go on from where its id would sort.
    start = 0 if after is None else ids.index(after) + 1 if after in ids else sum(one < after for one in ids)
    return page(everything[start : start + limit], len(everything) > start + limit, id_of)


def tagged(body: bytes, media_type: str = JSON, filename: str | None = None) -> Rendered:
    return Rendered(body, hashlib.sha256(body).hexdigest()[:32], media_type, filename)


def render(schema: Output | None, result: Any) -> Rendered:
    if isinstance(result, Rendered):
        return result
    assert schema, "a view with no schema renders its own answer"
    return tagged(msgspec.json.encode(schema.dump(result)))


def conditional(request: Request, rendered: Rendered) -> Response:
    headers = [("ETag", f'"{rendered.etag}"'), ("Cache-Control", "private, no-cache")]
    if "HTTP_IF_NONE_MATCH" in request.environ and request.if_none_match.contains_weak(rendered.etag):
        return Response(status=304, headers=headers)
    if rendered.filename:
        headers.append(("Content-Disposition", f'attachment; filename="{rendered.filename}"'))
    return Plain(rendered.body, headers=headers, content_type=rendered.media_type)
