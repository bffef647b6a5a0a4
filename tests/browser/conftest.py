import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.server import Server

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH, so nothing was tested in a browser.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    """A tab with storage of its own."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """One for all the browser tests, each of which keeps to its own campaign."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('browser')}/biggerfish.db") as server:
        yield server
