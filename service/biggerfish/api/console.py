"""The referee's console: static files that call the public API."""

from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory

pages = Blueprint("console", __name__)

_STATIC = Path(__file__).parents[1] / "static"

# `mimetypes` asks the registry on Windows, where .js is often text/plain, and browsers then refuse modules.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With no policy allowed to vouch for a string, the browser will not parse any text as HTML.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    ]
)


@pages.get("/")
def index() -> Response:
    return _served("console", "index.html")


@pages.get("/static/<any(console, shared):folder>/<path:name>")
def part(folder: str, name: str) -> Response:
    return _served(folder, name)


@pages.get("/static/roll20/macros.js")
def roll20_macros() -> Response:
    return _served("roll20", "macros.js")


def _served(folder: str, name: str) -> Response:
    """Browsers ask again each time, so that an upgrade never leaves them a mix of old and new modules."""
    media_type = _MEDIA_TYPES.get(Path(name).suffix) or abort(404)
    response = send_from_directory(_STATIC / folder, name, mimetype=media_type)
    response.headers.update(
        {"Cache-Control": "no-cache", "Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
    )
    return response
