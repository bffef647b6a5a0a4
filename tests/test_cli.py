import os
import re
import socket
import stat
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from biggerfish.cli import main
from tests.support.campaign import backup_of, lived_in, play_on
from tests.support.postgres import free_port
from tests.support.referee import Caller
from tests.support.server import Server, environment, program

WITHOUT_GUNICORN = "import sys; sys.modules['gunicorn'] = None; from biggerfish.cli import main; main()"


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/biggerfish.db"


def run(database_url, *arguments, stdin=None, **settings):
    """In this process, which is quicker, and so only for commands that end."""
    variables = environment(database_url, **settings)
    return CliRunner().invoke(main, [*map(str, arguments)], stdin, variables, catch_exceptions=False)


def complaint(result):
    assert result.exit_code == 1
    assert result.stderr.count("Error") == 1
    return result.stderr.splitlines()[-1]


def test_the_first_start_shows_an_admin_token_that_can_be_replaced_when_lost(new_database_url):
    url = new_database_url()
    with Server(url, admin_token="") as server:
        first = Caller(server.url, re.search(r"only this once: (\S+)", server.output)[1])
        server.stop()
        server.start()
        assert server.output.count("only this once") == 1
        assert first.get("/whoami")["role"] == "admin"

        second = Caller(server.url, run(url, "token", admin_token="").stdout.strip())

        assert second.get("/whoami")["role"] == "admin"
        first.refused(401, "GET", "/whoami")


def test_a_token_that_the_setting_would_overrule_is_not_made(sqlite_url):
    assert "BIGGERFISH_ADMIN_TOKEN" in complaint(run(sqlite_url, "token"))


def test_the_demo_is_added_once_and_its_curl_works_as_pasted(sqlite_url):
    def paste():
        curl = re.findall("^curl .*", server.output, re.MULTILINE)[-1]
        return subprocess.run(curl, shell=True, capture_output=True, text=True, check=True).stdout

    program("curl")
    with Server(sqlite_url, "--demo", writes_per_minute=1) as server:
        server.stop()
    with Server(sqlite_url, "--demo") as server:
        assert "Mountain Lions" in paste()
        assert [campaign["id"] for campaign in server.admin.items("/campaigns")] == ["demo"]
        kinds = [event["kind"] for event in server.admin.items("/campaigns/demo/events")]
        assert kinds == ["table_created", "dungeon_created", "kill"]


@pytest.mark.skipif(sys.platform != "linux", reason="It looks at Linux's data folder and list of sockets.")
def test_by_default_it_listens_on_loopback_and_keeps_its_data_private(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("PORT", str(free_port()))  # Gunicorn takes this as leave to listen everywhere.
    with Server("") as server:
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    listening = {local for _, local, _, state, *_ in sockets if state == "0A"}
    ours = (f":{server.port:04X}", f":{int(os.environ['PORT']):04X}")
    assert [local for local in listening if local.endswith(ours)] == [f"0100007F{ours[0]}"]
    assert stat.S_IMODE((tmp_path / "biggerfish").stat().st_mode) == 0o700
    assert stat.S_IMODE((tmp_path / "biggerfish/biggerfish.db").stat().st_mode) == 0o600


def test_it_runs_on_waitress_where_there_is_no_gunicorn(sqlite_url):
    with Server(sqlite_url, command=(sys.executable, "-c", WITHOUT_GUNICORN), trusted_proxies=1) as server:
        referee = lived_in(server.admin.found())
        assert server.admin.post("/restores", data=backup_of(referee))["id"] == "test-2"
        page = referee.get("/events", limit=1, headers={"X-Forwarded-Proto": "https"})
        assert page["next"].startswith("https://")
        assert requests.get(f"{server.url}/health").headers["Server"] == "waitress"
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert "POST /restores 201" in server.output


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("admin_token", "fifteen-letters"),
        ("admin_token", "sixteen-lettérs!"),
        ("writes_per_minute", "-1"),
        ("trusted_proxies", "yes"),
        ("cors_origins", "vtt.example.org"),
        ("database_url", "mysql://127.0.0.1/fish"),
        ("database_url", "sqlite://"),
        ("database_url", "fish.db"),
    ],
)
def test_a_bad_setting_is_named(sqlite_url, name, value):
    settings = {"database_url": sqlite_url, name: value}
    result = run(settings.pop("database_url"), "serve", "--port", free_port(), **settings)
    assert f"BIGGERFISH_{name.upper()}" in complaint(result)


def test_a_busy_port_is_told_before_the_admin_token_is_used_up(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = run(sqlite_url, "serve", "--port", busy.getsockname()[1], admin_token="")
    assert "in use" in complaint(result)
    assert "token" not in result.output


def test_an_unreachable_database_is_told_in_one_line_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server = Server(f"postgres://fish:hunter2@127.0.0.1:{deaf.getsockname()[1]}/fish?password=hunter2")
        with pytest.raises(RuntimeError) as failure, server:
            pass
    _, line = str(failure.value).splitlines()
    assert line.startswith("Error: Cannot use the database postgres://fish:***@")
    assert "refused" in line
    assert "hunter2" not in line


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("The wolves are in room 14. " * 10)
    assert "not a database" in complaint(run(f"sqlite:///{notes}", "backup"))
    assert notes.read_text() == "The wolves are in room 14. " * 10


def test_every_campaign_moves_from_sqlite_to_postgres_while_it_is_served(sqlite_url, cluster, tmp_path):
    postgres_url, folder = cluster.new_database(), tmp_path / "backups"
    with Server(sqlite_url) as old, Server(postgres_url) as new:
        original = lived_in(old.admin.found("Westmarch"))
        old.admin.found("Eastmarch")

        backed_up = run(sqlite_url, "backup", "--output", folder)
        restored = run(postgres_url, "restore", *backed_up.stdout.splitlines())

        assert "Backing up westmarch" in backed_up.stderr
        assert [stat.S_IMODE(file.stat().st_mode) for file in folder.iterdir()] == [0o600, 0o600]
        tokens = dict(re.findall(r'as "(\w+)".*token: (\S+)', restored.stdout))
        assert list(tokens) == ["eastmarch", "westmarch"]
        moved = Caller(new.url, tokens["westmarch"], original.path)
        assert backup_of(moved) == backup_of(original) == next(folder.glob("west*")).read_bytes()
        assert play_on(moved) == play_on(original)


SMALLEST = """\
{"format": "biggerfish-backup", "version": 1}
{"campaign": {"id": "tiny", "name": "Tiny", "seed": "s"}}
{"end": {"records": 1}}
"""


def test_a_backup_can_be_piped_into_a_restore(sqlite_url):
    run(sqlite_url, "restore", "-", stdin=SMALLEST)
    piped = run(sqlite_url, "backup", "tiny", "--output", "-").stdout
    assert 'as "twin"' in run(sqlite_url, "restore", "-", "--id", "twin", stdin=piped).stdout


def test_mistakes_in_backing_up_and_restoring_are_told_and_leave_nothing(sqlite_url, tmp_path):
    assert "no campaigns" in complaint(run(sqlite_url, "backup"))
    assert "cut short" in complaint(run(sqlite_url, "restore", "-", stdin=SMALLEST[:-10]))
    assert "--id" in complaint(run(sqlite_url, "restore", "-", "--id", "Two Words", stdin=SMALLEST))
    for _ in range(2):
        run(sqlite_url, "restore", "-", stdin=SMALLEST)
    assert "already" in complaint(run(sqlite_url, "restore", "-", "--id", "tiny", stdin=SMALLEST))
    assert "There are: tiny, tiny-2." in complaint(run(sqlite_url, "backup", "huge"))
    assert "need a folder" in complaint(run(sqlite_url, "backup", "--output", tmp_path / "all.jsonl"))
    assert [file.name for file in tmp_path.iterdir()] == ["biggerfish.db"]


def test_a_backup_replaces_only_a_backup(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        server.admin.found()
    assert "is not a backup" in complaint(run(sqlite_url, "backup", "-o", tmp_path / "biggerfish.db"))
    for _ in range(2):
        assert run(sqlite_url, "backup", "-o", tmp_path / "test.jsonl").exit_code == 0


def test_a_final_slash_makes_a_folder(sqlite_url, tmp_path):
    with Server(sqlite_url) as server:
        server.admin.found()
    run(sqlite_url, "backup", "-o", f"{tmp_path}/new.d/")
    assert len(list((tmp_path / "new.d").iterdir())) == 1


def test_an_option_that_postgres_does_not_know_is_told_in_one_line(cluster):
    assert '"schema"' in complaint(run(f"{cluster.new_database()}?schema=public", "backup"))
