from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect

from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN

FAKE = Path(__file__).with_name("fake")


class Network:
    """What lies between the userscript manager and the service. It can be `down`, or `lose` answers."""

    fault = None

    def relay(self, call):
        if self.fault == "down":
            return {"status": 0}
        answer = requests.request(
            call["method"],
            call["url"],
            headers=call["headers"],
            data=(call["data"] or "").encode(),
            timeout=60,
        )
        if self.fault == "lose" and call["method"] == "POST":
            return {"status": 0}
        return {"status": answer.status_code, "responseText": answer.text}


class Game:
    """One tab of the GM's."""

    def __init__(self, page, address, campaign):
        self.page, self._address, self._campaign = page, address, campaign
        self.panel = page.locator("#biggerfish section")
        self.replies = page.locator("#textchat table")
        self.load()

    def load(self):
        self.page.goto("https://app.roll20.net/editor/")
        self.page.evaluate(
            """async ([script, address, campaign]) => {
                (await import("/macros.js")).macros(address, campaign).forEach(roll20.addMacro);
                (await import("/manager.js")).install(script);
            }""",
            [self._text("/roll20/biggerfish.user.js"), self._address, self._campaign],
        )

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()

    def macro(self, name, answer=None):
        """Clicks it, and returns the reply."""
        before = self.replies.count()
        self.press(name)
        if answer is not None:
            self.page.locator(".ui-dialog input").fill(answer)
            self.press("Submit")
        replied = "before => document.querySelectorAll('#textchat table').length > before"
        self.page.wait_for_function(replied, arg=before, polling=20)
        return self.replies.last.inner_text()

    def arrives(self, text, **message):
        return self.page.evaluate("message => roll20.post(message)", {"text": text, **message})

    def _text(self, path):
        return requests.get(self._address + path, timeout=60).text


@pytest.fixture
def campaign(service):
    referee = Caller(service.url, ADMIN_TOKEN).found()
    referee.post("/tables", GREENWOOD)
    return referee


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def open_tab(page, campaign, network):
    """No request for Roll20 leaves the browser: the fake answers them all."""
    files = {f"/{file.name}": file for file in FAKE.iterdir()} | {"/editor/": FAKE / "editor.html"}
    files["/macros.js"] = FAKE.parents[3] / "service/biggerfish/static/roll20/macros.js"
    errors = []

    def serve(route):
        file = files.get(urlsplit(route.request.url).path)
        return route.fulfill(path=file) if file else route.abort()

    page.context.route("https://app.roll20.net/**", serve)
    page.context.expose_function("relay", lambda call: network.relay(call))
    page.context.on("weberror", lambda error: errors.append(error.error))
    yield lambda tab=None: Game(tab or page.context.new_page(), campaign.service, campaign.path.split("/")[2])
    assert not errors


@pytest.fixture
def game(open_tab, page, campaign):
    game = open_tab(page)
    page.get_by_label("Token", exact=True).fill(campaign.token)
    game.press("Connect")
    expect(game.panel).to_contain_text("Connected.")
    game.press("Close")
    return game
