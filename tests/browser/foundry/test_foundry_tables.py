import pytest
from playwright.sync_api import expect

from tests.browser.foundry.tabletop import ELK

WOLVES_DIE_OUT = {"creature": "Gray Wolves", "roll": 4}


def test_one_click_links_a_new_table_and_names_its_bare_links(gm, campaign):
    campaign.delete("/tables/greenwood")
    before = gm.rows()
    gm.right_click("RollTable", "woods", "Link to Bigger Fish")
    gm.card("Linked: Greenwood")
    elk = campaign.get("/tables/greenwood")["entries"][4]
    assert (elk["name"], elk["number"], elk["link"]) == ("Mountain Elk", "1d6", ELK)
    assert gm.rows() == before


def test_an_empty_table_takes_the_rows_of_its_namesake(gm, campaign):
    gm.run("game.tables.get('woods').update({ formula: '', results: [] })")
    gm.right_click("RollTable", "woods", "Link to Bigger Fish")
    gm.press("Bigger Fish's")
    gm.wait_for("game.tables.get('woods').formula === '2d6'")
    assert gm.rows()[5] == "Gray Wolves"
    assert len(gm.rows()) == len(campaign.rows())


def test_an_extinction_reported_elsewhere_reaches_the_table(page, join, campaign):
    page.clock.install()
    gm = join()
    gm.link()
    campaign.post("/kills", WOLVES_DIE_OUT)
    page.clock.fast_forward(20_000)
    gm.wait_for_row(6, "Mountain Lions")
    assert gm.rows()[9] == "Wolverines"


@pytest.mark.parametrize(
    ("winner", "at_5", "at_8"),
    [("Foundry's", "Gray Wolves", "Badgers"), ("Bigger Fish's", "Mountain Elk", "Gray Foxes")],
)
def test_when_both_sides_changed_the_gm_says_which_wins(gm, campaign, winner, at_5, at_8):
    gm.link()
    gm.edit_row(8, "1d4 Badgers")
    campaign.post("/kills", WOLVES_DIE_OUT)
    gm.page.reload()
    expect(gm.dialog).to_contain_text("edited in Foundry, and has also changed in Bigger Fish")
    gm.press("Decide later")
    assert gm.rows()[8] == "1d4 Badgers"

    gm.right_click("RollTable", "woods", "Sync with Bigger Fish")
    gm.press(winner)
    expect(gm.cards).to_have_count(2 if winner == "Foundry's" else 1)
    gm.wait_for_row(8, at_8)
    assert at_5 in gm.rows()[5]
    assert (campaign.rows()[5], campaign.rows()[8]) == (at_5, at_8)


def test_an_edit_is_offered_before_a_kill_so_that_both_survive(gm):
    gm.link()
    gm.edit_row(8, "1d4 Badgers")
    gm.will_roll(4)
    gm.slay("Wolf")
    gm.press("Foundry's")
    gm.wait_for_row(6, "Mountain Lions")
    assert gm.rows()[8] == "Badgers"


def test_a_scene_names_its_table(gm, campaign):
    campaign.post(
        "/tables", {"name": "Fen", "dice": "1d4", "entries": [{"low": 1, "high": 4, "name": "Frogs"}]}
    )
    gm.right_click("Scene", "glade", "Bigger Fish: table and dungeon")
    gm.dialog.locator("[name=table]").select_option("Fen")
    gm.press("Save")
    gm.wait_for("canvas.scene.flags.biggerfish")
    gm.will_roll(3)
    gm.macro("encounter()")
    gm.card("Frog")
    expect(gm.page.locator("#chat")).to_contain_text("Encounter: Fen: 1d4")
    assert campaign.items("/events")[-1]["data"]["roll"] == 3
