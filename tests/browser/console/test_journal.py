from playwright.sync_api import expect


def test_an_undo_puts_the_table_back(console, greenwood):
    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    console.open(greenwood)
    console.press("Undo event 2", "Undo it")
    expect(console.news).to_contain_text("Taken back")
    expect(console.names.nth(3)).to_have_text("Gray Wolves")


def test_the_journal_says_why_an_event_cannot_be_undone(console, page, greenwood):
    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    greenwood.post("/kills", {"creature": "Owlbear", "roll": 1})
    console.open(greenwood, "journal")
    console.press("Undo event 2")
    expect(console.dialog).to_contain_text("event 3 (kill) builds on it")
    console.press("Close", "Undo event 3", "Undo it", "Undo event 2", "Undo it")
    expect(page.locator(".journal .tag")).to_have_text(["undone", "undone"])
    assert greenwood.rows()[5] == "Gray Wolves"


def test_the_journal_goes_back_a_page_at_a_time_and_filters(console, page, greenwood):
    greenwood.post("/kills", {"creature": "Owlbear", "roll": 12})
    for _ in range(50):
        greenwood.post("/encounters")
    console.open(greenwood, "journal")
    numbers = page.locator(".journal .number")
    expect(numbers).to_have_count(50)
    console.press("Show older")
    expect(numbers).to_have_text([str(event) for event in range(52, 0, -1)])
    console.field("Show").select_option("Kill")
    expect(numbers).to_have_text(["2"])
