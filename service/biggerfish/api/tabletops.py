"""The Foundry module and the Roll20 userscript, put together from the installed package's own files."""

import io
import json
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from importlib import metadata, resources
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Blueprint, Response, request

from biggerfish.api import answers

pages = Blueprint("tabletops", __name__)

_DESCRIPTION = "Report a kill without leaving the game, and your encounter tables and dungeons live on."
_IMPORT = re.compile(r'^(?:import|export) [^;=()]*? from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_MANAGER_CALL = re.compile(r"\b(?:GM_\w+|unsafeWindow)\b")


@pages.get("/foundry/module.json")
def foundry_manifest() -> Response:
    return answers.conditional(request, answers.tagged(_manifest(_address())))


@pages.get("/foundry/biggerfish.zip")
def foundry_module() -> Response:
    files = {"module.json": _manifest(_address())}
    files |= {path: _source(path).encode() for path in (*_modules("foundry/main.js"), "foundry/module.css")}
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        for path, content in files.items():
            # A bare ZipInfo has a fixed date, so the same files always give the same ETag.
            entry = ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            zipped.writestr(entry, content, ZIP_DEFLATED)
    rendered = answers.tagged(archive.getvalue(), "application/zip", "biggerfish.zip")
    return answers.conditional(request, rendered)


@pages.get("/roll20/biggerfish.user.js")
def roll20_userscript() -> Response:
    address = _address()
    # A userscript is one file. In a strict block, a name that two modules both declare is an error.
    code = "\n".join(_EXPORT.sub("", _IMPORT.sub("", _source(path))) for path in _modules("roll20/main.js"))
    body = f'(() => {{\n"use strict";\n{{\n{code}\nstart({json.dumps(address)});\n}}\n}})();\n'
    script = "\n".join([*_userscript_header(address, code), "", body])
    return answers.conditional(request, answers.tagged(script.encode(), "text/javascript; charset=utf-8"))


def _address() -> str:
    return request.url_root.rstrip("/")


def _manifest(address: str) -> bytes:
    manifest = {
        "id": "biggerfish",
        "title": "Bigger Fish",
        "description": _DESCRIPTION,
        "version": _version(),
        "authors": [{"name": "Bigger Fish"}],
        "compatibility": {"minimum": "12", "verified": "13"},
        "esmodules": ["foundry/main.js"],
        "styles": ["foundry/module.css"],
        "url": f"{address}/",
        "manifest": f"{address}/foundry/module.json",
        "download": f"{address}/foundry/biggerfish.zip",
    }
    return json.dumps(manifest, indent=2).encode()


def _userscript_header(address: str, code: str) -> Iterator[str]:
    fields = [
        ("name", "Bigger Fish"),
        ("namespace", "biggerfish"),
        ("version", _version()),
        ("description", _DESCRIPTION),
        *(
            ("match", f"https://app.roll20.net/editor{ending}")
            for ending in ("", "?*", "#*", "/", "/?*", "/#*")
        ),
        ("connect", urlsplit(address).hostname),
        ("downloadURL", f"{address}/roll20/biggerfish.user.js"),
        *(("grant", name) for name in sorted(set(_MANAGER_CALL.findall(code)))),
        ("noframes", ""),
    ]
    yield "// ==UserScript=="
    yield from (f"// @{name:<12} {value}".rstrip() for name, value in fields)
    yield "// ==/UserScript=="


@cache
def _modules(path: str) -> tuple[str, ...]:
    """This module and all that it imports, each after those that it needs."""
    folder = posixpath.dirname(path)
    imported = (posixpath.normpath(f"{folder}/{target}") for target in _IMPORT.findall(_source(path)))
    return tuple(dict.fromkeys([*(module for one in imported for module in _modules(one)), path]))


@cache
def _source(path: str) -> str:
    return (resources.files("biggerfish") / "static" / path).read_text(encoding="utf-8")


@cache
def _version() -> str:
    return metadata.version("biggerfish")
