import mimetypes

import pytest


@pytest.fixture
def client(client_with):
    return client_with()


def test_the_policy_allows_nothing_unsafe_and_no_other_host(client):
    with client.get("/") as page:
        directives = dict(one.split(" ", 1) for one in page.headers["Content-Security-Policy"].split("; "))
    assert directives["default-src"] == "'none'"
    assert set(directives.values()) == {"'none'", "'self'", "'script'"}


def test_modules_are_javascript_whatever_the_system_thinks(client, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    for module in ("console/main.js", "shared/client.js", "roll20/macros.js"):
        with client.get(f"/static/{module}") as answer:
            assert answer.content_type == "text/javascript; charset=utf-8"


def test_files_are_revalidated(client):
    with client.get("/static/console/main.js") as first:
        assert first.headers["Cache-Control"] == "no-cache"
    with client.get("/static/console/main.js", headers={"If-None-Match": first.headers["ETag"]}) as second:
        assert second.status_code == 304


@pytest.mark.parametrize(
    "name", ["missing.js", "shapes.d.ts", "../foundry/main.js", "%00.js", "a" * 300 + ".js"]
)
def test_nothing_else_is_served(client, name):
    assert client.get(f"/static/console/{name}").status_code == 404
