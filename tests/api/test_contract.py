import re
from pathlib import Path
from typing import get_args

import pytest
import yaml
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from biggerfish.api import contract
from biggerfish.api.catalogue import OPERATIONS
from biggerfish.api.resources.journal import Kind
from biggerfish.store.schema import metadata
from tests.support.referee import GREENWOOD

PUBLISHED = (Path(__file__).parents[2] / "openapi.yaml").read_text(encoding="utf-8")


def test_the_published_contract_is_not_stale():
    assert contract.as_yaml() == PUBLISHED, "Run: make openapi"


def test_every_operation_has_an_id_security_errors_and_an_example():
    paths = yaml.safe_load(PUBLISHED)["paths"]
    operations = [one for path in paths.values() for method, one in path.items() if method != "parameters"]
    assert len({one["operationId"] for one in operations}) == len(OPERATIONS)
    assert all(one["summary"] and "security" in one and "503" in one["responses"] for one in operations)
    assert all(one.example is not None for one in OPERATIONS if one.body)
    assert {one.kind for one in OPERATIONS if one.mode == "write"} == set(get_args(Kind))


@pytest.mark.parametrize(
    "operation", [one for one in OPERATIONS if one.example is not None], ids=lambda one: one.id
)
def test_every_example_works(greenwood, admin, operation):
    greenwood.post("/dungeons", {"name": "Barrow", "rooms": [{"key": key} for key in "123"]})
    greenwood.post("/rivals", {"id": "hand"})
    ids = {"campaign_id": greenwood.get()["id"], "table_id": GREENWOOD["id"], "dungeon_id": "barrow"}
    path = re.sub(r"<\w+:(\w+)>", r"{\1}", operation.path).format(key="3", party_id="hand", **ids)
    sent = {"data" if operation.upload else "json": operation.example}
    assert admin.send(operation.method, path, **sent).status_code == operation.status


def test_the_docs_page_needs_no_other_host(admin):
    page = admin.service.get("/docs")
    assert (page.status_code, '"validatorUrl": null' in page.text) == (200, True)
    for address in [*re.findall(r'(?:src|href)="([^"]+)"', page.text), "/openapi.yaml"]:
        with admin.service.get(address) as asset:
            assert (address[:2] != "//", address[0], asset.status_code) == (True, "/", 200)


def test_the_migrations_make_the_schema_that_the_code_uses(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
