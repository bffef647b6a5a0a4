"""Putting the application together."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter, PathConverter

from biggerfish.api import console, docs, headers, problems, tabletops
from biggerfish.api.catalogue import OPERATIONS
from biggerfish.api.fields import SLUG
from biggerfish.api.serving import Endpoint
from biggerfish.settings import Settings
from biggerfish.store.database import Database


class _Slug(BaseConverter):
    regex = SLUG


class _RoomKey(PathConverter):
    regex = r"(?!\s+$)[^\x00]+"
    part_isolating = False


def create_app(settings: Settings, database: Database) -> Flask:
    app = Flask("biggerfish", static_folder=None)
    app.url_map.converters.update(slug=_Slug, key=_RoomKey)
    app.url_map.merge_slashes = app.url_map.redirect_defaults = False
    readers = {operation.path: operation for operation in OPERATIONS if operation.method == "GET"}
    for operation in OPERATIONS:
        endpoint = Endpoint(operation, readers.get(operation.path), database, settings)
        app.add_url_rule(operation.path, operation.id, endpoint.serve, methods=[operation.method])
    for pages in (docs.pages, console.pages, tabletops.pages):
        app.register_blueprint(pages)
    problems.register(app)
    app.wsgi_app = headers.added(app.wsgi_app, settings.cors_origins)  # type: ignore[assignment, method-assign]
    if settings.trusted_proxies:
        # Each proxy adds to X-Forwarded-For, but replaces the scheme and the host.
        app.wsgi_app = ProxyFix(app.wsgi_app, settings.trusted_proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]
    return app
