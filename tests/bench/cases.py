"""One timed call for each operation of the API, and more where its cost depends on what happens."""

import json

from tests.bench import inputs

TABLE, DUNGEON = "/tables/wilds", "/dungeons/deeps"
CLEARED, LAIR, BARE = "300", "301", "302"


def read(path):
    return lambda scene: scene.time("GET", path)


def outside(path):
    return lambda scene: scene.time_as_admin("GET", path)[0]


def write(method, path, body=None):
    return lambda scene: scene.time_and_undo(method, path, body(scene) if callable(body) else body)


def undo(scene):
    scene.time("POST", "/visits", {"room": CLEARED})
    return scene.time("POST", "/undo")


def settle_vacancy(scene):
    scene.referee.patch("", {"house_rules": {"reshuffle": "between_games"}})
    scene.time("POST", "/kills", scene.kill | {"roll": 1})
    seconds = scene.time("POST", "/arrivals")
    for _ in range(3):
        scene.time("POST", "/undo")
    return seconds


def delete_table(scene):
    scene.referee.post("/tables", scene.table | {"id": "spare"})
    return scene.time("DELETE", "/tables/spare")


def found_and_delete(timed):
    def case(scene):
        founding, answer = scene.time_as_admin("POST", "/campaigns", {"name": "Brief"})
        deleting, _ = scene.time_as_admin("DELETE", f"/campaigns/{json.loads(answer)['id']}")
        return {"found": founding, "delete": deleting}[timed]

    return case


def restore(scene):
    _, backup = scene.time_as_admin("GET", f"{scene.referee.path}/backup")
    seconds, _ = scene.time_as_admin("POST", "/restores?id=copy", backup)
    scene.time_as_admin("DELETE", "/campaigns/copy")
    return seconds


def revoke_token(scene):
    return scene.time("DELETE", f"/tokens/{scene.referee.post('/tokens', {'role': 'reader'})['id']}")


def kill_in_a_room(scene):
    return {"creature": scene.rooms[int(LAIR) - 1]["monsters"][0]["name"], "room": LAIR, "roll": scene.rows}


# Each is named for its operation id, with what sets it apart after a colon.
CASES = {
    "get_table": read(TABLE),
    "report_kill": lambda scene: scene.time("POST", "/kills", scene.kill),
    "report_kill: in a room": write("POST", "/kills", kill_in_a_room),
    "report_kill: unlisted": lambda scene: scene.time("POST", "/kills", {"creature": "Gribbly 2"}),
    "report_kill: eliminates, bestiary": write("POST", "/kills", lambda scene: scene.kill | {"roll": 1}),
    "roll_encounter": lambda scene: scene.time("POST", "/encounters"),
    "settle_vacancies": settle_vacancy,
    "go_to_town": write("POST", "/town-trips"),
    "visit_room: restock": write("POST", "/visits", {"room": CLEARED, "roll": 2}),
    "visit_room: evidence": write("POST", "/visits", {"room": BARE, "roll": 60}),
    "visit_room: nearest monsters": write("POST", "/visits", {"room": BARE, "roll": 70}),
    "clear_rooms": write("POST", "/clearings", {"rooms": ["1-90"]}),
    "undo_event": undo,
    "list_events": read("/events?after=6&limit=90"),
    "list_events: newest": read("/events?order=newest&limit=20"),
    "list_kills": read("/kills?limit=90"),
    "restock_rooms": write("POST", "/restocks"),
    "check_for_rivals": write("POST", "/rival-checks"),
    "get_prep_sheet": read(f"{DUNGEON}/prep"),
    "import_tables": write("POST", "/table-imports", lambda scene: inputs.table_file(scene.rows)),
    "import_dungeon": write("POST", "/dungeon-imports", lambda scene: inputs.rooms_file(scene.rooms)),
    "list_tables": read("/tables"),
    "create_table": write("POST", "/tables", lambda scene: inputs.table(scene.rows)),
    "replace_table": write("PUT", TABLE, lambda scene: scene.table),
    "delete_table": delete_table,
    "export_table": read(f"{TABLE}/export?format=foundry"),
    "get_table_history": read(f"{TABLE}/history?limit=10"),
    "list_dungeons": read("/dungeons"),
    "create_dungeon": write("POST", "/dungeons", lambda scene: scene.dungeon),
    "get_dungeon": read(DUNGEON),
    "edit_dungeon": write("PATCH", DUNGEON, {"name": "Depths"}),
    "delete_dungeon": write("DELETE", DUNGEON),
    "get_rival_outlook": read(f"{DUNGEON}/outlook"),
    "list_rooms": read(f"{DUNGEON}/rooms?limit=500"),
    "get_room": read(f"{DUNGEON}/rooms/{LAIR}"),
    "put_room": write("PUT", f"{DUNGEON}/rooms/new", {"name": "Annex"}),
    "edit_room": write("PATCH", f"{DUNGEON}/rooms/{LAIR}", {"trap": "A pit"}),
    "delete_room": write("DELETE", f"{DUNGEON}/rooms/{LAIR}"),
    "list_rivals": read("/rivals"),
    "create_rival": write("POST", "/rivals"),
    "get_rival": lambda scene: scene.time("GET", f"/rivals/{scene.party}"),
    "edit_rival": lambda scene: scene.time_and_undo("PATCH", f"/rivals/{scene.party}", {"attitude": "open"}),
    "create_campaign": found_and_delete("found"),
    "delete_campaign": found_and_delete("delete"),
    "list_campaigns": outside("/campaigns"),
    "get_campaign": read(""),
    "edit_campaign": write("PATCH", "", {"name": "Renamed"}),
    "identify_token": outside("/whoami"),
    "list_tokens": read("/tokens"),
    "create_token": lambda scene: scene.time("POST", "/tokens", {"role": "reader"}),
    "revoke_token": revoke_token,
    "search_bestiary": outside("/bestiary?q=wolf"),
    "check_health": outside("/health"),
}
# These cost what the journal holds, so they are timed first, before the other cases have added to it.
FIRST = {"back_up_campaign": read("/backup"), "restore_campaign": restore}
