"""Table reads and kills a second, from 8 connections, beside the floor and json-server."""

import json
import re
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

from tests.bench.report import heading, line
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN, Server

ROUNDS, CAMPAIGNS, SECONDS = 5, 50, 2
KILL = {"creature": "Gray Wolves", "count": 3, "roll": 12}
FLOOR = (sys.executable, "-m", "tests.bench.floor")
# Server adds "serve --port N", of which json-server takes the last two.
JSON_SERVER = ("sh", "-c", 'exec npx --yes json-server@0.17.4 --quiet --host 127.0.0.1 "$0" "$2" "$3"')


def compare(new_database_url, folder):
    if not (shutil.which("wrk") and shutil.which("npx")):
        print("\nThroughput was not measured: it needs wrk and npx.")
        return
    script, file = Path(folder, "load.lua"), Path(folder, "db.json")

    def rates(server, reads, kills):
        rate(server, reads, None, script)
        return rate(server, reads, None, script), rate(server, kills, KILL, script)

    with (
        Server(new_database_url(), "--workers", "2") as product,
        Server(new_database_url(), "--workers", "2", command=FLOOR) as floor,
    ):
        referees = [Caller(product.url, ADMIN_TOKEN).found() for _ in range(CAMPAIGNS)]
        tables = [referee.post("/tables", GREENWOOD) for referee in referees]
        Caller(floor.url, None).put("/health", tables[0])
        rounds = []
        for _ in range(ROUNDS):
            ours = (
                [(one.path + path, one.token) for one in referees] for path in ("/tables/greenwood", "/kills")
            )
            measured = [rates(product, *ours), rates(floor, [("/health", "")], [("/write", "")])]
            file.write_text(json.dumps({"tables": numbered(tables), "kills": numbered([KILL] * 1000)}))
            with Server("", command=(*JSON_SERVER, str(file))) as other:
                measured.append(
                    rates(other, [(f"/tables/{n}", "") for n in range(CAMPAIGNS)], [("/kills", "")])
                )
            rounds.append(measured)

    heading(
        "Throughput on Postgres",
        "service",
        "reads a second",
        "ours / theirs",
        "kills a second",
        "ours / theirs",
    )
    for who, name in enumerate(("Bigger Fish", "the floor", "json-server")):
        cells = []
        for work in (0, 1):
            cells.append(statistics.median(each[who][work] for each in rounds))
            cells.append(statistics.median(each[0][work] / each[who][work] for each in rounds))
        line(name, *cells)


def numbered(things):
    return [thing | {"id": number} for number, thing in enumerate(things)]


def rate(server, calls, body, script):
    method, sent = ("POST", f"[[{json.dumps(body)}]]") if body else ("GET", "nil")
    as_json = '["Content-Type"] = "application/json"'
    formatted = (
        f'wrk.format("{method}", "{path}", {{Authorization = "Bearer {token}", {as_json}}}, {sent})'
        for path, token in calls
    )
    script.write_text(
        f"function init() calls = {{{', '.join(formatted)}}} end\n"
        "function request() return calls[math.random(#calls)] end\n"
    )
    report = subprocess.check_output(
        ["wrk", "-t1", "-c8", f"-d{SECONDS}s", "-s", script, server.url], text=True
    )
    assert "Non-2xx" not in report, report
    return float(re.search(r"Requests/sec:\s+(\S+)", report)[1])
