"""Schemathesis, with every check. BIGGERFISH_TEST_EXAMPLES=330 makes a long run of it."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.campaign import backup_of, restored
from tests.support.referee import Caller
from tests.support.server import ADMIN_TOKEN, Server

HERE = Path(__file__).parent
EXAMPLES = os.environ.get("BIGGERFISH_TEST_EXAMPLES")
# The coverage phase tries every bound of every field, which alone takes thousands of requests.
LENGTH = (
    [f"--max-examples={EXAMPLES}"] if EXAMPLES else ["--max-examples=5", "--phases=examples,fuzzing,stateful"]
)


def test_no_answer_is_a_server_error_or_outside_the_contract(new_database_url, tmp_path):
    with Server(new_database_url(), "--demo") as server:
        server.admin.found("Spare")
        run = subprocess.run(
            [
                *(
                    Path(sys.executable).with_name("schemathesis"),
                    "--config-file",
                    HERE / "schemathesis.toml",
                ),
                *("run", f"{server.url}/openapi.yaml", f"--header=Authorization: Bearer {ADMIN_TOKEN}"),
                *("--checks=all", "--seed=7", "--no-shrink", "--suppress-health-check=all", *LENGTH),
            ],
            cwd=tmp_path,
            env=os.environ | {"SCHEMATHESIS_HOOKS": str(HERE / "schemathesis_hooks.py")},
        )
        print(f"{len(server.output.splitlines()):,} requests")
        assert "Traceback" not in server.output, server.output.partition("Traceback")[2][:3000]
        assert run.returncode == 0
        assert server.admin.items("/campaigns/demo/kills")
        fuzzed = Caller(server.url, ADMIN_TOKEN, "/campaigns/demo")
        assert restored(server.admin, backup_of(fuzzed)).world()[1:] == fuzzed.world()[1:]
