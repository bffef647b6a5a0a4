from playwright.sync_api import expect

WOLVES = {"creature": "Gray Wolves", "roll": 4}


def entry(referee, name):
    return next(one for one in referee.get("/tables/greenwood")["entries"] if one["name"] == name)


def test_rows_the_food_web_and_neighbours_are_edited(console, greenwood):
    greenwood.post(
        "/tables", {"name": "Moor", "dice": "1d2", "entries": [{"low": 1, "high": 2, "name": "Hares"}]}
    )
    console.open(greenwood, "tables/greenwood/edit")
    console.press("Move Wild Turkey up", "Add a neighbour", "Habits of Gray Foxes", "Add prey")
    console.field("Eats, 2").fill("Feral Hogs")
    console.press("Move up")
    console.field("Protected").check()
    console.press("Done")
    expect(console.row(8)).to_contain_text("dies out 0% · eats Feral Hogs and Wild Turkey")
    console.press("Save the table")
    expect(console.names.first).to_have_text("Wild Turkey")
    assert entry(greenwood, "Gray Foxes")["preys_on"] == ["Feral Hogs", "Wild Turkey"]
    assert greenwood.get("/tables/greenwood")["neighbours"] == ["moor"]


def test_a_refusal_points_at_the_field(console, page, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    number = console.row(7).get_by_label("Number")
    number.fill("lots")
    console.press("Save the table")
    expect(page.get_by_role("alert")).to_contain_text("Number: ")
    expect(number).to_be_focused()


def test_an_edit_that_collides_with_a_kill_keeps_both(console, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.field("Name").fill("The Old Greenwood")
    console.row(6).get_by_label("Number").fill("3d6")
    greenwood.post("/kills", WOLVES)
    console.press("Save the table")
    expect(console.dialog).to_contain_text("the last Gray Wolf")
    console.press("Keep both")
    expect(console.heading).to_have_text("The Old Greenwood")
    elk = entry(greenwood, "Mountain Elk")
    assert (elk["low"], elk["number"]) == (5, "3d6")
    assert greenwood.get("/tables/greenwood")["extinct"] == ["Gray Wolves"]


def test_an_edit_to_a_creature_that_has_since_died_out_is_not_lost(console, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.row(5).get_by_label("Number").fill("4d6")
    greenwood.post("/kills", WOLVES)
    console.press("Save the table")
    expect(console.dialog).to_contain_text("Saving yours overwrites")
    expect(console.button("Keep both")).to_have_count(0)
    console.press("Go on editing")
    expect(console.row(5).get_by_label("Number")).to_have_value("4d6")
    assert greenwood.rows()[6] == "Mountain Lions"

    console.press("Save the table", "Save mine over it")
    expect(console.heading).to_have_text("Greenwood")
    assert entry(greenwood, "Gray Wolves")["number"] == "4d6"


def test_a_rooms_edit_only_asks_when_the_same_field_was_changed(console, barrow):
    den = "/dungeons/barrow/rooms/2"
    console.open(barrow, "dungeons")
    console.tile(2).click()
    console.press("Edit room 2")
    console.field("Notes").fill("It smells of wet dog.")
    barrow.post("/clearings", {"rooms": ["2"]})
    console.press("Save")
    expect(console.room(2)).to_contain_text("wet dog")
    assert barrow.get(den)["monsters"] == []

    console.press("Edit room 2")
    console.field("Name").fill("Kennel")
    barrow.patch(den, {"name": "Lair"})
    console.press("Save", "Save mine over it")
    expect(console.room(2)).to_contain_text("Kennel")


def test_a_rival_party_is_added_and_edited(console, page, referee):
    console.open(referee, "rivals")
    console.press("Add a party")
    console.field("Name").fill("The Red Hand")
    console.press("Muster them", "Edit The Red Hand", "Add to the haul")
    console.field("Haul, 1").fill("an amber crown")
    console.field("Attitude").select_option("Murderous")
    console.press("Save")
    card = page.get_by_role("article").filter(has_text="The Red Hand")
    expect(card).to_contain_text("an amber crown")
    expect(card).to_contain_text("murderous")
    expect(card).to_contain_text(referee.get("/rivals/the-red-hand")["members"][0]["name"])


def test_a_deleted_table_can_be_had_back_at_once(console, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.press("Delete", "Delete it")
    expect(console.heading).to_have_text("Your first table")
    console.press("Undo event 2", "Undo it")
    expect(console.notice).to_contain_text("Undid event 2")
    assert greenwood.rows()[5] == "Gray Wolves"


def test_a_gap_in_the_rows_is_pointed_out_until_it_is_filled(console, page, greenwood):
    console.open(greenwood, "tables/greenwood/edit")
    console.press("Remove Unicorn")
    expect(page.locator(".cautions")).to_contain_text("12")
    console.press("Add a row")
    console.row(12).get_by_label("Creature").fill("Green Dragon")
    page.keyboard.press("Enter")
    expect(console.names.last).to_have_text("Green Dragon")
    assert entry(greenwood, "Green Dragon")["role"] == "predator"
