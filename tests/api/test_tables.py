import pytest

from tests.support.referee import GREENWOOD

PASTED = "| 2d6 | Encounter |\n|---|---|\n" + "".join(
    f"| {entry['low']} | {entry['number']} {entry['name']} |\n" for entry in GREENWOOD["entries"]
)


def test_each_row_shows_its_odds(greenwood):
    entries = greenwood.get("/tables/greenwood")["entries"]
    assert [entry["odds"] for entry in entries] == [ways / 36 for ways in (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)]
    assert [entry["extinction_odds"] for entry in entries] == [*(n / 12 for n in range(1, 11)), 1]


def test_a_pasted_table_already_lives(referee):
    (table,) = referee.post("/table-imports", data=PASTED, name="Greenwood")["tables"]
    assert table == referee.get("/tables/greenwood")
    assert [entry["singular"] for entry in table["entries"][-2:]] == [False, True]
    kill = referee.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    assert [move["name"] for move in kill["moves"]] == ["Wolverines", "Mountain Elk"]


def test_an_inferred_value_stays_inferred_until_it_is_changed(referee):
    (table,) = referee.post("/table-imports", data=PASTED, name="Greenwood")["tables"]
    assert referee.put("/tables/greenwood", table) == table | {"revision": 2}
    table["entries"][2]["role"] = "predator"
    saved = referee.put("/tables/greenwood", table)["entries"][2]
    assert saved["inferred"] == ["singular", "preys_on", "competes_with"]


def test_a_preview_can_be_corrected_and_saved(referee):
    (preview,) = referee.post("/table-imports", data=PASTED, name="Greenwood", dry_run="true")["tables"]
    assert referee.items("/tables") == []
    preview["entries"][2]["role"] = "predator"
    saved = referee.post("/tables", preview)
    assert [("role" in entry["inferred"]) for entry in saved["entries"][:4]] == [True, True, False, True]
    assert saved["inferred"] == preview["inferred"] == ["extinction_die", "habitat"]


def test_the_extinction_die_follows_the_dice_unless_the_referee_chose_it(referee):
    table = referee.post(
        "/tables", {"name": "T", "dice": "d4", "entries": [{"low": 1, "high": 4, "name": "Rats"}]}
    )
    table["entries"][0]["high"] = 8
    table = referee.put("/tables/t", table | {"dice": "1d8"})
    assert table["extinction_die"] == "1d8"
    table = referee.put("/tables/t", table | {"extinction_die": "W20"})
    assert referee.put("/tables/t", table)["extinction_die"] == "1d20"


def test_a_file_can_go_into_a_table_that_keeps_what_it_knew(greenwood):
    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 5, "defense": "howling"})
    edited = PASTED.replace("Wood Bison", "Aurochs")
    (table,) = greenwood.post("/table-imports", data=edited, into="greenwood")["tables"]
    assert (table["name"], table["entries"][7]["name"]) == ("Greenwood", "Aurochs")
    assert (table["entries"][3]["defenses"], len(table["candidates"])) == (["howling"], 1)


def test_a_file_for_a_table_that_is_not_there_is_blamed_on_into(greenwood):
    problem = greenwood.refused(422, "POST", "/table-imports", data=PASTED, into="nowhere")
    assert [fault["pointer"] for fault in problem["errors"]] == ["/into"]


def test_level_columns_become_neighbours(referee):
    file = "d2,Level 1,Level 2\n1,Rats,Ghouls\n2,Goblins,Ogres\n"
    first, second = referee.post("/table-imports", data=file, name="Crypt")["tables"]
    assert (first["neighbours"], second["neighbours"]) == ([second["id"]], [first["id"]])


def test_a_name_that_is_not_on_the_table_is_warned_of(referee):
    entries = [{"low": 1, "name": "Deer"}, {"low": 2, "name": "Wolves", "preys_on": ["Moose", "deer"]}]
    table = referee.post("/tables", {"name": "T", "dice": "1d2", "entries": entries})
    assert table["entries"][1]["preys_on"] == ["Moose", "Deer"]
    (warning,) = table["warnings"]
    assert '"Moose" is listed for Wolves' in warning


def test_a_given_id_must_be_free_and_a_made_one_gets_a_suffix(greenwood):
    greenwood.refused(409, "POST", "/tables", GREENWOOD)
    unnamed = {key: value for key, value in GREENWOOD.items() if key != "id"}
    assert greenwood.post("/tables", unnamed)["id"] == "greenwood-2"
    assert greenwood.post("/tables", unnamed | {"name": "🐺"})["id"] == "table"
    assert [table["id"] for table in greenwood.items("/tables", limit=2)] == [
        "greenwood",
        "greenwood-2",
        "table",
    ]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"current_table": "greenwood"}),
        ("POST", "/dungeons", {"name": "D", "table": "greenwood"}),
        ("POST", "/dungeons", {"name": "D", "tables_by_level": {"2": "greenwood"}}),
        ("POST", "/dungeons", {"name": "D", "rooms": [{"key": "1", "table": "greenwood"}]}),
        ("POST", "/tables", GREENWOOD | {"id": "next-door", "neighbours": ["greenwood"]}),
    ],
)
def test_a_table_in_use_cannot_be_deleted(greenwood, method, path, body):
    greenwood.succeed(method, path, body)
    greenwood.refused(409, "DELETE", "/tables/greenwood")
    greenwood.post("/undo")
    greenwood.delete("/tables/greenwood")
    greenwood.refused(404, "GET", "/tables/greenwood")


def test_history_shows_who_stood_where_after_each_change(greenwood):
    for roll in (12, 4):
        greenwood.post("/kills", {"creature": "Gray Wolves", "roll": roll})
    greenwood.post("/undo")
    history = greenwood.items("/tables/greenwood/history", limit=2)
    assert [(one["event"], one["undone"], one["entries"][3]["name"]) for one in history] == [
        (1, False, "Gray Wolves"),
        (3, True, "Mountain Elk"),
        (4, False, "Gray Wolves"),
    ]


def test_a_new_table_does_not_inherit_a_deleted_ones_history(greenwood):
    greenwood.delete("/tables/greenwood")
    greenwood.post("/tables", GREENWOOD)
    assert [one["event"] for one in greenwood.items("/tables/greenwood/history")] == [3]


@pytest.mark.parametrize("format", ["markdown", "csv", "foundry", "foundry-v12"])
def test_an_export_imports_as_the_same_rows(greenwood, format):
    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    export = greenwood.send("GET", "/tables/greenwood/export", format=format)
    assert export.headers["Content-Disposition"].startswith('attachment; filename="greenwood.')
    (copy,) = greenwood.post("/table-imports", data=export.data)["tables"]
    assert greenwood.rows(copy["id"]) == greenwood.rows()


def test_an_actor_link_moves_with_its_creature(referee):
    entries = [entry | {"link": f"Actor.{entry['low']:016}"} for entry in GREENWOOD["entries"]]
    referee.post("/tables", GREENWOOD | {"entries": entries})
    referee.post("/kills", {"creature": "Gray Wolves", "roll": 4})
    export = referee.send("GET", "/tables/greenwood/export", format="foundry")
    (copy,) = referee.post("/table-imports", data=export.data)["tables"]
    assert [entry["link"] for entry in copy["entries"][3:5]] == [f"Actor.{6:016}", None]


def test_the_bestiary_can_be_searched(referee, admin):
    found = admin.items("/bestiary", q="wolf", habitat="forest", role="predator", limit=2)
    assert "Gray Wolves" in [beast["name"] for beast in found]
    assert all("forest" in beast["habitats"] and beast["role"] == "predator" for beast in found)
    everything = [beast["name"] for beast in admin.items("/bestiary")]
    assert len(everything) == len(set(everything)) >= 300


@pytest.mark.parametrize("way", ["edit", "preview", "file"])
def test_a_number_outweighs_the_guess_that_a_creature_is_the_only_one(referee, way):
    rows = [{"low": 1, "high": 1, "name": "Deer"}, {"low": 2, "high": 2, "name": "Bears", "number": "1"}]
    table = referee.post("/tables", {"name": "Moor", "dice": "1d2", "entries": rows})
    assert table["entries"][1]["singular"]
    table["entries"][1]["number"] = "2d6"
    if way == "file":
        (table,) = referee.post("/table-imports", data=b"1. 1d6 Deer\n2. 2d6 Bears", into="moor")["tables"]
    else:
        table = (
            referee.put("/tables/moor", table)
            if way == "edit"
            else referee.post("/tables", table | {"id": "b"})
        )
    assert (table["entries"][1]["singular"], table["entries"][1]["number"]) == (False, "2d6")


def test_a_creature_stated_to_be_the_only_one_stays_so(referee):
    rows = [{"low": 1, "high": 2, "name": "Hydra", "number": "1", "singular": True}]
    table = referee.post("/tables", {"name": "Moor", "dice": "1d2", "entries": rows})
    table["entries"][0]["number"] = "1d4"
    saved = referee.put("/tables/moor", table)
    assert saved["entries"][0]["singular"]
    assert saved["warnings"] == ["Hydra is marked as the only one, so its number of 1d4 is ignored."]


def test_a_role_changed_in_an_export_goes_back_into_its_table(greenwood):
    exported = greenwood.send("GET", "/tables/greenwood/export", format="csv").text
    edited = exported.replace("Feral Hogs,2d6,prey", "Feral Hogs,2d6,predator")
    imported = greenwood.post("/table-imports", data=edited.encode(), into="greenwood")
    assert (imported["tables"][0]["entries"][2]["role"], imported["warnings"]) == ("predator", [])


def test_an_old_copy_of_a_table_says_what_it_takes_back(greenwood):
    greenwood.post("/kills", {"creature": "Gray Wolves", "roll": 1})
    assert greenwood.post("/table-imports", data=PASTED, into="greenwood")["warnings"][-2:] == [
        "These had died out, and the file brings them back: Gray Wolves.",
        "These are not in the file, and so leave the table: Mountain Lions.",
    ]
