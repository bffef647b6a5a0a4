"""Calling the API as a referee would, in this process or over HTTP."""

import json
from pathlib import Path

import requests

GREENWOOD = json.loads((Path(__file__).parents[1] / "cases/greenwood.json").read_text())


class Caller:
    """A token's calls under one path. `get`, `post` and the rest insist on success and return the JSON."""

    def __init__(self, service, token, path=""):
        """`service` is a Flask test client, or the address of a real server."""
        self.service, self.token, self.path = service, token, path

    def send(self, method, path="", json=None, headers=None, data=None, **query):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        sent = {"headers": headers} | ({"data": data} if json is None else {"json": json})
        if isinstance(self.service, str):
            return requests.request(method, self.service + self.path + path, params=query, timeout=60, **sent)
        return self.service.open(self.path + path, method=method, query_string=query or None, **sent)

    def succeed(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        assert response.status_code < 300, response.text
        return json.loads(response.text) if response.text else None

    def refused(self, status, method, path, body=None, **options):
        """The problem document."""
        response = self.send(method, path, body, **options)
        assert response.status_code == status, response.text
        assert response.headers["Content-Type"] == "application/problem+json"
        return json.loads(response.text)

    def get(self, path="", **query):
        return self.succeed("GET", path, **query)

    def post(self, path, body=None, **options):
        return self.succeed("POST", path, body, **options)

    def put(self, path, body, **options):
        return self.succeed("PUT", path, body, **options)

    def patch(self, path, body, **options):
        return self.succeed("PATCH", path, body, **options)

    def delete(self, path, **options):
        return self.succeed("DELETE", path, **options)

    def items(self, path, **query):
        """A whole collection, page after page."""
        page = self.get(path, **query)
        items = page["items"]
        while page["next"]:
            page = self.get(path + page["next"].partition(self.path + path)[2])
            items += page["items"]
        return items

    def found(self, name="Test", **campaign):
        """As the admin, create a campaign and return its referee."""
        made = self.post("/campaigns", {"name": name, "seed": "test", **campaign})
        return Caller(self.service, made["token"], f"/campaigns/{made['id']}")

    def rows(self, table="greenwood"):
        return {entry["low"]: entry["name"] for entry in self.get(f"/tables/{table}")["entries"]}

    def world(self):
        """Everything in the campaign but its journal, and the revisions that undo moves on."""
        dungeons = self.items("/dungeons")
        things = [self.get(), *self.items("/tables"), *self.items("/rivals"), *dungeons]
        things += [
            room for one in dungeons for room in self.items(f"/dungeons/{one['id']}/rooms", limit=1000)
        ]
        return [{name: value for name, value in thing.items() if name != "revision"} for thing in things]
