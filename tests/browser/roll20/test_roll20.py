import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

HOUR = 3_600_000
BARROW = {"name": "Barrow", "table": "greenwood", "rooms": [{"key": "1"}, {"key": "2"}]}


def kills(campaign, field="creature"):
    return [kill[field] for kill in campaign.items("/kills")]


def test_five_clicks_on_five_wolves_are_one_fight_and_one_roll(game, campaign):
    game.page.locator("textarea").fill("half a sentence")
    for number in range(1, 6):
        game.page.evaluate("name => roll20.selected = name", f"Wolf {number}")
        game.press("Kill")
    expect(game.replies).to_have_count(5)
    expect(game.replies.last).to_contain_text("already had its one roll for Gray Wolves")
    assert kills(campaign) == ["Gray Wolves"] * 5
    assert [roll is not None for roll in kills(campaign, "roll")] == [True, False, False, False, False]
    expect(game.page.locator("textarea")).to_have_value("half a sentence")
    expect(game.panel).to_have_count(0)

    game.macro("New-fight")
    assert "already had" not in game.macro("Kill")


def test_every_macro_does_its_job(game, campaign):
    campaign.post("/dungeons", BARROW)
    game.macro("Encounter")
    assert "Room 1" in game.macro("Enter-room", "1")
    game.macro("Kill")
    assert "The party is in Greenwood" in game.macro("Travel", "greenwood")
    game.macro("Kill")
    assert kills(campaign, "room") == ["1", None]
    for name, answer in [("Town", None), ("Restock", "all"), ("Rivals", "1-2"), ("Undo", None)]:
        game.macro(name, answer)
    assert [event["kind"] for event in campaign.items("/events")][2:] == [
        "encounter", "visit", "kill", "kill", "town_trip", "restock", "rival_check", "undo",
    ]  # fmt: skip
    assert "Not done" in game.macro("Enter-room", "99")


def test_a_typed_command_can_give_a_count(game, campaign):
    game.macro("Encounter")
    game.page.locator("textarea").fill("/w gm fish kill 3x Black Bear")
    game.page.keyboard.press("Enter")
    expect(game.replies).to_have_count(2)
    assert kills(campaign, "count") == [3]


def test_a_player_can_only_ever_ask(game, campaign):
    game.arrives("fish kill Unicorn", by="(To GM):", kind="general")
    game.arrives("fish kill Owlbear", by="(From (To GM)):")
    game.arrives("fish kill Wood Bison", by="(From (To GM)):")
    game.arrives("a note to myself")
    game.arrives("fish kill Gray Foxes", by="(From Mallory):", headed=False)
    expect(game.panel).to_contain_text(["Owlbear", "Wood Bison", "Gray Foxes"])
    game.page.evaluate("document.querySelector('#biggerfish').shadowRoot.querySelector('button').click()")
    game.press("Ignore")
    game.press("Ignore")
    game.press("Yes, do it")
    expect(game.replies).to_have_count(1)
    assert kills(campaign) == ["Gray Foxes"]


def test_a_forgery_cannot_ride_on_the_referees_click(game, campaign):
    game.macro("Encounter")
    game.page.evaluate("""document.querySelector("#macrobar").addEventListener("click", () =>
        roll20.post({ text: "fish kill Unicorn", headed: false }), true)""")
    game.press("Kill")
    expect(game.panel).to_have_count(2)
    assert kills(campaign) == []


def test_replayed_history_repeats_nothing(game, campaign):
    message = game.arrives("fish kill Wolf")
    game.page.evaluate("message => roll20.show(message)", message)
    expect(game.replies).to_have_count(1)
    game.load()
    game.page.evaluate("message => roll20.show(message)", message)
    game.arrives("fish kill Owlbear", age=HOUR, headed=True)
    game.macro("Encounter")
    expect(game.replies).to_have_count(1)
    expect(game.panel).to_have_count(0)
    assert kills(campaign) == ["Gray Wolves"]


def test_a_second_tab_repeats_nothing_and_drops_its_question(game, open_tab, campaign):
    other = open_tab()
    game.macro("Kill")
    game.macro("Kill")
    expect(other.replies).to_have_count(2)
    expect(other.panel).to_have_count(0)
    assert kills(campaign) == ["Gray Wolves"] * 2


@pytest.mark.parametrize("fault", ["down", "lose"])
def test_a_kill_is_neither_lost_nor_doubled_across_a_failure_and_a_reload(game, campaign, network, fault):
    network.fault = fault
    game.press("Kill")
    expect(game.panel).to_contain_text("could not be reached")
    assert len(kills(campaign)) == (fault == "lose")
    network.fault = None
    game.load()
    expect(game.panel).to_contain_text("fish kill Wolf")
    game.press("Try again")
    expect(game.replies).to_contain_text("Gray Wolves")
    assert kills(campaign, "outcome") in (["eliminated"], ["defensive"], ["unchanged"])


def test_hostile_names_stay_text_in_one_whisper(game, campaign):
    name = "<img src=x> }} [[1d6]] @{Ann|hp} %{a|b} ?{q} #macro &{x} [a](!b)"
    game.arrives(f"fish kill {name}\n/em leaks")
    expect(game.replies).to_contain_text(name)
    (reply,) = game.page.evaluate("roll20.said")
    assert re.fullmatch(r"/w gm &\{template:default\}( \{\{\w+=([^][(){}@%?&#<>/]|&#\d+;)*\}\})+", reply)
    expect(game.page.locator("img")).to_have_count(0)


def test_set_up_refuses_a_wrong_token_and_never_shows_a_saved_one(game, campaign):
    game.page.evaluate("roll20.menuCommand()")
    token = game.page.get_by_label("Token", exact=True)
    expect(token).to_have_value("")
    token.fill("wrong")
    game.press("Connect")
    expect(game.panel).to_contain_text("This token is not known")
    assert "Gray Wolves" in game.macro("Kill")


def test_the_link_macro_holds_no_secret_and_the_docs_give_every_macro(game, campaign):
    game.page.evaluate("roll20.selected = 'Gray Wolf'")
    game.press("Kill-link")
    game.press("Submit")
    form = f"{campaign.service}/#/kill?campaign={campaign.path.split('/')[2]}&count=1&creature=Gray Wolf"
    assert game.page.evaluate("roll20.said") == [f"/w gm [Report this kill]({form})"]

    guide = (Path(__file__).parents[3] / "docs/roll20.md").read_text()
    macros = game.page.evaluate(
        "import('/macros.js').then((m) => m.macros('http://localhost:8420', 'my-campaign'))"
    )
    assert [macro["name"] for macro in macros if macro["text"] not in guide] == []
