import pytest
from playwright.sync_api import expect

from tests.browser.foundry.tabletop import ELK, WOLF

BARROW = {"name": "Barrow", "table": "greenwood", "rooms": [{"key": "1"}, {"key": "2"}]}


def kills(campaign):
    return [(kill["creature"], kill["count"]) for kill in campaign.items("/kills")]


@pytest.mark.parametrize("version", [12, 13, 14])
def test_the_posts_example_from_end_of_combat_to_rewritten_table_and_back(join, campaign, version):
    gm = join(version=version)
    gm.link()
    gm.will_roll(4)
    gm.fight(dead=["Wolf", "Wolf", "Wolf", "Brannoc"], living=["Black Bear"])
    gm.end_combat()
    expect(gm.dialog.locator(".slain")).to_have_text(["Gray Wolves"])
    gm.press("Report")

    card = gm.card("Those were the last Gray Wolves")
    gm.wait_for_row(6, "Mountain Lions")
    assert [gm.rows()[low] for low in range(5, 11)] == [
        f"@UUID[{ELK}]{{Mountain Elk}}", "Mountain Lions", "Black Bears",
        "Gray Foxes", "Wolverines", "Wood Bison",
    ]  # fmt: skip
    assert gm.results()[5]["img"] == "elk.webp"
    assert kills(campaign) == [("Gray Wolves", 3)]

    gm.press("Undo", card)
    gm.wait_for_row(5, f"@UUID[{WOLF}]{{Gray Wolves}}")
    expect(gm.cards.filter(has_text="Undone").get_by_role("button")).to_have_count(0)
    assert kills(campaign) == []


def test_the_dead_count_once_even_if_cleared_away_and_the_revived_not_at_all(gm, campaign):
    gm.fight(dead=["Wolf", "Wolf", "Black Bear", "Mountain Elk"])
    gm.run("""async () => {
        const [wolf, , , elk] = fake.collections.Combatant.contents;
        await wolf.delete();
        await elk.update({ defeated: false });
        await fake.collections.ActiveEffect.contents.at(-1).delete();
    }""")
    gm.end_combat()
    gm.press("Report")
    expect(gm.cards.filter(has_text="Event")).to_have_count(2)
    assert kills(campaign) == [("Gray Wolves", 2), ("Black Bears", 1)]
    assert len({kill["encounter"] for kill in campaign.items("/kills")}) == 1


@pytest.mark.parametrize(("bea_has_a_token", "asked"), [(True, "bea"), (False, "ann")])
def test_with_two_gms_one_is_asked_and_players_see_nothing(join, campaign, bea_has_a_token, asked):
    tokens = {"ann": campaign.token, "bea": campaign.token if bea_has_a_token else ""}
    seats = {user: join(user, tokens=tokens) for user in ("ann", "bea", "player")}
    seats["ann"].link()
    seats[asked].will_roll(4)
    seats["bea"].fight(dead=["Wolf"])
    seats["bea"].end_combat()
    seats[asked].press("Report")
    for seat in seats.values():
        seat.wait_for_row(6, "Mountain Lions")
        expect(seat.dialog).to_have_count(0)
        assert seat.run("game.tables.get('woods').results.length") == 11
    assert kills(campaign) == [("Gray Wolves", 1)]
    expect(seats["player"].page.locator("#chat li")).to_have_count(0)
    assert campaign.token not in seats["player"].run("sessionStorage.world")


def test_a_card_forged_by_a_player_has_dead_buttons(join, campaign):
    gm, player = join(), join("player")
    gm.page.route("**/kills", lambda route: route.abort())
    gm.macro("kill('Wolf')")
    player.wait_for("game.messages.contents[0]?.content.includes('could not be reached')")
    gm.page.unroute("**/kills")
    player.run("(({ content, flags }) => ChatMessage.create({ content, flags }))(game.messages.contents[0])")
    expect(gm.cards).to_have_count(2)
    gm.press("Try again", gm.cards.last)
    gm.macro("encounter()")
    gm.card("Event")
    assert kills(campaign) == []


def test_a_kill_waits_out_the_service_and_a_reload(gm, campaign):
    gm.page.route(f"{campaign.service}/**", lambda route: route.abort())
    gm.slay("Wolf", "Wolf")
    gm.card("could not be reached")
    gm.page.unroute(f"{campaign.service}/**")
    gm.page.reload()
    gm.press("Try again")
    gm.card("Event")
    assert kills(campaign) == [("Gray Wolves", 2)]


def test_a_kill_whose_answer_was_lost_is_not_doubled_or_rolled_again(gm, campaign):
    gm.page.route("**/kills", lambda route: (route.fetch(), route.abort()))
    gm.will_roll(4, 12)
    gm.slay("Wolf")
    gm.card("could not be reached")
    assert kills(campaign) == [("Gray Wolves", 1)]
    gm.page.unroute("**/kills")
    gm.press("Try again")
    gm.card("4 on 1d12")
    assert kills(campaign) == [("Gray Wolves", 1)]


def test_a_closed_dialog_and_a_mistyped_room_lose_nothing(gm, campaign):
    campaign.post("/dungeons", BARROW)
    campaign.post("/visits", {"room": "2"})
    gm.fight(dead=["Wolf"])
    gm.end_combat()
    gm.dialog.get_by_role("checkbox").press("Escape")
    gm.press("Report…", gm.card("Not reported"))
    room = gm.dialog.get_by_role("textbox", name="Room")
    expect(room).to_have_value("2")
    room.fill("99")
    gm.press("Report")
    gm.press("Change…")
    room.fill("1")
    gm.press("Report")
    gm.card("Event")
    assert [(kill["dungeon"], kill["room"]) for kill in campaign.items("/kills")] == [("barrow", "1")]


def test_tokens_reported_during_a_combat_are_not_offered_again_at_its_end(gm, campaign):
    gm.fight(dead=["Wolf", "Wolf", "Wolf"])
    gm.run("""canvas.tokens.controlled = fake.collections.Combatant.contents.slice(0, 2).map((combatant) =>
        ({ document: { id: `token-${combatant.id}`, actorId: combatant.actorId, combatant } }))""")
    gm.macro("killSelected()")
    gm.press("Report")
    gm.card("Event")
    gm.end_combat()
    gm.press("Report")
    gm.card("already had its one roll")
    assert kills(campaign) == [("Gray Wolves", 2), ("Gray Wolves", 1)]


def test_count_it_as_saves_the_alias_and_makes_the_roll(gm, campaign):
    gm.will_roll(12)
    gm.slay("Warg", "Warg")
    gm.press("Count it as…")
    gm.dialog.get_by_role("combobox").select_option("Gray Wolves")
    gm.press("Count it")
    gm.card("12 on 1d12")
    assert kills(campaign) == [("Gray Wolves", 2)]
    assert campaign.get("/tables/greenwood")["entries"][3]["aliases"] == ["Warg"]


def test_another_newcomer_takes_the_row_with_a_link_to_its_actor(gm):
    gm.link()
    gm.macro("kill('Wolf', {roll: 4})")
    gm.press("Choose another newcomer")
    expect(gm.dialog.get_by_role("radio")).to_have_count(2)
    gm.dialog.get_by_role("textbox").fill("Lynx")
    gm.press("Move in")
    gm.wait_for_row(6, "Lynx")
    assert gm.rows()[6].startswith("@UUID[Actor.lynx]")


def test_hostile_names_stay_text(gm, campaign):
    name = '"><img src=x onerror=alert(1)> [[1d6]] @UUID[Macro.x]{run}'
    gm.run("name => fake.create('Actor', { name })", name)
    gm.fight(dead=[name])
    gm.end_combat()
    expect(gm.dialog.locator(".slain")).to_have_text(name)
    gm.press("Report")
    gm.press("Count it as…")
    expect(gm.dialog).to_contain_text(name)
    assert gm.cards.locator("strong").inner_text().replace("\u2060", "") == f"Kill: 1 × {name}"
    expect(gm.page.locator("img")).to_have_count(0)
    expect(gm.page.locator("#chat li")).to_have_attribute("data-enriched", "")
    assert kills(campaign) == [(name, 1)]
