import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN

BARROW = {
    "name": "Barrow",
    "table": "greenwood",
    "rooms": [
        {"key": "1", "name": "Porch", "exits": ["2"], "explored": True},
        {
            "key": "2",
            "name": "Den",
            "monsters": [{"name": "Gray Wolves", "count": 2}],
            "treasure": [{"description": "40 sp"}],
        },
        {"key": "3", "name": "Crypt", "level": 2, "monsters": [{"name": "Ghouls", "count": 4}]},
    ],
}


class Console:
    """The console, worked by the words on the screen."""

    def __init__(self, page):
        self.page = page
        self.asked, self.leaves = [], True
        """The browser's own questions so far, and the answer to the next."""
        self.heading = page.get_by_role("heading", level=1)
        self.dialog = page.get_by_role("dialog").last
        self.news = page.get_by_role("region", name="Latest news").locator("article")
        self.notice = page.locator("#notice")
        self.names = page.locator(".encounters .name")

    def answer(self, question):
        self.asked.append(question.type)
        question.accept() if self.leaves else question.dismiss()

    def open(self, caller, where=""):
        """Follow the caller's sign-in link, and go to a page of its campaign."""
        self._turn(lambda: self.page.goto(f"{caller.service}/#token={caller.token}"))
        self.home = f"#/c/{caller.path.rpartition('/')[2]}"
        if where:
            self.go(f"{self.home}/{where}")

    def go(self, address):
        self._turn(lambda: self.page.evaluate("address => location.hash = address", address))

    def _turn(self, navigate):
        self.page.evaluate("document.querySelector('h1')?.setAttribute('data-left', '')")
        navigate()
        expect(self.page.locator("h1:not([data-left])")).to_be_visible()

    def within(self):
        """Whatever is in front."""
        return self.page.locator("body:not(:has(dialog)), dialog:last-of-type")

    def button(self, name):
        return self.within().get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def field(self, label):
        return self.within().get_by_label(label, exact=True)

    def row(self, result):
        """In the table editor."""
        return self.page.get_by_role("group", name=f"Row {result}", exact=True)

    def room(self, key):
        return self.page.get_by_role("article", name=f"Room {key}", exact=True)

    def tile(self, key):
        return self.page.locator(f".tile[data-key='{key}']")

    def glance(self):
        """Come back to the tab, which reads the journal without waiting for the next poll."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture(scope="session")
def tab(browser):
    """One for all these tests, since starting the console afresh takes longer than most of them."""
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture
def page(tab):
    """It starts signed out. The test fails if it throws, or does something that its policy forbids."""
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.emulate_media(media="screen", color_scheme="light", reduced_motion="reduce")
    yield tab
    faults = [error.stack for error in tab.page_errors()]
    faults += [line.text for line in tab.console_messages() if "Content Security Policy" in line.text]
    tab.clear_page_errors()
    tab.clear_console_messages()
    tab.unroute_all()
    tab.context.set_offline(False)
    tab.evaluate("localStorage.clear(); document.querySelector('.slip')?.remove()")
    tab.evaluate("document.querySelectorAll('[data-unsaved]').forEach(one => one.remove())")
    Console(tab).go("#/signed-out")
    assert faults == []


@pytest.fixture
def console(page):
    console = Console(page)
    page.on("dialog", console.answer)
    yield console
    page.remove_listener("dialog", console.answer)


@pytest.fixture
def host(service):
    return Caller(service.url, ADMIN_TOKEN)


@pytest.fixture
def referee(host):
    return host.found()


@pytest.fixture
def greenwood(referee):
    referee.post("/tables", GREENWOOD)
    return referee


@pytest.fixture
def barrow(greenwood):
    greenwood.post("/dungeons", BARROW)
    return greenwood
