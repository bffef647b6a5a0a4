"""The headers that go on every answer, errors included: CORS, and what browsers may do with it."""

from collections.abc import Collection, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match"),
    ("Access-Control-Allow-Private-Network", "true"),
    ("Access-Control-Max-Age", "7200"),
]
_ALWAYS = [("X-Content-Type-Options", "nosniff")]
_EXPOSED = ("Access-Control-Expose-Headers", "ETag, Retry-After, Content-Disposition")


def added(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    """Any origin is safe by default, since a call is only ever trusted for its token, never a cookie."""
    to_scripts = [*_ALWAYS, ("Access-Control-Allow-Origin", "*")]
    to_pages = [*to_scripts, _EXPOSED]

    def for_origin(origin: str | None) -> list[tuple[str, str]]:
        if "*" in origins:
            return to_pages if origin else to_scripts
        allowed = [("Access-Control-Allow-Origin", origin), _EXPOSED] if origin and origin in origins else []
        return [*_ALWAYS, ("Vary", "Origin"), *allowed]

    def with_headers(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        extra = for_origin(environ.get("HTTP_ORIGIN"))
        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            # Even for an address that does not exist, so that the page gets to read the 404.
            start_response("204 No Content", extra + _PREFLIGHT)
            return []

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            return start_response(status, headers + extra, exc_info)

        return app(environ, start)

    return with_headers
