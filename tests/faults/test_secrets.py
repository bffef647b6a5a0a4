import re
import subprocess
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import make_url

from tests.support import postgres
from tests.support.campaign import backup_of, lived_in, restored
from tests.support.referee import Caller
from tests.support.server import Server, biggerfish, until

ADMIN = "the host's own pass phrase"


def everything_in(database_url):
    if database_url.startswith("sqlite"):
        return b"".join(file.read_bytes() for file in Path(make_url(database_url).database).parent.iterdir())
    return subprocess.check_output([postgres.programs() / "pg_dump", database_url])


def test_no_token_is_in_the_database_the_journal_a_backup_or_the_log(new_database_url):
    url = new_database_url()
    made = biggerfish(url, "token", admin_token="").stdout.strip()
    with Server(url, admin_token=ADMIN) as server:
        admin = Caller(server.url, ADMIN)
        referee = lived_in(admin.found())
        reader = referee.post("/tokens", {"role": "reader"})["token"]
        backup = backup_of(referee)
        tokens = [ADMIN, made, referee.token, reader, restored(admin, backup).token]
        for token in tokens:  # Wherever a muddled script might put one.
            referee.send("GET", "/tables", token=token)
            referee.send("DELETE", f"/tokens/{quote(token)}")
            Caller(server.url, token).send("GET", "/campaigns/elsewhere")
        journal = referee.send("GET", "/events").content
        server.process.terminate()
        server.process.wait(60)
        log = server.output

    assert re.search(r"^\S+ 127.0.0.1 POST /campaigns/test/kills 201 \d+ms$", log, re.MULTILINE)
    assert log.count("DELETE /campaigns/test/tokens/[token] 404") == len(tokens)
    stored = everything_in(url)
    assert b"Gray Wolves" in stored
    for place in (stored, journal, backup, log.encode()):
        assert not [token for token in tokens if token[-16:].encode() in place]


def test_a_caller_cannot_forge_a_line_of_the_log(sqlite_url):
    with Server(sqlite_url) as server:
        server.admin.send("GET", "/x%0Aforged%1B", headers={"X-Forwarded-For": "192.0.2.1"})
        assert until(lambda: "127.0.0.1 GET /x%0Aforged%1B 404" in server.output)
