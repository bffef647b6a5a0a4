"""`make simulate`: the figures in docs/rules.md, from seeded campaigns played through the API."""

import tempfile
from collections import Counter
from contextlib import closing
from statistics import mean

from sqlalchemy import make_url

from biggerfish.api.app import create_app
from biggerfish.settings import Settings
from biggerfish.store.database import Database
from biggerfish.store.migrating import migrate
from tests.bench.report import heading, line
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN

CAMPAIGNS = 40
FIGHTS = 20
ROOMS = [
    {"key": str(key), "exits": [str(key + 1)], "monsters": [{"name": "Orcs", "count": 6}] * (key % 2)}
    for key in range(60)
]


def fights(admin, die):
    """Twenty wandering fights in each campaign, all won."""
    outcomes, originals = Counter(), []
    for seed in range(CAMPAIGNS):
        referee = admin.found(seed=str(seed))
        referee.post("/tables", GREENWOOD | {"extinction_die": die})
        before = set(referee.rows().values())
        for _ in range(FIGHTS):
            if creature := referee.post("/encounters")["entry"]["name"]:
                outcomes[referee.post("/kills", {"creature": creature})["outcome"]] += 1
        originals.append(len(before & set(referee.rows().values())))
    shares = (f"{outcomes[one] / outcomes.total():.0%}" for one in ("eliminated", "defensive", "unchanged"))
    line(die, *shares, f"{mean(originals):.1f}")


def dungeon(admin, seed, trips, every_trip):
    """What a party finds when it first walks through all the rooms, after so many trips."""
    referee = admin.found(seed=str(seed))
    referee.post("/dungeons", {"name": "Deeps", "rooms": ROOMS})
    for _ in range(trips):
        referee.post("/town-trips")
        if every_trip:
            referee.post("/rival-checks")
    referee.post("/rival-checks")
    rooms = referee.items("/dungeons/deeps/rooms")
    return (
        sum(bool(room["monsters"]) for room in rooms),
        sum(party["losses"] for party in referee.items("/rivals")),
        sum(bool(room["rival"]) for room in rooms),
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            database_url=make_url(f"sqlite:///{folder}/simulated.db"),
            admin_token=ADMIN_TOKEN,
            writes_per_minute=0,
        )
        with closing(Database(settings.database_url)) as database:
            migrate(database)
            admin = Caller(create_app(settings, database).test_client(), ADMIN_TOKEN)

            heading(
                "Fights",
                "extinction die",
                "eliminated",
                "defensive",
                "unchanged",
                "of the first 11 species left",
            )
            for die in ("1d12", "1d20", "1d30", "1d100"):
                fights(admin, die)

            heading("Timings", "trip", "rolled", "lairs left of 30", "bodies", "rooms with rivals in")
            for trips in (5, 10, 20):
                for timing, every_trip in {"on entry": False, "every trip": True}.items():
                    found = [dungeon(admin, seed, trips, every_trip) for seed in range(CAMPAIGNS)]
                    line(str(trips), timing, *(f"{mean(column):.0f}" for column in zip(*found, strict=True)))


main()
