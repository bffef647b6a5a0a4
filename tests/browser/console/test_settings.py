from playwright.sync_api import expect

from tests.support.referee import Caller
from tests.support.server import until


def test_house_rules_are_saved_again_and_again(console, page, referee):
    console.open(referee, "settings")
    console.field("Up to at most").fill("30")
    page.get_by_text("The restock table").click()
    console.field("Note").first.fill("trap")
    console.press("Save settings")
    expect(console.notice).to_contain_text("Changed the settings")
    rules = referee.get()["house_rules"]
    assert (rules["rival_cap"], rules["restock_table"]["bands"][0]["note"]) == (30, "trap")

    console.field("Campaign name").fill("The Eastmarch")
    console.press("Go back to the original table")
    expect(console.field("Note").first).to_be_empty()
    console.press("Save settings")
    expect(page.get_by_role("banner")).to_contain_text("The Eastmarch")
    assert referee.get()["house_rules"]["restock_table"]["bands"][0]["note"] is None


def test_a_token_for_foundry_is_made_copied_and_revoked(console, page, referee):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    console.open(referee, "settings")
    console.press("Make a token for Foundry", "Copy Token")
    expect(console.button("Copy Token")).to_have_text("Copied")
    foundry = Caller(referee.service, page.evaluate("navigator.clipboard.readText()"))
    assert foundry.get("/whoami")["label"] == "Foundry"
    console.press("Close", "Revoke Foundry", "Revoke it")
    expect(page.get_by_role("row", name="Foundry")).to_have_count(0)
    foundry.refused(401, "GET", "/whoami")


def test_the_set_up_names_addresses_that_work_and_no_secret(console, page, referee):
    console.open(referee, "settings")
    assert page.request.get(console.field("Manifest URL").input_value()).ok
    assert page.request.get(page.get_by_role("link", name="userscript").evaluate("link => link.href")).ok
    assert f"/#/kill?campaign={referee.get()['id']}&" in console.field("Kill-link macro").input_value()
    assert referee.token not in page.content()


def test_the_host_backs_up_restores_and_deletes(console, page, host, greenwood):
    console.open(Caller(host.service, host.token, greenwood.path), "settings")
    with page.expect_download() as backup:
        console.press("Download a backup")
    console.follow("list of campaigns")
    console.field("Backup file").set_input_files(backup.value.path())
    console.field("Short name for the copy").fill("the-copy")
    console.press("Restore")
    expect(console.heading).to_have_text("Greenwood")
    assert page.url.endswith("#/c/the-copy")

    host.patch("/campaigns/the-copy", {"name": "The Copy"})
    console.follow("Campaigns")
    console.press("Delete The Copy")
    console.field("Type the-copy to confirm").fill("yes")
    console.press("Delete for ever")
    expect(console.dialog.get_by_role("alert")).to_contain_text("Type the-copy")
    console.field("Type the-copy to confirm").fill("the-copy")
    console.press("Delete for ever")
    expect(page.locator("dialog")).to_have_count(0)
    host.refused(404, "GET", "/campaigns/the-copy")


def test_one_browser_holds_several_campaigns_until_it_signs_out(console, page, host):
    for name in ("North", "South"):
        console.open(host.found(name))
    page.reload()
    console.follow("Campaigns")
    expect(page.get_by_role("listitem")).to_have_text(["South", "North"])
    console.press("Sign out")
    expect(console.heading).to_have_text("Sign in")
    assert "bf_" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_reader_is_offered_nothing_that_writes(console, page, barrow):
    reader = barrow.post("/tokens", {"role": "reader"})["token"]
    console.open(Caller(barrow.service, reader, barrow.path))
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["Export"])
    console.go(f"{console.home}/dungeons")
    console.tile(2).click()
    expect(console.room(2)).to_be_visible()
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["1", "2", "3"])


def test_settings_follow_an_undo_unless_they_are_being_typed_in(console, referee):
    console.open(referee, "settings")
    step = console.field("Rival bonus for each trip")
    before = step.input_value()
    step.fill("7")
    console.press("Save settings")
    expect(console.notice).to_contain_text("Changed the settings")
    referee.post("/undo")
    console.glance()
    expect(step).to_have_value(before)
    step.fill("9")
    referee.patch("", {"name": "Renamed"})
    console.glance()
    expect(console.notice).to_contain_text("Renamed")
    console.press("Save settings")
    until(lambda: referee.get()["house_rules"]["rival_step"] == 9)
    assert referee.get()["name"] == "Renamed"
