import re

from playwright.sync_api import expect


def enter(console, room, roll=""):
    console.field("The party enters room").fill(room)
    console.field("Your own roll").fill(str(roll))
    console.page.keyboard.press("Enter")
    expect(console.news).to_contain_text(f"Into room {room}")
    expect(console.field("The party enters room")).to_be_empty()


def test_a_trip_a_visit_and_a_fight(console, page, barrow):
    console.open(barrow, "dungeons")
    console.press("Return to town")
    expect(console.tile(1)).to_have_accessible_name("Room 1, Porch, cleared, restock roll due")
    expect(page.get_by_role("row", name="No change")).to_contain_text("78%")

    enter(console, "1", roll=1)
    expect(console.room(1)).to_contain_text(barrow.get("/dungeons/barrow/rooms/1")["monsters"][0]["name"])
    expect(console.tile(1)).to_have_accessible_name("Room 1, Porch, occupied, the party is here")

    enter(console, "2", roll=80)
    expect(console.news).to_contain_text("80 + 2 = 82")
    console.room(2).get_by_role("button", name="Kill Gray Wolves").click()
    console.press("Report the kill")
    expect(console.news).to_contain_text("takes 40 sp")
    expect(console.tile(2)).to_have_accessible_name("Room 2, Den, cleared, the party is here")


def test_looking_into_a_room_is_not_entering_it(console, barrow):
    console.open(barrow, "dungeons")
    console.tile(3).click()
    expect(console.room(3)).to_contain_text("4 Ghouls")
    assert barrow.items("/events", kind="visit") == []
    console.press("Mark it cleared")
    expect(console.tile(3)).to_have_accessible_name("Room 3, Crypt, cleared")


def test_rolling_every_room_is_explained_and_previewed_first(console, barrow):
    barrow.patch("/dungeons/barrow", {"trips": 60})
    console.open(barrow, "dungeons")
    console.press("Roll every room at once")
    expect(console.dialog).to_contain_text("They add up")
    console.field("Roll").select_option("Rival checks, for unexplored rooms")
    console.press("Preview")
    expect(console.dialog).to_contain_text("What 2 rooms would hold")
    previewed = console.dialog.locator("li p").all_text_contents()
    assert barrow.items("/events", kind="rival_check") == []

    console.press("Keep these results")
    expect(console.news).to_contain_text(previewed[0])
    [batch] = barrow.items("/events", kind="rival_check")
    assert [result["summary"] for result in batch["data"]["results"]] == previewed


def test_the_prep_sheet_tells_what_is_coming_and_prints_without_controls(console, page, barrow):
    barrow.patch("/dungeons/barrow", {"trips": 60})
    den, crypt = (check["summary"] for check in barrow.get("/dungeons/barrow/prep")["rival_checks"])
    console.open(barrow, "dungeons/barrow/prep")
    expect(page.get_by_text(den)).to_be_visible()
    console.field("Level").select_option("Level 2")
    expect(page.get_by_text(den)).to_be_hidden()
    page.emulate_media(media="print")
    expect(page.get_by_text(crypt)).to_be_visible()
    expect(page.locator("a:visible, button:visible, select:visible")).to_have_count(0)


def test_a_key_is_imported_and_added_to(console, page, referee):
    console.open(referee, "dungeons")
    console.press("Use an example", "Read it")
    expect(page.get_by_role("row", name="Kennel")).to_contain_text(re.compile("2 wolves", re.IGNORECASE))
    console.press("Save the dungeon", "Add a room")
    console.field("Room number").fill("5")
    console.press("Add it")
    expect(console.dialog.get_by_role("alert")).to_contain_text("already a room 5")
    console.field("Room number").fill("5a")
    console.press("Add monsters")
    console.field("Monster").fill("Bats")
    console.field("Number").fill("2d4")
    console.press("Add it")
    console.tile("5a").click()
    expect(console.room("5a")).to_contain_text(re.compile("[2-8] Bats"))


def test_a_printed_dungeon_is_caught_up_with(console, page, greenwood):
    console.open(greenwood, "dungeons")
    console.field("Dungeon’s name").fill("Stonehell")
    console.press("Start delving", "Catch up with past play")
    console.field("Rooms already cleared").fill("1-3, 2:7")
    console.field("Trips to town so far").fill("4")
    console.press("Catch up")
    expect(page.get_by_text("4 trips to town · rival checks at +8")).to_be_visible()
    expect(console.tile("2:7")).to_have_accessible_name("Room 2:7, cleared, restock roll due")
    enter(console, "40")
    expect(console.room(40)).to_contain_text("whatever your book says")


def test_more_than_a_thousand_rooms_are_all_shown_and_can_be_searched(console, page, referee):
    rooms = [{"key": key, "level": 1 + key // 200} for key in range(1100)]
    rooms[1050]["monsters"] = [{"name": "Gelatinous Cube"}]
    referee.post("/dungeons", {"name": "Deep", "rooms": rooms})
    console.open(referee, "dungeons")
    tiles = page.locator("button.tile")
    expect(tiles).to_have_count(1100)
    expect(page.locator("button.tile[tabindex='0']")).to_have_count(6)
    console.field("Find").fill("cube")
    expect(tiles).to_have_text(["1050"])


def test_a_party_that_camps_meets_wanderers_and_can_have_the_room_restocked(console, barrow):
    console.open(barrow, "dungeons")
    enter(console, "1")
    console.press("Wandering monster")
    expect(console.news.get_by_role("heading")).to_have_text("Encounter")
    console.press("Restock it now")
    expect(console.news).to_contain_text("restock roll")


def test_a_level_is_given_a_table_and_a_room_and_the_dungeon_are_deleted(console, page, barrow):
    console.open(barrow, "dungeons")
    console.press("Edit", "Add a level", "Save")
    expect(console.notice).to_contain_text("Edited the dungeon")
    assert barrow.get("/dungeons/barrow")["tables_by_level"] == {"2": "greenwood"}
    console.press("Dismiss")
    console.tile(3).click()
    console.press("Edit room 3", "Delete", "Delete it")
    expect(page.locator("button.tile")).to_have_text(["1", "2"])
    console.press("Edit", "Delete", "Delete it")
    expect(console.heading).to_have_text("Greenwood")
    assert barrow.items("/dungeons") == []


def test_a_wandering_monsters_death_becomes_the_news(console, barrow):
    barrow.post("/encounters", {"roll": 5})
    console.open(barrow, "dungeons")
    console.press("Killed the Gray Wolves")
    console.field("Your own roll").fill("4")
    console.press("Report the kill")
    expect(console.news).to_contain_text("Wiped out")


def test_a_key_with_no_table_of_its_own_takes_the_campaigns(console, greenwood):
    console.open(greenwood, "new-dungeon")
    console.press("Use an example", "Read it", "Save the dungeon")
    expect(console.heading).to_have_text("The Goblin Hole")
    assert greenwood.get("/dungeons/the-goblin-hole")["table"] == "greenwood"


def test_unguarded_treasure_can_be_taken(console, barrow):
    barrow.patch("/dungeons/barrow/rooms/1", {"treasure": [{"description": "a bell"}]})
    barrow.post("/visits", {"room": "1"})
    console.open(barrow, "dungeons")
    console.press("Take the treasure")
    expect(console.news).to_contain_text("They took a bell")
