import os

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from biggerfish.api.app import create_app
from biggerfish.rules.tables import Table
from biggerfish.settings import Settings
from biggerfish.store import documents
from biggerfish.store.database import Database
from biggerfish.store.migrating import migrate
from tests.support import postgres
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything installed, so a skip there means that something is not being tested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _tables_are_remembered_as_they_would_be_read():
    """A worker keeps the table that it has just written, which must not differ from another worker's."""
    keep = documents.decoded_tables.keep

    def checked(digest, table, size):
        assert documents.decode(documents.encode(table), Table) == table
        return keep(digest, table, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents.decoded_tables, "keep", checked)
        yield


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        pytest.skip("Postgres's programs (initdb) are not installed, so this ran on SQLite only.")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database_url(request, tmp_path_factory):
    """Makes empty databases, of each kind in turn."""
    if request.param == "postgres":
        return request.getfixturevalue("cluster").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/biggerfish.db"


@pytest.fixture(scope="session")
def database(new_database_url):
    """One for all the tests of the API, each of which keeps to its own campaign."""
    database = Database(make_url(new_database_url()))
    migrate(database)
    yield database
    database.close()


@pytest.fixture(scope="session")
def client_with(database):
    def client(**options):
        defaults = {"database_url": database.engine.url, "admin_token": ADMIN_TOKEN, "writes_per_minute": 0}
        return create_app(Settings(**defaults | options), database).test_client()

    return client


@pytest.fixture(scope="session")
def admin(client_with):
    return Caller(client_with(), ADMIN_TOKEN)


@pytest.fixture
def referee(admin):
    return admin.found()


@pytest.fixture
def greenwood(referee):
    """A referee whose campaign has the first post's table."""
    referee.post("/tables", GREENWOOD)
    return referee
