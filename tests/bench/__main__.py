"""`make bench`. It prints Markdown. Words after it choose the cases whose names hold one of them."""

import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from biggerfish.api.catalogue import OPERATIONS
from tests.bench import cases
from tests.bench.scenes import SIZES, Scene, Stopwatch
from tests.support import postgres
from tests.support.server import Server

SECONDS_A_CASE = 1.5
FEWEST_SAMPLES, MOST_SAMPLES = 3, 60


def medians(timers):
    """In milliseconds. The timers take turns, so that a noisy machine slows them all alike."""
    samples, deadline = [], time.monotonic() + SECONDS_A_CASE
    while len(samples) < FEWEST_SAMPLES or (time.monotonic() < deadline and len(samples) < MOST_SAMPLES):
        samples.append([timer() for timer in timers])
    return [1000 * statistics.median(column) for column in zip(*samples, strict=True)]


def line(*cells):
    print(
        "|",
        " | ".join(f"{cell:,.2f}" if isinstance(cell, float) else cell for cell in cells),
        "|",
        flush=True,
    )


def heading(title, *columns):
    print(f"\n### {title}\n")
    line(*columns)
    line("---", *["--:"] * (len(columns) - 1))


def routes(name, new_database_url, wanted):
    url = new_database_url()
    floor_command = (sys.executable, "-m", "tests.bench.floor")
    with Server(url, "--workers", "1") as server, Server(new_database_url(), command=floor_command) as floor:
        scenes = [Scene(server, url, *size) for size in SIZES.values()]
        bare = Stopwatch(floor)
        heading(f"{name}, in ms", "call", *SIZES, "large / small", "old / small", "small / floor")
        methods = {operation.id: operation.method for operation in OPERATIONS}
        for case, timer in (cases.FIRST | cases.CASES).items():
            if wanted(case):
                reads = methods[case.partition(":")[0]] == "GET"
                call = ("GET", "/health") if reads else ("POST", "/write", {})
                timers = [partial(timer, scene) for scene in scenes]
                small, large, old, least = medians([*timers, lambda call=call: bare.time(*call)[0]])
                line(case, small, large, old, large / small, old / small, small / least)


def main(words):
    untimed = {one.id for one in OPERATIONS} - {case.partition(":")[0] for case in cases.FIRST | cases.CASES}
    assert not untimed, f"These have no case: {untimed}"

    def wanted(name):
        return not words or any(word in name for word in words)

    with tempfile.TemporaryDirectory() as folder, postgres.Cluster(durable=True) as cluster:
        routes("Postgres", cluster.new_database, wanted)
        routes("SQLite", lambda: f"sqlite:///{Path(tempfile.mkdtemp(dir=folder), 'bench.db')}", wanted)


main(sys.argv[1:])
