from playwright.sync_api import expect

from tests.support.server import until


def ask(console, page, action):
    asked = len(console.asked)
    action()
    until(lambda: page.evaluate("1") and len(console.asked) > asked)


def test_an_edited_table_outlasts_a_link_back_and_a_reload_that_are_thought_better_of(
    console, page, greenwood
):
    console.open(greenwood, "tables/greenwood/edit")
    console.field("Name").fill("The Old Greenwood")
    address, console.leaves = page.url, False
    for stray in ("location.hash = '#/campaigns'", "history.back()", "setTimeout(() => location.reload())"):
        ask(console, page, lambda stray=stray: page.evaluate(stray))
        expect(page).to_have_url(address)
        expect(console.field("Name")).to_have_value("The Old Greenwood")
    console.press("Save the table")
    expect(console.heading).to_have_text("The Old Greenwood")
    assert console.asked == ["confirm", "confirm", "beforeunload"]


def test_moving_a_row_is_an_edit_that_can_be_given_up(console, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.press("Move Wild Turkey up")
    console.follow("Cancel")
    expect(console.names.first).to_have_text("White-tailed Deer")
    assert console.asked == ["confirm"]


def test_an_untouched_table_is_left_without_a_question(console, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.follow("Cancel")
    expect(console.heading).to_have_text("Greenwood")
    assert console.asked == []


def test_escape_asks_before_it_closes_an_edited_room(console, page, barrow):
    console.open(barrow, "dungeons/barrow")
    console.press("Add a room")
    console.field("Room number").fill("4")
    console.leaves = False
    ask(console, page, lambda: page.keyboard.press("Escape"))
    expect(console.field("Room number")).to_have_value("4")
    console.press("Cancel")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert console.asked == ["confirm"]


def test_a_declined_link_leaves_the_history_as_it_was(console, page, greenwood):
    console.open(greenwood, "tables/greenwood")
    console.follow("Edit")
    console.field("Name").fill("The Old Greenwood")
    console.leaves = False
    ask(console, page, lambda: console.follow("Journal"))
    console.leaves = True
    page.evaluate("history.back()")
    expect(console.heading).to_have_text("Greenwood")


def test_a_paste_under_review_is_asked_about_only_on_leaving_the_page(console, page, greenwood):
    console.open(greenwood, "new-table")
    console.press("Use an example", "Read it", "Back", "Read it")
    expect(console.heading).to_have_text("Is this right?")
    console.leaves = False
    ask(console, page, lambda: page.evaluate("history.back()"))
    console.press("Save the table")
    expect(console.heading).to_have_text("Greenwood")
    assert console.asked == ["confirm"]
