"""A campaign to try things on: the first post's table, and a small dungeon beneath it."""

import json
import shlex
import subprocess
import sys
from dataclasses import replace

from biggerfish.api.app import create_app
from biggerfish.errors import Conflict
from biggerfish.play import campaigns
from biggerfish.settings import Settings
from biggerfish.store import access
from biggerfish.store.database import Database
from biggerfish.store.sql import Sql

CAMPAIGN = "demo"
_LABEL = "demo link"

# From "Endangered in Dungeons", Prismatic Wasteland.
_ROWS = [
    "2d6 White-tailed Deer", "2d6 Wild Turkey", "2d6 Feral Hogs", "2d6 Gray Wolves", "1d6 Mountain Elk",
    "1d6 Black Bears", "1d6 Gray Foxes", "1d4 Wood Bison", "1d4 Wolverines", "1 Owlbear", "1 Unicorn",
]  # fmt: skip
_GREENWOOD = {
    "name": "Greenwood",
    "dice": "2d6",
    "habitat": "forest",
    "candidates": [{"name": "Mountain Lions", "number": "1d4", "role": "predator"}],
    "entries": [
        {"low": low, "number": row.split()[0], "name": row.partition(" ")[2]}
        for low, row in enumerate(_ROWS, 2)
    ],
}
_BARROW = {
    "id": "barrow",
    "name": "The Beekeeper's Barrow",
    "table": "greenwood",
    "rooms": [
        {"key": "1", "name": "Fallen Lintel", "exits": ["2"], "explored": True},
        {"key": "2", "name": "Hall of Skeps", "exits": ["1", "3", "4"], "explored": True},
        {
            "key": "3",
            "name": "Wolf Den",
            "exits": ["2"],
            "notes": "Roots have split the roof, and the pack comes and goes through the gap.",
            "monsters": [{"name": "Gray Wolves", "count": 2}],
            "treasure": [{"description": "a chewed satchel with 40 sp"}],
        },
        {"key": "4", "name": "Mead Cellar", "exits": ["2", "5", "6"], "trap": "A pit under rotten boards"},
        {"key": "5", "name": "Smoke Room", "exits": ["4"], "monsters": [{"name": "Giant Bees", "count": 4}]},
        {
            "key": "6",
            "name": "Stair of Wax",
            "exits": ["4", "7"],
        },
        {
            "key": "7",
            "name": "Mourners' Gallery",
            "exits": ["6", "8"],
            "monsters": [{"name": "Skeletons", "count": 6}],
        },
        {
            "key": "8",
            "name": "The Beekeeper's Rest",
            "exits": ["7"],
            "notes": "She lies in a stone trough, perfectly kept in honey.",
            "monsters": [{"name": "Wight", "count": 1}],
            "treasure": [
                {"description": "an amber crown worth 400 gp"},
                {"description": "a jar of royal jelly that heals any wound", "concealed": True},
            ],
        },
    ],
}


def prepare(database: Database, settings: Settings) -> str | None:
    """Add the demo unless it is there, and return a token for it. None if somebody else has its id."""
    with database.connect() as sql:
        _, moment = access.admit(sql, "", CAMPAIGN)
        if moment:
            return _another_token(sql, moment.key)
        try:
            _, token = campaigns.found(sql, "Demo", CAMPAIGN, label=_LABEL)
        except Conflict:
            return None  # A replica that started at the same moment is adding it.
    client = create_app(replace(settings, writes_per_minute=0), database).test_client()
    for collection, body in {"tables": _GREENWOOD, "dungeons": _BARROW}.items():
        headers = {"Authorization": f"Bearer {token.token}"}
        answer = client.post(f"/campaigns/{CAMPAIGN}/{collection}", json=body, headers=headers)
        assert answer.status_code == 201, answer.text
    return token.token


def curl(address: str, token: str) -> str:
    """The post's own example, quoted for a POSIX shell or for Windows' Command Prompt."""
    kill = json.dumps({"creature": "Gray Wolves", "count": 3, "roll": 4})
    words = ["curl", f"{address}/campaigns/{CAMPAIGN}/kills", "-H", f"Authorization: Bearer {token}"]
    words += ["-H", "Content-Type: application/json", "-d", kill]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _another_token(sql: Sql, campaign: int) -> str | None:
    """Tokens are stored hashed, so each start needs a new one. The first may be in use, and is kept."""
    printed = [token for token in access.issued(sql, campaign) if token.label == _LABEL]
    for token in printed[1:]:
        access.revoke(sql, campaign, token.id)
    return campaigns.issue_token(sql, campaign, "referee", _LABEL).token if printed else None
