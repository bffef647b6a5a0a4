import pytest

from biggerfish.play import writing
from tests.support.referee import GREENWOOD

WOLVES = {"creature": "Gray Wolves", "count": 3}
BARE = {
    "name": "Greenwood",
    "dice": "2d6",
    "entries": [{key: entry[key] for key in ("low", "name", "number")} for entry in GREENWOOD["entries"]],
}


def edit(referee, low, **fields):
    table = referee.get("/tables/greenwood")
    next(entry for entry in table["entries"] if entry["low"] == low).update(fields)
    return referee.put("/tables/greenwood", table)


def entry_of(referee, name):
    return next(entry for entry in referee.get("/tables/greenwood")["entries"] if entry["name"] == name)


def test_the_posts_example_comes_out_exactly(greenwood):
    before = greenwood.rows()
    kill = greenwood.post("/kills", WOLVES | {"roll": 4})

    assert greenwood.rows() == before | {
        5: "Mountain Elk",
        6: "Mountain Lions",
        9: "Wolverines",
        10: "Wood Bison",
    }
    assert (kill["outcome"], kill["die"], kill["roll"], kill["last_of_kind"]) == (
        "eliminated",
        "1d12",
        4,
        True,
    )
    assert kill["moves"] == [
        {"name": "Wolverines", "from": 10, "to": 9, "reason": "competitor"},
        {"name": "Mountain Elk", "from": 6, "to": 5, "reason": "prey"},
    ]
    assert kill["newcomer"] == {"name": "Mountain Lions", "low": 6, "source": "candidates"}
    assert len(kill["alternatives"]) == 2
    assert kill["summary"] == (
        "Those were the last Gray Wolves in Greenwood (4 on 1d12, under 5). "
        "With less competition, the Wolverines move from 10 to 9. "
        "With less to fear, the Mountain Elk move from 6 to 5. Mountain Lions arrive to fill the gap at 6."
    )
    table = greenwood.get("/tables/greenwood")
    assert (table["extinct"], table["candidates"], table["revision"]) == (["Gray Wolves"], [], kill["event"])


def test_a_roll_above_its_place_changes_nothing(greenwood):
    before = greenwood.get("/tables/greenwood")
    kill = greenwood.post("/kills", {"creature": "wolf", "roll": 6})
    assert kill["summary"] == "1 Gray Wolf slain. Greenwood has more Gray Wolves (6 on 1d12, over 5)."
    assert (kill["outcome"], greenwood.get("/tables/greenwood")) == ("unchanged", before)


def test_exactly_its_place_adds_each_measure_once(greenwood):
    taken = [greenwood.post("/kills", WOLVES | {"roll": 5})["defense"] for _ in range(4)]
    assert (sorted(taken[:3]), taken[3]) == (["hostile", "hunting", "reinforcements"], None)
    assert entry_of(greenwood, "Gray Wolves")["defenses"] == taken[:3]
    assert "hunting the party" in greenwood.post("/encounters", {"roll": 5})["summary"]


def test_prey_never_pick_hunting_but_the_referee_may_say_anything(greenwood):
    for defense in (None, None, None, "stampede"):
        greenwood.post("/kills", {"creature": "Elk", "roll": 6, "defense": defense})
    assert sorted(entry_of(greenwood, "Mountain Elk")["defenses"]) == [
        "hostile",
        "reinforcements",
        "stampede",
    ]


def test_a_protected_creature_turns_defensive_instead(greenwood):
    assert edit(greenwood, 5, protected=True)["entries"][3]["extinction_odds"] == 0
    assert greenwood.post("/kills", WOLVES | {"roll": 1})["outcome"] == "defensive"


def test_a_singular_creature_is_replaced_by_a_bigger_fish_with_no_roll(greenwood):
    before = greenwood.rows()
    kill = greenwood.post("/kills", {"creature": "Unicorn", "roll": 99})
    assert (kill["outcome"], kill["roll"], kill["moves"]) == ("eliminated", None, [])
    assert greenwood.rows() == before | {12: kill["newcomer"]["name"]}
    fish = entry_of(greenwood, kill["newcomer"]["name"])
    assert (fish["role"], fish["singular"], fish["number"]) == ("predator", True, "1")
    assert len(greenwood.get("/tables/greenwood")["candidates"]) == 1


@pytest.mark.parametrize(
    "name", ["grey wolf", "Wolf, Gray", "WOLVES", "Wolf 3", "Gray Wolf (2)", "Wólf #2", "Warg"]
)
def test_names_match_however_they_are_written(greenwood, name):
    edit(greenwood, 5, aliases=["Wargs"])
    assert greenwood.post("/kills", {"creature": name, "roll": 12})["creature"] == "Gray Wolves"


def test_a_near_name_is_only_suggested(greenwood):
    kill = greenwood.post("/kills", {"creature": "Gray Wolfs Pack", "roll": 1})
    assert (kill["outcome"], kill["roll"], kill["suggestions"][0]) == ("unlisted", None, "Gray Wolves")
    assert greenwood.rows()[5] == "Gray Wolves"


def test_one_fight_has_one_roll_for_each_species(greenwood):
    def outcome(creature, label):
        return greenwood.post("/kills", {"creature": creature, "encounter": label, "roll": 12})["outcome"]

    assert [outcome("Wolf 1", "a"), outcome("Wolf 2", "a")] == ["unchanged", "already_checked"]
    assert [outcome("Owlbear", "a"), outcome("Wolf 1", "b")] == ["unchanged", "unchanged"]


def test_the_rest_of_a_fight_does_not_kill_the_newcomer(greenwood):
    edit(greenwood, 5, aliases=["Warg"])
    fight = {"encounter": "ford", "roll": 1}
    greenwood.post("/kills", fight | {"creature": "Wolf 1", "replacement": {"name": "Red Wolves"}})
    for name in ("Wolf 2", "Warg", "Gray Wolves"):
        again = greenwood.post("/kills", fight | {"creature": name})
        assert (again["outcome"], again["creature"]) == ("already_checked", "Gray Wolves")
    assert greenwood.post("/kills", fight | {"creature": "Red Wolf", "roll": 12})["outcome"] == "unchanged"


def test_a_label_is_free_again_after_an_undo_or_twelve_hours(greenwood, monkeypatch):
    fight = WOLVES | {"encounter": "ford", "roll": 12}
    greenwood.post("/kills", fight)
    greenwood.post("/undo")
    assert greenwood.post("/kills", fight)["outcome"] == "unchanged"
    start = writing.now()
    for hours, outcome in ((11.9, "already_checked"), (12.1, "unchanged")):
        monkeypatch.setattr(writing, "now", lambda hours=hours: start + int(hours * 3_600_000))
        assert greenwood.post("/kills", fight)["outcome"] == outcome


def test_a_species_on_several_rows_loses_its_highest_first(greenwood):
    edit(greenwood, 8, name="Gray Wolf")
    first = greenwood.post("/kills", WOLVES | {"roll": 7})
    assert (first["outcome"], first["last_of_kind"], greenwood.rows()[5]) == (
        "eliminated",
        False,
        "Gray Wolves",
    )
    assert greenwood.get("/tables/greenwood")["extinct"] == []
    assert greenwood.post("/kills", WOLVES | {"roll": 1})["last_of_kind"]


def test_survivors_are_listed_from_rooms_that_use_the_table(greenwood):
    greenwood.post("/tables", BARE | {"id": "elsewhere"})
    rooms = [
        {"key": "1", "monsters": [{"name": "Wolf", "count": 2}, {"name": "Dire Wolves", "count": 9}]},
        {"key": "2", "monsters": [{"name": "Gray Wolves", "count": 5}], "table": "elsewhere"},
        {"key": "3", "monsters": [{"name": "Gray Wolves", "count": 4}]},
    ]
    greenwood.post("/dungeons", {"name": "Barrow", "table": "greenwood", "rooms": rooms})
    kill = greenwood.post("/kills", WOLVES | {"room": 3, "roll": 1})
    assert [(one["room"], one["count"]) for one in kill["survivors"]] == [("1", 2), ("3", 1)]
    assert "In rooms 1 and 3 of Barrow, 3 Gray Wolves live on." in kill["summary"]


def test_the_newcomer_inherits_the_niche(greenwood):
    wolves = entry_of(greenwood, "Gray Wolves")
    greenwood.post("/kills", WOLVES | {"roll": 1})
    lions = entry_of(greenwood, "Mountain Lions")
    assert (lions["preys_on"], lions["competes_with"]) == (wolves["preys_on"], wolves["competes_with"])
    assert entry_of(greenwood, "Wolverines")["competes_with"] == ["Mountain Lions", "Gray Foxes"]
    assert greenwood.get("/tables/greenwood")["warnings"] == []


def test_the_referee_may_bring_back_an_extinct_species(greenwood):
    greenwood.post("/kills", WOLVES | {"roll": 1})
    replacement = {"name": "Gray Wolves", "preys_on": []}
    kill = greenwood.post("/kills", {"creature": "Mountain Lion", "roll": 1, "replacement": replacement})
    assert kill["newcomer"]["source"] == "replacement"
    assert greenwood.get("/tables/greenwood")["extinct"] == ["Mountain Lions"]
    assert entry_of(greenwood, "Gray Wolves")["preys_on"] == []


def test_a_neighbour_sends_a_newcomer_and_keeps_it(referee):
    hills = [{"low": 1, "name": "Goats"}, {"low": 2, "name": "Coyotes", "number": "1d6"}]
    referee.post("/tables", {"name": "Hills", "dice": "1d2", "entries": hills})
    referee.post("/tables", BARE | {"neighbours": ["hills"]})
    kill = referee.post("/kills", WOLVES | {"table": "greenwood", "roll": 1})
    assert "Coyotes arrive from Hills" in kill["summary"]
    assert (kill["newcomer"]["source"], referee.rows("hills")[2]) == ("neighbours", "Coyotes")


def test_with_nobody_to_come_the_row_stays_vacant_until_an_arrival(referee):
    entries = [{"low": low, "name": name} for low, name in enumerate(["Zorbs", "Quux", "Blims", "Vrols"], 1)]
    referee.post("/tables", {"name": "Zed", "dice": "1d4", "entries": entries})
    kill = referee.post("/kills", {"creature": "Zorbs", "roll": 1})
    assert kill["outcome"] == "defensive"
    kill = referee.post("/kills", {"creature": "Blims", "roll": 1})
    assert (kill["newcomer"], kill["moves"][0]["name"]) == (None, "Vrols")
    assert "name a newcomer" in kill["summary"]
    assert "quiet where the Blims used to be" in referee.post("/encounters", {"roll": 4})["summary"]
    assert referee.put("/tables/zed", referee.get("/tables/zed"))["entries"][3]["niche"]["former"] == "Blims"
    referee.refused(422, "POST", "/arrivals", {"at": 1})

    referee.post("/arrivals", {"newcomer": {"name": "Snarks"}})
    snarks = referee.get("/tables/zed")["entries"][3]
    assert (snarks["name"], snarks["role"], snarks["competes_with"]) == ("Snarks", "predator", ["Vrols"])


def test_between_games_the_reshuffles_wait_for_town_in_order_of_death(greenwood):
    greenwood.patch("", {"house_rules": {"reshuffle": "between_games"}})
    greenwood.post("/dungeons", {"name": "Barrow"})
    before = greenwood.rows()
    for creature in ("Gray Foxes", "Gray Wolves"):
        assert greenwood.post("/kills", {"creature": creature, "roll": 1})["moves"] == []
    assert greenwood.rows() == before | {5: None, 8: None}

    (reshuffle,) = greenwood.post("/town-trips")["reshuffles"]
    assert [arrival["former"] for arrival in reshuffle["arrivals"]] == ["Gray Foxes", "Gray Wolves"]
    assert None not in greenwood.rows().values()
    assert greenwood.get("/tables/greenwood")["warnings"] == []


def test_between_games_a_request_or_a_replacement_reshuffles_now(greenwood):
    greenwood.patch("", {"house_rules": {"reshuffle": "between_games"}})
    greenwood.post("/kills", WOLVES | {"roll": 4})
    assert [move["name"] for move in greenwood.post("/arrivals")["moves"]] == ["Wolverines", "Mountain Elk"]
    kill = greenwood.post("/kills", {"creature": "Hogs", "roll": 1, "replacement": {"name": "Peccaries"}})
    assert kill["newcomer"]["name"] == "Peccaries"


def test_another_newcomer_can_be_chosen_without_an_extinction(greenwood):
    kill = greenwood.post("/kills", WOLVES | {"roll": 4})
    before, other = greenwood.rows(), kill["alternatives"][0]
    greenwood.post("/arrivals", {"instead_of": "Mountain Lions", "newcomer": {"name": other}})
    assert greenwood.rows() == before | {6: other}
    assert greenwood.get("/tables/greenwood")["extinct"] == ["Gray Wolves"]


def test_a_bare_table_survives_thirty_extinctions(referee):
    referee.post("/tables", BARE)
    seen, moved = set(referee.rows().values()), 0
    for turn in range(30):
        kill = referee.post("/kills", {"creature": referee.rows()[3 + turn * 4 % 9], "roll": 1})
        assert kill["newcomer"]["name"] not in seen
        seen.add(kill["newcomer"]["name"])
        moved += bool(kill["moves"])
    assert moved > 20


def test_the_table_may_be_left_out_only_when_it_is_clear(greenwood):
    greenwood.post("/tables", BARE | {"name": "Old Road"})
    assert "greenwood and old-road" in greenwood.refused(422, "POST", "/kills", WOLVES)["detail"]
    greenwood.patch("", {"current_table": "old-road"})
    assert greenwood.post("/kills", WOLVES)["table"] == "old-road"


def test_the_list_of_kills_leaves_out_undone_ones(greenwood):
    first, _, third = (greenwood.post("/kills", WOLVES | {"roll": 12}) for _ in range(3))
    greenwood.post("/undo", {"event": first["event"] + 1})
    assert greenwood.items("/kills", limit=1) == [first, third]


def test_an_encounter_counts_companions_and_can_meet_rivals(referee):
    entries = [
        {"low": 1, "name": "Gnoll Chief", "number": 1, "companions": [{"name": "Gnolls", "number": "1d1+3"}]},
        {"low": 2, "name": "NPC party"},
    ]
    referee.post("/tables", {"name": "Road", "dice": "1d2", "entries": entries})
    gnolls = referee.post("/encounters", {"roll": 1})
    assert gnolls["creatures"] == [{"name": "Gnoll Chief", "count": 1}, {"name": "Gnolls", "count": 4}]
    rivals = referee.post("/encounters", {"roll": 2})
    assert [met["event"] for met in referee.get(f"/rivals/{rivals['party']}")["meetings"]] == [
        rivals["event"]
    ]
    assert referee.post("/kills", {"creature": "Gnolls"})["outcome"] == "unlisted"


def test_a_candidate_is_used_up_when_the_referee_names_it_too(greenwood):
    greenwood.post("/kills", WOLVES | {"roll": 1, "replacement": {"name": "mountain lion"}})
    assert greenwood.get("/tables/greenwood")["candidates"] == []


def with_room(referee, *monsters):
    room = {"key": "1", "monsters": [{"name": name, "count": count} for count, name in monsters]}
    referee.post("/dungeons", {"name": "Barrow", "table": "greenwood", "rooms": [room]})


@pytest.mark.parametrize(
    ("reported", "left"),
    [
        ("Elder Goblin", ["Goblins", "Wolf"]),
        ("Goblin 2", ["Elder Goblin", "Wolf"]),
        ("Gray Wolves", ["Goblins", "Elder Goblin"]),
    ],
)
@pytest.mark.parametrize("listed", ["Elder Goblin", "Goblins", "Feral Hogs"])
def test_a_leader_and_his_followers_die_separately(greenwood, reported, left, listed):
    edit(greenwood, 4, name=listed)
    with_room(greenwood, (6, "Goblins"), (1, "Elder Goblin"), (2, "Wolf"))
    greenwood.post("/kills", {"creature": reported, "room": "1", "roll": 12})
    assert [group["name"] for group in greenwood.get("/dungeons/barrow/rooms/1")["monsters"]] == left


def test_the_survivors_of_an_extinct_species_are_not_its_successors(greenwood):
    edit(greenwood, 4, name="Goblins")
    with_room(greenwood, (3, "Goblins"))
    greenwood.post("/kills", {"creature": "Goblins", "roll": 1, "replacement": {"name": "Cave Goblins"}})
    kill = greenwood.post("/kills", {"creature": "Goblins", "room": "1", "roll": 1})
    assert (kill["outcome"], kill["count"]) == ("unlisted", 3)
    assert "Goblins had already died out" in kill["summary"]


def test_several_trolls_are_not_the_one_ancient_troll(greenwood):
    edit(greenwood, 12, name="Ancient Troll", number="1d4+1")
    with_room(greenwood, (3, "Trolls"))
    greenwood.patch("/dungeons/barrow", {"trips": 10})
    greenwood.post("/rival-checks", {"rolls": {"1": 85}})
    assert greenwood.post("/kills", {"creature": "Trolls", "room": "1"})["outcome"] == "unlisted"
    assert greenwood.post("/encounters", {"roll": 12})["creatures"] == [{"name": "Ancient Troll", "count": 1}]
    assert greenwood.post("/kills", {"creature": "Troll"})["outcome"] == "eliminated"


def test_both_rows_of_a_species_pass_on_its_niche_between_games(greenwood):
    edit(greenwood, 3, name="White-tailed Deer")
    greenwood.patch("", {"house_rules": {"reshuffle": "between_games"}})
    for _ in range(2):
        greenwood.post("/kills", {"creature": "Deer", "roll": 1})
    newcomers = {one["newcomer"]["name"] for one in greenwood.post("/arrivals")["arrivals"]}
    assert set(entry_of(greenwood, "Gray Wolves")["preys_on"]) == {*newcomers, "Mountain Elk", "Feral Hogs"}


def test_vacancies_filled_together_find_each_other(referee):
    entries = [{"low": 1, "name": "Rockfall"}, {"low": 2, "name": "Quorls", "role": "prey"}]
    entries.append({"low": 3, "name": "Vrens", "role": "predator", "preys_on": ["Quorls"]})
    referee.post("/tables", {"name": "Zed", "dice": "1d3", "entries": entries})
    for creature in ("Vrens", "Quorls"):
        referee.post("/kills", {"creature": creature, "roll": 1})
    candidates = [{"name": "Mips", "role": "prey"}, {"name": "Grols", "role": "predator"}]
    referee.put("/tables/zed", referee.get("/tables/zed") | {"candidates": candidates})
    referee.post("/arrivals")
    assert referee.get("/tables/zed")["entries"][2]["preys_on"] == ["Mips"]


def test_a_species_that_gains_a_row_is_the_same_creature_on_both(greenwood):
    greenwood.post("/kills", WOLVES | {"roll": 4, "replacement": {"name": "Mountain Elk"}})
    first, second = greenwood.get("/tables/greenwood")["entries"][3:5]
    assert (first["role"], first["preys_on"]) == (second["role"], second["preys_on"]) == ("prey", [])


def test_a_row_that_was_read_can_be_sent_as_a_replacement(greenwood):
    row = {
        field: value
        for field, value in entry_of(greenwood, "Owlbear").items()
        if field not in ("low", "high")
    }
    kill = greenwood.post("/kills", WOLVES | {"roll": 4, "replacement": row | {"name": "Hawkbear"}})
    assert kill["newcomer"]["name"] == "Hawkbear"


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Riesenratten", "3 Riesenratten "),
        ("Men, Bandits", "3 Bandits "),
        ("Brinehound", "3 Brinehounds "),
        ("Raven", "3 Ravens "),
    ],
)
def test_names_are_not_mangled_in_the_plural(greenwood, name, told):
    assert greenwood.post("/kills", {"creature": name, "count": 3})["summary"].startswith(told)


def test_a_named_monster_has_no_article(greenwood):
    edit(greenwood, 12, name="Smaug")
    assert greenwood.post("/kills", {"creature": "smaug"})["summary"].startswith("Smaug is dead")


def test_companions_that_have_died_out_are_not_met(referee):
    entries = [
        {"low": 1, "name": "Gnoll Chief", "number": "1", "companions": [{"name": "Gnolls", "number": "4"}]},
        {"low": 2, "name": "Gnolls", "number": "2d4"},
    ]
    referee.post("/tables", {"name": "Hills", "dice": "1d2", "entries": entries})
    chief, gnolls = {"name": "Gnoll Chief", "count": 1}, {"name": "Gnolls", "count": 4}
    assert referee.post("/encounters", {"roll": 1})["creatures"] == [chief, gnolls]
    assert referee.post("/kills", {"creature": "Gnolls", "roll": 1})["last_of_kind"]
    (row,) = (low for low, name in referee.rows("hills").items() if name == "Gnoll Chief")
    assert referee.post("/encounters", {"roll": row})["creatures"] == [chief]


def test_a_row_below_zero_is_written_with_to(referee):
    entries = [{"low": -2, "high": -1, "name": "Rats"}, {"low": 0, "high": 1, "name": "Bats"}]
    referee.post(
        "/tables", {"name": "Cellar", "dice": "1d4-3", "extinction_die": "1d4-3", "entries": entries}
    )
    assert "within their -2 to -1" in referee.post("/kills", {"creature": "Rats", "roll": -1})["summary"]


@pytest.mark.parametrize(
    ("in_the_room", "reported", "outcome"),
    [
        ("Polar Bears", "bears", "unlisted"),
        ("Black Bears", "bears", "eliminated"),
        ("Bears", "bears", "eliminated"),
        ("Rats", "bears", "eliminated"),
        ("Polar Bears", "Black Bear 2", "eliminated"),
    ],
)
def test_a_short_name_means_one_species_to_the_room_and_the_table(greenwood, in_the_room, reported, outcome):
    with_room(greenwood, (2, in_the_room))
    assert greenwood.post("/kills", {"creature": reported, "room": "1", "roll": 1})["outcome"] == outcome


def test_a_singular_creature_killed_away_from_its_room_does_not_live_on(greenwood):
    with_room(greenwood, (1, "Unicorn"))
    summary = greenwood.post("/kills", {"creature": "Unicorn"})["summary"]
    assert summary.endswith(
        "It is still listed in room 1 of Barrow: if that was the same one, take it out there."
    )
