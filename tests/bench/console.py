"""The console's pages in Chromium, from the change of address until the new page has been painted."""

import shutil
from functools import partial

from playwright.sync_api import sync_playwright

from tests.bench.report import heading, line, medians
from tests.bench.scenes import SIZES, Scene
from tests.support.server import Server

PAGES = [
    "tables/wilds", "tables/wilds/edit", "new-table", "dungeons/deeps", "dungeons/deeps/prep", "new-dungeon",
    "rivals", "journal", "settings",
]  # fmt: skip
TURN_THE_PAGE = """async address => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now(), left = document.querySelector("h1");
    location.hash = address;
    while ([null, left].includes(document.querySelector("h1"))) await frame();
    await frame();
    return (performance.now() - start) / 1000;
}"""


def pages(database_url):
    with Server(database_url) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tabs = {}
        for size in SIZES.values():
            referee = Scene(server, database_url, *size).referee
            tab = tabs[referee.get()["id"]] = browser.new_page()
            tab.goto(f"{server.url}/#token={referee.token}")
            tab.wait_for_selector("h1")

        def turn(campaign, page):
            tabs[campaign].evaluate(TURN_THE_PAGE, "#/campaigns")
            return tabs[campaign].evaluate(TURN_THE_PAGE, f"#/c/{campaign}/{page}")

        heading("The console on SQLite, in ms", "page", *SIZES)
        for page in PAGES:
            line(page, *medians([partial(turn, campaign, page) for campaign in tabs]))
