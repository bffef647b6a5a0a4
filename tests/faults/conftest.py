import pytest

from tests.support.server import Server


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/biggerfish.db"


@pytest.fixture(scope="module")
def server(new_database_url):
    with Server(new_database_url()) as running:
        yield running
