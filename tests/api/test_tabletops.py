import io
import json
import posixpath
import re
from zipfile import ZipFile

import pytest

PROXIED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "fish.example.org"}
MANIFEST, MODULE, SCRIPT = "/foundry/module.json", "/foundry/biggerfish.zip", "/roll20/biggerfish.user.js"


def unzipped(response):
    with ZipFile(io.BytesIO(response.data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_zip_holds_the_manifest_and_everything_that_it_loads(client_with):
    client = client_with()
    manifest = client.get(MANIFEST).json
    files = unzipped(client.get(manifest["download"]))
    assert json.loads(files["module.json"]) == manifest
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name, source in files.items()
        for target in re.findall(r'from "(\..+?)"', source)
    }
    assert {*manifest["esmodules"], *manifest["styles"], *imported, "shared/client.js"} <= set(files)


@pytest.mark.parametrize(
    ("proxies", "address", "host"),
    [(1, "https://fish.example.org", "fish.example.org"), (0, "http://localhost", "localhost")],
)
def test_addresses_follow_a_proxy_only_if_it_is_trusted(client_with, proxies, address, host):
    client = client_with(trusted_proxies=proxies)
    manifest = client.get(MANIFEST, headers=PROXIED).json
    assert (manifest["manifest"], manifest["download"]) == (address + MANIFEST, address + MODULE)
    assert json.loads(unzipped(client.get(MODULE, headers=PROXIED))["module.json"]) == manifest
    script = client.get(SCRIPT, headers=PROXIED).text
    assert re.findall(r"@connect +(.*)", script) == [host]
    assert f'start("{address}");' in script


def test_the_userscript_is_one_file_with_the_shared_client_in_it(client_with):
    script = client_with().get(SCRIPT).text
    assert script.startswith("// ==UserScript==\n")
    assert script.count("class Client {") == 1
    assert not re.search(r"^(import|export) ", script, re.MULTILINE)
    assert "GM_xmlhttpRequest" in re.findall(r"@grant +(.*)", script)


@pytest.mark.parametrize("path", [MANIFEST, MODULE, SCRIPT])
def test_an_unchanged_client_is_not_sent_twice(client_with, path):
    client = client_with()
    assert client.get(path, headers={"If-None-Match": client.get(path).headers["ETag"]}).status_code == 304
