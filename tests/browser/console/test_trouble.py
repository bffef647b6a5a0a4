from playwright.sync_api import expect

from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN, Server


def test_while_the_service_is_down_nothing_typed_is_lost_and_it_recovers(console, page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/fragile.db") as server:
        referee = Caller(server.url, ADMIN_TOKEN).found()
        referee.post("/tables", GREENWOOD)
        console.open(referee)
        console.press("Kill Gray Wolves")
        console.field("Your own 1d12").fill("4")

        server.stop()
        console.press("Report the kill")
        expect(console.dialog.get_by_role("alert")).to_contain_text("could not be reached")
        console.glance()
        expect(page.locator("#outage")).to_contain_text("not answering")

        server.start()
        console.press("Report the kill")
        expect(console.news).to_contain_text("4 on 1d12")
        expect(page.locator("#outage")).to_be_empty()


def test_a_page_that_could_not_open_does_so_once_the_network_is_back(console, page, greenwood):
    console.open(greenwood)
    page.context.set_offline(True)
    console.follow("Journal")
    expect(console.heading).to_have_text("This page would not open")
    page.context.set_offline(False)
    console.glance()
    expect(console.heading).to_have_text("Journal")


def test_a_write_whose_answer_was_lost_is_not_made_twice(console, page, barrow):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    console.open(barrow, "dungeons")
    page.route("**/town-trips", lose_the_answer, times=1)
    console.press("Return to town")
    with page.expect_response("**/town-trips"):
        console.press("Try again")
    expect(console.news).to_contain_text("trip 1")
    assert barrow.get("/dungeons/barrow")["trips"] == 1

    expect(console.button("Return to town")).not_to_have_attribute("aria-busy", "true")
    console.press("Return to town")
    expect(console.news).to_contain_text("trip 2")


def test_slow_work_shows_progress_and_a_second_press_is_ignored(console, page, greenwood):
    held = []
    console.open(greenwood)
    page.route("**/encounters", lambda route: held.append(route))
    console.press("Roll an encounter", "Roll an encounter")
    expect(page.get_by_role("progressbar")).to_be_visible()
    while not held:
        page.evaluate("0")  # Playwright only calls handlers while it is being called itself.
    held[0].continue_()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert len(held) == len(greenwood.items("/events", kind="encounter")) == 1


def test_a_revoked_token_is_forgotten_and_a_new_one_returns_to_the_same_page(console, page, greenwood):
    phone = greenwood.post("/tokens", {"role": "referee", "label": "phone"})
    console.open(Caller(greenwood.service, phone["token"], greenwood.path), "journal")
    greenwood.delete(f"/tokens/{phone['id']}")
    console.glance()
    expect(page.get_by_text("may have been revoked")).to_be_visible()
    assert phone["token"] not in page.evaluate("JSON.stringify(localStorage)")

    console.field("Token or sign-in link").fill(f"{greenwood.service}/#token={greenwood.token}")
    console.press("Sign in")
    expect(console.heading).to_have_text("Journal")


def test_a_table_deleted_elsewhere_says_so(console, greenwood):
    console.open(greenwood, "tables/greenwood")
    greenwood.delete("/tables/greenwood")
    console.glance()
    expect(console.heading).to_have_text("No such page")
