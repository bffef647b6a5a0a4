"""The manual's recipes are run as written, and its links lead somewhere."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture
def run(tmp_path):
    """Runs a block of code with the demo's address and token at hand, and returns what it printed."""
    if not shutil.which("curl"):
        pytest.skip("curl is not installed, so the manual's examples were not run.")
    with Server(f"sqlite:///{tmp_path}/demo.db", "--demo") as server:
        token = re.search(r"Bearer (\S+?)['\"]", server.output)[1]
        environment = os.environ | {"C": f"{server.url}/campaigns/demo", "TOKEN": token}

        def run(language, code):
            command = {"sh": ["bash", "-ec"], "python": [sys.executable, "-c"]}[language]
            code = code.replace("http://127.0.0.1:8420", server.url)
            done = subprocess.run(
                [*command, code], env=environment, capture_output=True, text=True, timeout=60
            )
            assert done.returncode == 0, code + done.stdout + done.stderr
            return done.stdout

        yield run


def test_the_recipes_work_in_order(run):
    recipes = [block for block in blocks(ROOT / "docs/api.md") if block[0] != "text"]
    printed = [run(*recipe) for recipe in recipes]
    assert all(printed)
    assert printed[-2].endswith("None\n")
    assert "Undid event 3: Those were the last Gray Wolves" in printed[-1]


def test_the_readmes_kill_gets_the_answer_shown(run):
    examples = blocks(ROOT / "README.md")
    (kill,) = (code for _, code in examples if code.startswith("curl"))
    (shown,) = (json.loads(code) for language, code in examples if language == "json")
    answer = json.loads(run("sh", kill))
    assert {field: answer[field] for field in shown} == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = [target for target in re.findall(r"\]\(([^)#]+)", prose) if "://" not in target]
    assert [target for target in targets if not (page.parent / target).exists()] == []
