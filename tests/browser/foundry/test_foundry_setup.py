import re
from pathlib import Path

import requests
from playwright.sync_api import expect

from tests.support.postgres import free_port

NEW_HERE = {"ann": None}


def verdict(gm, address, token):
    gm.dialog.locator("[name=address]").fill(address)
    gm.dialog.locator("[name=token]").fill(token)
    gm.press("Test connection")
    return expect(gm.dialog.get_by_role("status"))


def test_from_first_start_to_every_ready_made_macro(join, campaign):
    campaign.post(
        "/dungeons", {"name": "Barrow", "table": "greenwood", "rooms": [{"key": "1"}, {"key": "2"}]}
    )
    gm = join(tokens=NEW_HERE)
    expect(gm.dialog.locator("[name=address]")).to_have_value(campaign.service)
    verdict(gm, f"{campaign.service}/#/settings", campaign.token).to_have_text("Connected.")
    expect(gm.dialog.get_by_role("option")).to_have_text(["Test"])
    gm.press("Save")
    gm.wait_for("game.macros.size === 6")
    assert campaign.token not in gm.run("sessionStorage.world")

    gm.run("canvas.tokens.controlled = [{ document: { id: 'token', actorId: 'bear' } }]")
    answers = [("", "Report"), None, ("1", "Enter"), None, ("", "Roll"), ("1-2", "Roll")]
    for done, (macro, answer) in enumerate(zip(gm.run("game.macros.contents"), answers, strict=True), 1):
        gm.run(f"void {macro['command']}")
        if answer:
            gm.dialog.get_by_role("textbox").fill(answer[0])
            gm.press(answer[1])
        expect(gm.cards.filter(has_text="Event")).to_have_count(done)
    kinds = [event["kind"] for event in campaign.items("/events")]
    assert kinds[-6:] == ["kill", "encounter", "visit", "town_trip", "restock", "rival_check"]


def test_the_connection_test_tells_failures_apart(join, campaign, foundry_address):
    gm = join()
    gm.run("void new game.settings.menus[0].type().render(true)")
    expect(gm.dialog.get_by_role("status")).to_have_text("Connected.")
    reader = campaign.post("/tokens", {"role": "reader"})["token"]
    verdict(gm, campaign.service, "wrong").to_contain_text("the token is wrong")
    verdict(gm, campaign.service, reader).to_contain_text("can only read")
    verdict(gm, f"http://127.0.0.1:{free_port()}", "any").to_contain_text("Nothing answers")
    verdict(gm, foundry_address, "any").to_contain_text("not Bigger Fish")
    verdict(gm, foundry_address.replace("127.0.0.1", "localhost"), "any").to_contain_text("CORS_ORIGINS")
    verdict(gm, "localhost:8420", "any").to_contain_text("should start with http")


def test_the_connection_test_explains_https_calling_http(page, join, foundry_address):
    def from_the_fake(route):
        file = requests.get(route.request.url.replace("https://foundry.test", foundry_address), timeout=60)
        route.fulfill(body=file.content, content_type=file.headers["Content-Type"])

    page.route("https://foundry.test/**", from_the_fake)
    page.route("http://fish.test/**", lambda route: route.abort())
    gm = join(tokens=NEW_HERE, address="https://foundry.test/")
    verdict(gm, "http://fish.test", "any").to_contain_text("This Foundry uses HTTPS")


def test_the_macro_in_the_docs_reports_a_kill_without_the_module(gm, campaign):
    guide = (Path(__file__).parents[3] / "docs/foundry.md").read_text()
    macro = re.findall(r"```js\n(.*?)```", guide, re.DOTALL)[-1]
    macro = macro.replace("http://localhost:8420/campaigns/my-campaign", campaign.service + campaign.path)
    gm.run("canvas.tokens.controlled = [{ name: 'Wolf 1' }, { name: 'Wolf 2' }]")
    gm.page.route("**/kills", lambda route: (route.fetch(), route.abort()), times=1)
    gm.run(f"void (async () => {{ {macro} }})()")
    gm.dialog.locator("input").fill(campaign.token)
    gm.press("OK")
    gm.press("Try again")
    expect(gm.page.locator("#chat")).to_contain_text("Gray Wolves")
    assert [kill["count"] for kill in campaign.items("/kills")] == [2]
