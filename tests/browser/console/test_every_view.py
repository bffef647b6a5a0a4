"""What must hold on every page and in every dialog."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.campaign import lived_in
from tests.support.referee import Caller

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
HOSTILE = "</title></text><img src=x onerror=alert(1)>\"'&amp;" + "W" * 60

# Each page, and the buttons that lead on from it to each dialog or further step.
VIEWS = {
    "tables/greenwood": [["Kill Owlbear"], ["Export"]],
    "tables/fenland": [],
    "tables/greenwood/edit": [["Habits of Owlbear"]],
    "new-table": [["Use an example", "Read it"]],
    "dungeons/barrow": [["Edit room 10"], ["Edit"], ["Roll every room at once", "Preview"]],
    "dungeons/barrow/prep": [],
    "new-dungeon": [["Use an example", "Read it"]],
    "rivals": [["Edit Zealots"]],
    "journal": [["Undo event 1"]],
    "settings": [["Make a token for Roll20"]],
}


def tour(console):
    """Stops at each view, and yields its name."""
    page = console.page
    for where, detours in VIEWS.items():
        console.go(f"{console.home}/{where}")
        yield where
        for buttons in detours:
            console.press(*buttons)
            dialogs = page.locator("dialog")
            if "Read it" in buttons:
                expect(console.heading).to_have_text("Is this right?")
            else:
                expect(dialogs).to_have_count(len(buttons))
            yield f"{where}: {buttons[-1]}"
            while count := dialogs.count():
                page.keyboard.press("Escape")
                expect(dialogs).not_to_have_count(count)
    console.go(f"#/kill?campaign={console.home.removeprefix('#/c/')}&creature={HOSTILE}")
    yield "kill link"
    console.go("#/campaigns")
    yield "campaigns"


@pytest.fixture
def campaign(host, referee):
    """Opened with the host's token, which is shown the most."""
    lived_in(referee).post("/visits", {"room": "10"})
    return Caller(host.service, host.token, referee.path)


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
def test_axe_finds_nothing_serious(console, page, campaign, width, scheme):
    if not AXE.exists():
        pytest.skip("axe-core is not installed. `npm install` brings it.")
    page.set_viewport_size({"width": width, "height": 844})
    page.emulate_media(color_scheme=scheme)
    console.open(campaign)
    page.evaluate(AXE.read_text())
    findings = [
        (view, finding["id"], finding["nodes"][0]["html"])
        for view in tour(console)
        for finding in page.evaluate(
            """axe.run(document.querySelector("dialog:last-of-type") ?? document,
                       {resultTypes: ["violations"], preload: false}).then(found => found.violations)"""
        )
        if finding["impact"] in ("serious", "critical")
    ]
    assert findings == []


def test_hostile_text_stays_text_and_everything_fits_a_phone(console, page, campaign):
    table = campaign.get("/tables/greenwood")
    table["entries"][0] |= {"name": HOSTILE, "text": HOSTILE, "defenses": [HOSTILE]}
    campaign.put("/tables/greenwood", table | {"name": HOSTILE, "candidates": [{"name": f"{HOSTILE} II"}]})
    campaign.post("/kills", {"creature": "Feral Hogs", "roll": 1, "replacement": {"name": f"{HOSTILE} III"}})
    campaign.patch("", {"name": HOSTILE})
    campaign.patch("/dungeons/barrow", {"name": HOSTILE})
    campaign.patch("/rivals/zealots", {"notes": HOSTILE, "haul": [HOSTILE], "members": [{"name": HOSTILE}]})
    campaign.post("/tokens", {"role": "reader", "label": HOSTILE})
    room = dict.fromkeys(["name", "notes", "trap"], HOSTILE) | {"monsters": [{"name": HOSTILE}]}
    campaign.patch("/dungeons/barrow/rooms/10", room | {"exits": [HOSTILE], "signs": [{"text": HOSTILE}]})
    campaign.put(f"/dungeons/barrow/rooms/{HOSTILE}", {"explored": True})
    page.set_viewport_size({"width": 390, "height": 844})
    console.open(campaign, "tables")

    expect(console.heading).to_have_text(HOSTILE)
    for picture in (".history", ".food-web"):
        expect(page.locator(f"{picture} text", has_text="</title></text…").first).to_be_visible()
    for view in tour(console):
        assert page.locator("img[src=x]").count() == 0, view
        too_wide = page.locator("html, dialog").evaluate_all(
            "all => all.some(one => one.scrollWidth > one.clientWidth)"
        )
        assert not too_wide, view
    with pytest.raises(Exception, match="TrustedHTML"):
        page.evaluate("document.body.innerHTML = '<b>markup</b>'")


def test_a_game_can_be_run_from_the_keyboard(console, page, barrow):
    def tab_to(target):
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    console.open(barrow)
    tab_to(console.button("Kill Wild Turkey"))
    page.keyboard.press("Enter")
    tab_to(console.field("Your own 1d12"))
    page.keyboard.type("12\n")
    expect(page.get_by_role("region", name="Latest news")).to_be_focused()

    tab_to(page.get_by_role("link", name="Dungeons"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Barrow")).to_be_focused()
    tab_to(console.tile(1))
    page.keyboard.press("ArrowRight")
    barrow.post("/town-trips")
    console.glance()
    expect(console.tile(2)).to_have_accessible_name("Room 2, Den, unexplored, rival check due")
    page.keyboard.press("Enter")
    expect(console.room(2)).to_contain_text("2 Gray Wolves")
