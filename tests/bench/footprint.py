"""What the service costs apart from its routes: starting, the command line, the bestiary and memory."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from biggerfish import limits
from tests.bench import cases
from tests.bench.report import heading, line, medians, seconds
from tests.bench.scenes import SIZES, Scene
from tests.support.server import COMMAND, Server, environment

IN_A_NEW_PROCESS = """
import time
from biggerfish.rules import bestiary, drafting
from biggerfish.rules.tables import DraftEntry, DraftTable
from tests.bench import inputs
start = time.perf_counter()
bestiary.find("Wolves")
print(time.perf_counter() - start)
entries = tuple(DraftEntry(low=n, high=n, name=name) for n, name in enumerate(inputs.creatures(1000), 1))
start = time.perf_counter()
drafting.finish(DraftTable(name="Wilds", dice="1d1000", entries=entries), "wilds", 1)
print(time.perf_counter() - start)
"""


def inference():
    def stage(which):
        return float(subprocess.check_output([sys.executable, "-c", IN_A_NEW_PROCESS]).split()[which])

    heading("In a new process, in ms", "work", "time")
    loading, inferring = medians([partial(stage, 0), partial(stage, 1)])
    line("loading the bestiary", loading)
    line("inference on 1,000 rows", inferring)


def command_line(name, new_database_url, folder):
    url = new_database_url()

    def run(*arguments):
        env = environment(url, admin_token="")
        return seconds(subprocess.run, [COMMAND, *arguments], env=env, check=True, capture_output=True)

    def start():
        server = Server(new_database_url())
        taken = seconds(server.start)
        server.__exit__()
        return taken

    with Server(url) as server:
        ids = [Scene(server, url, *SIZES[size]).referee.get()["id"] for size in ("small", "large")]
    heading(f"The command line on {name}, in ms", "command", "small", "large")
    line("serve, from an empty database to its first answer", *medians([start]), "")
    line("token", *medians([partial(run, "token")]), "")
    line("backup", *medians([partial(run, "backup", one, "-o", f"{folder}/{one}.jsonl") for one in ids]))
    line("restore", *medians([partial(run, "restore", f"{folder}/{one}.jsonl") for one in ids]))


def memory(name, new_database_url):
    """Read from /proc, so on Linux only."""
    heading(f"A worker's peak memory on {name}, in MB", "after every route, on", "resident")
    for what, size in {
        "the small campaign": SIZES["small"],
        "the limits": (limits.ROWS, limits.ROOMS - 1, 100),
    }.items():
        url = new_database_url()
        with Server(url, "--workers", "1") as server:
            scene = Scene(server, url, *size)
            for timer in (cases.FIRST | cases.CASES).values():
                timer(scene)
            line(what, _peak_of_the_worker(server.process.pid))


def _peak_of_the_worker(master):
    (worker,) = Path(f"/proc/{master}/task/{master}/children").read_text().split()
    status = dict(row.split(":", 1) for row in Path(f"/proc/{worker}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) / 1024
