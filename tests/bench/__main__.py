"""`make bench`. It prints Markdown. BENCH="kill memory" runs only what has one of those words in its name."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from biggerfish.api.catalogue import OPERATIONS
from tests.bench import cases, console, footprint, throughput
from tests.bench.report import heading, line, medians
from tests.bench.scenes import SIZES, Scene, Stopwatch
from tests.support import postgres
from tests.support.server import Server


def warm(stopwatch, timer):
    """Whoever is timed first after the other server has had the processor would otherwise look slower."""
    stopwatch.time("GET", "/health")
    return timer()


def routes(name, new_database_url, wanted):
    url = new_database_url()
    with (
        Server(url, "--workers", "1") as server,
        Server(new_database_url(), command=throughput.FLOOR) as floor,
    ):
        scenes = [Scene(server, url, *size) for size in SIZES.values()]
        bare = Stopwatch(floor)
        heading(f"{name}, in ms", "call", *SIZES, "large / small", "old / small", "small / floor")
        methods = {operation.id: operation.method for operation in OPERATIONS}
        for case, timer in (cases.FIRST | cases.CASES).items():
            if wanted(case):
                reads = methods[case.partition(":")[0]] == "GET"
                call = ("GET", "/health") if reads else ("POST", "/write", {})
                timers = [partial(warm, scene.stopwatch, partial(timer, scene)) for scene in scenes]
                timers.append(partial(warm, bare, lambda call=call: bare.time(*call)[0]))
                small, large, old, least = medians(timers)
                line(case, small, large, old, large / small, old / small, small / least)


def main(words):
    untimed = {one.id for one in OPERATIONS} - {case.partition(":")[0] for case in cases.FIRST | cases.CASES}
    assert not untimed, f"These have no case: {untimed}"

    def wanted(name):
        return not words or any(word in name for word in words)

    with tempfile.TemporaryDirectory() as folder, postgres.Cluster(durable=True) as cluster:

        def new_sqlite_file():
            return f"sqlite:///{Path(tempfile.mkdtemp(dir=folder), 'bench.db')}"

        for name, new_database_url in {"Postgres": cluster.new_database, "SQLite": new_sqlite_file}.items():
            if any(map(wanted, cases.FIRST | cases.CASES)):
                routes(name, new_database_url, wanted)
            if wanted("command"):
                footprint.command_line(name, new_database_url, folder)
            if wanted("memory"):
                footprint.memory(name, new_database_url)
        if wanted("throughput"):
            throughput.compare(cluster.new_database, folder)
        if wanted("console"):
            console.pages(new_sqlite_file())
        if wanted("inference"):
            footprint.inference()


main(sys.argv[1:])
