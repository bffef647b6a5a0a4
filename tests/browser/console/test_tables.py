from pathlib import Path

from playwright.sync_api import expect

WOLVES = {"creature": "Gray Wolves", "count": 3, "roll": 4}


def test_a_kill_takes_two_taps(console, greenwood):
    console.open(greenwood)
    console.press("Kill Black Bears", "Report the kill")
    expect(console.news).to_contain_text("Black Bear")
    assert [kill["creature"] for kill in greenwood.items("/kills")] == ["Black Bears"]


def test_an_encounter_leads_to_its_kill_and_an_impossible_roll_is_pointed_out(console, greenwood):
    console.open(greenwood)
    console.field("Your own roll").fill("11")
    console.press("Roll an encounter", "Killed the Owlbear")
    console.field("Your own roll").fill("13")
    console.press("Report the kill")
    expect(console.dialog.get_by_role("alert")).to_contain_text("13")
    expect(console.field("Your own roll")).to_have_attribute("aria-invalid", "true")
    console.field("Your own roll").fill("11")
    console.press("Report the kill")
    expect(console.news).to_contain_text("On the defensive")


def test_a_kill_made_elsewhere_appears_by_itself_and_spares_what_is_being_typed(console, page, greenwood):
    console.open(greenwood)
    console.field("Your own roll").fill("7")
    console.press("Kill Owlbear")
    console.field("How many").fill("2")
    greenwood.post("/kills", WOLVES)
    expect(console.names.nth(4)).to_have_text("Mountain Lions")
    expect(console.field("How many")).to_have_value("2")
    expect(console.field("How many")).to_be_focused()
    console.press("Cancel")
    expect(console.field("Your own roll")).to_have_value("7")
    expect(console.news).to_contain_text("Wiped out")

    with page.expect_response(lambda answer: "/events" in answer.url and answer.status == 304):
        console.glance()
        console.glance()


def test_creatures_glide_to_their_new_rows(console, page, greenwood):
    page.emulate_media(reduced_motion="no-preference")
    console.open(greenwood)
    gliding = page.evaluate_handle(
        """() => {
            const names = [];
            const moving = () => document.getAnimations().map(one => one.effect.target.textContent);
            const observer = new MutationObserver(() => names.push(...moving()));
            observer.observe(document.querySelector(".spread"), {childList: true, subtree: true});
            return names;
        }"""
    )
    greenwood.post("/kills", WOLVES)
    console.glance()
    expect(console.names.nth(4)).to_have_text("Mountain Lions")
    moved = " ".join(gliding.json_value())
    assert "Wolverines" in moved
    assert "Wild Turkey" not in moved


def test_another_newcomer_can_be_chosen(console, greenwood):
    alternative = greenwood.post("/kills", WOLVES)["alternatives"][0]
    console.open(greenwood)
    console.press("Choose another newcomer", alternative)
    expect(console.names.nth(4)).to_have_text(alternative)


def test_a_vacancy_says_who_was_there_and_can_be_filled(console, page, greenwood):
    greenwood.patch("", {"house_rules": {"reshuffle": "between_games"}})
    greenwood.post("/kills", WOLVES)
    console.open(greenwood)
    expect(page.get_by_role("row", name="Vacant")).to_contain_text("Once Gray Wolves")
    console.press("Fill the vacancy at 5")
    console.field("Newcomer").fill("Glass Spiders")
    console.press("Move them in")
    expect(console.names.nth(4)).to_have_text("Glass Spiders")


def test_the_pictures_show_the_extinction_and_the_new_web(console, page, greenwood):
    greenwood.post("/kills", {"creature": "Wild Turkey", "roll": 1})
    greenwood.post("/undo")
    greenwood.post("/kills", WOLVES)
    console.open(greenwood)
    lives = page.locator(".history .life")
    expect(lives.filter(has_text="†")).to_contain_text(["Gray Wolves"])
    expect(lives.filter(has=page.locator("circle"))).to_contain_text(["Mountain Lions"])
    expect(lives).to_have_count(12)
    page.locator(".plate", has_text="Wood Bison").focus()
    expect(page.locator(".food-web + figcaption")).to_have_text(
        "Wood Bison. Eaten by Owlbear. Competes with Mountain Elk."
    )


def test_an_export_is_downloaded(console, page, greenwood):
    console.open(greenwood)
    with page.expect_download() as download:
        console.press("Export", "CSV, for a spreadsheet")
    assert download.value.suggested_filename == "greenwood.csv"
    assert "Gray Wolves" in Path(download.value.path()).read_text()


def test_roll20s_link_fills_in_a_form_and_changes_nothing_until_it_is_sent(console, page, greenwood):
    link = f"{greenwood.service}/#/kill?campaign={greenwood.get()['id']}&count=3&creature="
    page.goto(link + "Wölf & 100% Co #2+count=9")
    console.field("Token or sign-in link").fill(greenwood.token)
    console.press("Sign in")
    expect(console.field("Creature")).to_have_value("Wölf & 100% Co #2+count=9")
    expect(console.field("How many")).to_have_value("3")
    assert greenwood.items("/kills") == []

    console.field("Creature").fill("Gray Wolf 2")
    console.press("Report the kill")
    expect(console.news).to_contain_text("Gray Wolves")
    assert [(kill["creature"], kill["count"]) for kill in greenwood.items("/kills")] == [("Gray Wolves", 3)]


def test_a_misspelt_kill_offers_the_name_that_was_meant(console, greenwood):
    console.open(greenwood)
    console.press("Killed something else")
    console.field("Creature").fill("Owlbaer")
    console.press("Report the kill", "I meant Owlbear", "Report the kill")
    expect(console.news).to_contain_text("on 1d12")
    assert [kill["creature"] for kill in greenwood.items("/kills")] == ["Owlbaer", "Owlbear"]


def test_a_corrected_name_keeps_the_referees_own_roll(console, greenwood):
    console.open(greenwood)
    console.press("Killed something else")
    console.field("Creature").fill("Owlbaer")
    console.field("Your own 1d12").fill("12")
    console.press("Report the kill", "I meant Owlbear")
    expect(console.field("Your own roll")).to_have_value("12")


def test_a_reshuffle_between_games_is_shown_on_its_table(console, page, barrow):
    barrow.patch("", {"house_rules": {"reshuffle": "between_games"}})
    barrow.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    barrow.post("/town-trips")
    console.open(barrow)
    expect(console.news).to_contain_text("Mountain Lions arrive")
    expect(console.button("Choose another newcomer")).to_be_visible()
    expect(page.get_by_role("row").filter(has_text="Mountain Lions")).to_contain_text("newly arrived")
    expect(page.get_by_role("row").filter(has_text="Wood Bison")).to_contain_text("pushed aside")
