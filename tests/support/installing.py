"""What is asked of the package once it has been installed somewhere else."""

import io
import re
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import requests

from tests.support.referee import GREENWOOD

PROJECT = Path(__file__).parents[2]

_IN_A_PAGE = re.compile(r'<(?:script|link)[^>]* (?:src|href)="(?!data:)([^"]+)"')
_IN_A_MODULE = re.compile(r'from "(\.[^"]+)";')


def fetch(url):
    answer = requests.get(url, timeout=60)
    assert answer.status_code == 200, url
    return answer


def fetch_with_its_files(url):
    """Returns every address that the page needed, following modules' imports."""
    needed = [url]
    for address in needed:
        links = (_IN_A_PAGE if address == url else _IN_A_MODULE).findall(fetch(address).text)
        needed += {urljoin(address, link) for link in links} - set(needed)
    return needed


def check_that_everything_is_served(server):
    referee = server.admin.found()
    referee.post("/tables", GREENWOOD)
    kill = referee.post("/kills", {"creature": "Gray Wolves", "count": 3, "roll": 4})
    assert kill["newcomer"]["name"] == "Mountain Lions"
    assert [referee.rows()[low] for low in (5, 6, 9, 10)] == [
        "Mountain Elk",
        "Mountain Lions",
        "Wolverines",
        "Wood Bison",
    ]
    assert referee.post("/rivals")["members"]
    assert referee.post("/kills", {"creature": "Wood Bison", "roll": 1})["newcomer"]["source"] == "bestiary"

    for page in ("/", "/docs"):
        assert any(address.endswith(".js") for address in fetch_with_its_files(server.url + page))
    assert fetch(f"{server.url}/openapi.yaml").text.startswith("openapi: 3.1")

    manifest = fetch(f"{server.url}/foundry/module.json").json()
    with zipfile.ZipFile(io.BytesIO(fetch(manifest["download"]).content)) as module:
        assert {"module.json", *manifest["esmodules"], *manifest["styles"]} <= set(module.namelist())
    assert fetch(f"{server.url}/roll20/biggerfish.user.js").text.startswith("// ==UserScript==")
