"""A campaign with some of everything in it, and ways to go on playing it."""

from contextlib import closing

from tests.support.referee import GREENWOOD, Caller

_MONSTERS = ["Gray Wolves", "Black Bears", "Wolverines", "Ghouls"]
_BARROW = {
    "name": "Barrow",
    "table": "greenwood",
    "tables_by_level": {"2": "fenland"},
    "trips": 18,
    "rooms": [
        {
            "key": str(key),
            "level": 1 + key // 20,
            "exits": [str(key + 1)],
            "explored": key < 8,
            "trap": "A pit" if key % 7 == 0 else None,
            "monsters": [{"name": _MONSTERS[key % 4], "count": "2d4"}] * (key % 3 > 0),
            "treasure": [{"description": f"{key}0 sp", "concealed": key % 5 == 0}],
        }
        for key in range(30, 0, -1)
    ],
}
_FENLAND = {
    "name": "Fenland",
    "dice": "1d6",
    "neighbours": ["greenwood"],
    "entries": [
        {"low": 1, "high": 2, "name": "Frogs", "aliases": ["Grenouille"], "text": "Croaking, “loudly”\u2028"},
        {"low": 3, "name": "Rockfall"},
        {"low": 4, "name": "NPC party"},
        {"low": 5, "name": "Crocodiles", "companions": [{"name": "Plovers", "number": "1d4"}]},
        {"low": 6, "name": "Troll", "number": "1"},
    ],
}


def lived_in(referee):
    """It ends in the middle of a trip and of a fight, with a reshuffle waiting."""
    referee.post("/tables", GREENWOOD)
    referee.post("/tables", _FENLAND)
    referee.post("/dungeons", _BARROW)
    referee.post("/dungeons", {"name": "The Book"})
    referee.post("/rivals", {"name": "Zealots", "notes": "Grün \\u0000 🐺"})
    referee.patch("", {"current_table": "greenwood", "current_dungeon": "barrow"})
    referee.post("/kills", {"creature": "Gray Wolves", "count": 3, "roll": 4})
    referee.post("/kills", {"creature": "Black Bears", "roll": 7})
    referee.post("/kills", {"creature": "Gray Foxes", "roll": 1})
    referee.post("/undo")
    referee.post("/encounters", {"table": "fenland", "roll": 4})
    referee.post("/town-trips")
    referee.post("/rival-checks", {"rolls": {"10": 100, "11": 100, "13": 75, "14": 55, "16": 100}})
    referee.post("/restocks", {"rooms": ["3"]})
    referee.post("/visits", {"room": "10"})
    referee.post("/visits", {"dungeon": "the-book", "room": "2:14"})
    referee.put("/dungeons/the-book/rooms/2:15", {"book_monsters": "halved"})
    referee.patch("", {"house_rules": {"reshuffle": "between_games", "rival_cap": 60}})
    referee.post("/kills", {"table": "fenland", "creature": "Crocodile", "roll": 1, "encounter": "ford"})
    return referee


def play_on(referee):
    """The answers to another evening's play, nearly all of it left to the dice."""
    answers = [
        referee.get("/dungeons/barrow/prep"),
        referee.post("/visits", {"room": "10"}),
        referee.post("/visits", {"room": "11"}),
        referee.post("/rival-checks"),
        referee.put("/dungeons/barrow/rooms/cellar", {"monsters": [{"name": "Rats", "count": "3d6"}]}),
        referee.post("/rivals"),
    ]
    for _ in range(3):
        answers += [referee.post("/town-trips"), referee.post("/restocks"), referee.post("/rival-checks")]
        for table in ("greenwood", "fenland"):
            answers += [met := referee.post("/encounters", {"table": table})]
            answers += [referee.post("/kills", {"table": table, "creature": met["entry"]["name"] or "Owl"})]
    return [*answers, referee.post("/undo")]


def as_read(referee):
    """All that can be read of a campaign that has been `lived_in`, apart from its id."""
    paths = ["/tables", "/tables/greenwood/history", "/rivals", "/events", "/kills", "/dungeons"]
    paths += ["/dungeons/barrow/rooms", "/dungeons/the-book/rooms"]
    return {"": referee.get() | {"id": None}} | {path: referee.items(path) for path in paths}


def backup_of(referee):
    response = referee.send("GET", "/backup")
    assert response.status_code == 200, response.text
    with closing(response):
        return response.content if isinstance(referee.service, str) else response.data


def restored(admin, backup, **query):
    """The new campaign's referee."""
    made = admin.post("/restores", data=backup, **query)
    return Caller(admin.service, made["token"], f"/campaigns/{made['id']}")
