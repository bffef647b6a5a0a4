"""Installed outside the checkout, where a file that was left out of the package would be missed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.installing import PROJECT, check_that_everything_is_served
from tests.support.server import Server, program

UV = Path(sys.executable).with_name("uv")


def python(version):
    pyenvs = (
        Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser().glob(f"versions/{version}.*/bin/python")
    )
    places = [
        sys.executable,
        os.environ.get("BIGGERFISH_TEST_PYTHON"),
        shutil.which(f"python{version}"),
        *pyenvs,
    ]
    for place in filter(None, places):
        if f" {version}." in subprocess.run([place, "--version"], capture_output=True, text=True).stdout:
            return place
    return pytest.skip(f"Python {version} is not installed.")


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A repository of the work tree as it stands, without what git ignores."""
    folder = tmp_path_factory.mktemp("repository")
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org", "-C", folder]
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "--work-tree", PROJECT, "add", "--all"], check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=Test"], check=True)
    return folder


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """By way of a source distribution, as a release is made."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [UV, "build", "--quiet", "--python", sys.executable, "--out-dir", folder, PROJECT], check=True
    )
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("version", ["3.11", "3.13"])
@pytest.mark.parametrize("source", ["wheel", "repository"])
def test_everything_works_once_installed(source, version, request, sqlite_url, tmp_path, monkeypatch):
    interpreter, found = python(version), request.getfixturevalue(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([UV, "venv", "--quiet", "--python", interpreter, "venv"], check=True)
    requirement = found if source == "wheel" else f"biggerfish @ git+{found.as_uri()}"
    pins = ["--constraint", PROJECT / "constraints.txt"]
    subprocess.run([UV, "pip", "install", "--quiet", "--python", "venv", *pins, requirement], check=True)

    with Server(sqlite_url, command=[tmp_path / "venv/bin/biggerfish"]) as server:
        check_that_everything_is_served(server)
