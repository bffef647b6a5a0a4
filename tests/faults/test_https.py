"""The project's own Caddyfile, on loopback, with a certificate that Caddy signs itself."""

import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
import requests

from tests.support.campaign import backup_of, lived_in, restored
from tests.support.postgres import free_port
from tests.support.referee import Caller
from tests.support.server import ADMIN_TOKEN, Server, program, until

CADDYFILE = Path(__file__).parents[2] / "Caddyfile"
KEEP_TO_ITSELF = """{
	admin off
	skip_install_trust
	auto_https disable_redirects
}
"""
FORGED = {"X-Forwarded-Proto": "gopher", "X-Forwarded-Host": "forged.test", "X-Forwarded-For": "192.0.2.1"}


@pytest.fixture
def behind_caddy(sqlite_url, tmp_path, monkeypatch):
    """The server, and the address at which Caddy offers it."""
    caddy, domain = program("caddy"), f"localhost:{free_port()}"
    site = CADDYFILE.read_text().replace(
        "\treverse_proxy", "\tbind 127.0.0.1\n\ttls internal\n\treverse_proxy"
    )
    assert "tls internal" in site
    (tmp_path / "Caddyfile").write_text(KEEP_TO_ITSELF + site)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "caddy/pki/authorities/local/root.crt"))

    def answers():
        with suppress(OSError):
            return requests.get(f"https://{domain}/health", timeout=10).ok

    with Server(sqlite_url, trusted_proxies=1) as server:
        variables = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        variables |= {"BIGGERFISH_DOMAIN": domain, "BIGGERFISH_UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen([caddy, "run"], cwd=tmp_path, env=variables) as proxy:
            try:
                until(answers)
                yield server, f"https://{domain}"
            finally:
                proxy.kill()


def test_a_campaign_is_played_backed_up_and_restored_over_https(behind_caddy):
    server, address = behind_caddy
    admin = Caller(address, ADMIN_TOKEN)
    referee = lived_in(admin.found())

    assert referee.get("/events", limit=1, headers=FORGED)["next"].startswith(f"{address}/campaigns/test/")
    read = referee.send("GET", "/tables/greenwood", headers={"Origin": "https://foundry.test"})
    assert read.headers["Access-Control-Allow-Origin"] == "*"
    referee.put("/tables/greenwood", read.json(), headers={"If-Match": read.headers["ETag"]})
    assert restored(admin, backup_of(referee)).rows() == referee.rows()
    until(lambda: "POST /restores 201" in server.output)
    assert "192.0.2.1" not in server.output


@pytest.mark.parametrize(("proxies", "address"), [(0, "http://localhost/"), (1, "gopher://forged.test/")])
def test_forwarded_headers_are_believed_only_when_configured(greenwood, client_with, proxies, address):
    greenwood.post("/encounters")
    caller = Caller(client_with(trusted_proxies=proxies), greenwood.token, greenwood.path)
    assert caller.get("/events", limit=1, headers=FORGED)["next"].startswith(address)
