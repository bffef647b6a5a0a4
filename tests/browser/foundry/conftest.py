import io
import json
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest
import requests

from tests.browser.foundry.tabletop import ACTORS, Seat, roll_table
from tests.support.referee import GREENWOOD, Caller
from tests.support.server import ADMIN_TOKEN


@pytest.fixture(scope="session")
def foundry_address(service, tmp_path_factory):
    """The fake, on an origin of its own, with the module installed from its manifest."""
    root = tmp_path_factory.mktemp("foundry")
    shutil.copytree(Path(__file__).with_name("fake"), root, dirs_exist_ok=True)
    manifest = requests.get(f"{service.url}/foundry/module.json", timeout=60).json()
    with ZipFile(io.BytesIO(requests.get(manifest["download"], timeout=60).content)) as module:
        module.extractall(root / "modules" / manifest["id"])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def campaign(service):
    referee = Caller(service.url, ADMIN_TOKEN).found()
    referee.post("/tables", GREENWOOD)
    return referee


@pytest.fixture
def join(page, foundry_address, campaign):
    """Opens the world as a user. `tokens` names the GMs who are online, and the token of each."""
    errors = []
    page.context.on("weberror", lambda error: errors.append(error.error))

    def joined(user="ann", version=13, tokens=None, address=foundry_address):
        tokens = tokens or {"ann": campaign.token}
        gms = [
            {"id": gm, "isGM": True, "active": True, "flags": {"biggerfish": {"connected": bool(token)}}}
            for gm, token in tokens.items()
        ]
        world = {
            "User": [*gms, {"id": "player", "isGM": False, "active": True}],
            "Actor": ACTORS,
            "Scene": [{"id": "glade", "name": "The Glade"}],
            "RollTable": [roll_table(version)],
            "Setting": [{"id": "campaign", "value": campaign.path.rpartition("/")[2]}],
        }
        connection = {"world": {"address": campaign.service, "token": tokens.get(user)}}
        client = {} if tokens.get(user) is None else {"connections": connection}
        scenario = {"user": user, "version": version, "world": world, "client": client}
        tab = page if page.url == "about:blank" else page.context.new_page()
        tab.add_init_script(f"globalThis.scenario = {json.dumps(scenario)}")
        tab.goto(address)
        seat = Seat(tab)
        seat.wait_for("globalThis.fake?.ready")
        return seat

    yield joined
    assert not errors


@pytest.fixture
def gm(join):
    return join()
