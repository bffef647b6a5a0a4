"""The OpenAPI contract, written from the routes' own declarations."""

import inspect
import re
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import Schema
from marshmallow.fields import Field

from biggerfish import limits
from biggerfish.api import problems
from biggerfish.api.answers import JSON
from biggerfish.api.catalogue import OPERATIONS, RESOURCES
from biggerfish.api.fields import SLUG, Action, Echo, Output, TextOrNumber
from biggerfish.api.routing import Operation

_DESCRIPTION = """\
Keeps a tabletop RPG world alive: encounter tables that reshuffle when a creature dies out, and dungeons
that restock while rival adventurers work through them.

Each write to a campaign's world is one numbered event in its journal. It can be tried first with
`?dry_run=true`, repeated safely with an `Idempotency-Key`, and taken back with `POST .../undo`.
"""
_ERRORS = {
    400: "The body is not valid JSON.",
    401: "The token is missing or unknown.",
    403: "The token's role is too low.",
    404: "There is no such thing, or the token is another campaign's.",
    409: "The world as it stands does not allow it.",
    412: "It has changed since the ETag in If-Match was read.",
    413: "The body is too large.",
    415: "The body was not sent as application/json.",
    422: "A field or parameter cannot be used. `errors` says which.",
    429: "The campaign has used up its writes for the minute.",
    503: "The database is busy or out of reach.",
}
_HEADERS = {
    "Idempotency-Key": "Any text of your own. A repeat does nothing, and gets the first answer.",
    "If-Match": "An ETag. The call is refused if the thing has changed since.",
    "If-None-Match": "An ETag. The answer is an empty 304 if nothing has changed since.",
}
_PATH_EXAMPLES = {"campaign_id": "demo", "table_id": "greenwood", "dungeon_id": "barrow", "key": "3"}
_PATH_PARAMETER = re.compile(r"<(\w+):(\w+)>")
_TEXT = {"type": "string"}
_FILE: dict[str, Any] = {"schema": {"type": "string", "format": "binary"}}


class _Converter(OpenAPIConverter):
    def schema2jsonschema(self, schema: Schema) -> dict[str, Any]:
        described: dict[str, Any] = super().schema2jsonschema(schema)  # type: ignore[no-untyped-call]
        if isinstance(schema, Output):
            properties = described["properties"].items()
            described["required"] = [name for name, about in properties if not about.pop("x-optional", False)]
            described.pop("additionalProperties", None)
        return described

    def field2property(self, field: Field[Any]) -> dict[str, Any]:
        described = super().field2property(field)
        if isinstance(field, TextOrNumber) and not isinstance(field.root, Output):
            described["type"] = ["string", "integer", *["null"] * field.allow_none]
        if isinstance(field, Echo):
            return {"description": described["description"]}
        return described


class _Plugin(MarshmallowPlugin):
    Converter = _Converter


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def as_yaml() -> str:
    spec = APISpec(
        "Bigger Fish",
        version("biggerfish"),
        "3.1.0",
        [_Plugin(schema_name_resolver=_name)],
        info={"description": _DESCRIPTION},
        tags=[{"name": routes.tag, "description": routes.description} for routes in RESOURCES],
    )
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for status, description in _ERRORS.items():
        problem = {
            "description": description,
            "content": {problems.MEDIA_TYPE: {"schema": problems.ProblemOut}},
        }
        retry = {"headers": {"Retry-After": {"schema": {"type": "integer"}}}} if status in (429, 503) else {}
        spec.components.response(_error_name(status), problem | retry)
    for name, description in _HEADERS.items():
        bounds = {"pattern": "^[ -~]+$", "maxLength": limits.NAME} if name == "Idempotency-Key" else {}
        spec.components.parameter(name, "header", {"description": description, "schema": _TEXT | bounds})
    for operation in OPERATIONS:
        spec.path(
            _PATH_PARAMETER.sub(r"{\2}", operation.path),
            operations={operation.method.lower(): _operation(operation)},
            parameters=[_path_parameter(*found) for found in _PATH_PARAMETER.findall(operation.path)],
        )
    document = spec.to_dict()
    in_order = {key: document[key] for key in ("openapi", "info", "tags", "paths", "components")}
    return yaml.dump(in_order, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _name(schema: Any) -> str:
    name: str = (schema if isinstance(schema, type) else type(schema)).__name__
    return name.removesuffix("Out")


def _error_name(status: int) -> str:
    return problems.title(status).replace(" ", "")


def _path_parameter(converter: str, name: str) -> dict[str, Any]:
    schema = {"pattern": f"^{SLUG}$"} if converter == "slug" else {"minLength": 1, "maxLength": limits.NAME}
    example = {"example": _PATH_EXAMPLES[name]} if name in _PATH_EXAMPLES else {}
    return {"in": "path", "name": name, "schema": _TEXT | schema, **example}


def _operation(operation: Operation) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(operation.view) or "").partition("\n\n")
    who = f"Lowest role: {operation.role}." if operation.role else "It needs no token."
    described: dict[str, Any] = {
        "operationId": operation.id,
        "tags": [operation.tag],
        "summary": summary,
        "description": f"{' '.join(description.split())} {who}".strip(),
        "security": [{"token": []}] if operation.role else [],
        "parameters": [{"in": "query", "schema": operation.query}, *_headers(operation)],
    }
    example = {} if operation.example is None else {"example": operation.example}
    if operation.body:
        required = any(field.required for field in operation.body.fields.values())
        described["requestBody"] = {
            "required": required,
            "content": {JSON: {"schema": operation.body, **example}},
        }
    elif operation.upload:
        content = {"text/plain": {"schema": _TEXT, **example}, "application/octet-stream": _FILE}
        described["requestBody"] = {"required": True, "content": content}
    errors = {str(status): _error_name(status) for status in sorted(_errors(operation))}
    return described | {"responses": _successes(operation) | errors}


def _headers(operation: Operation) -> list[str]:
    takes = {
        "Idempotency-Key": operation.mode == "write",
        "If-Match": _is_conditional(operation),
        "If-None-Match": operation.method == "GET",
    }
    return [name for name, taken in takes.items() if taken]


def _is_conditional(operation: Operation) -> bool:
    readable = any(other.path == operation.path and other.mode == "read" for other in OPERATIONS)
    return readable and operation.method in ("PUT", "PATCH", "DELETE")


def _successes(operation: Operation) -> dict[str, Any]:
    files = {one: {"schema": {"type": "object"}} if one == JSON else _FILE for one in operation.downloads}
    content: dict[str, Any] = files or {JSON: {"schema": operation.answer or Action}}
    answers: dict[str, Any] = {}
    if operation.mode == "write" and operation.status != 200:
        answers["200"] = {"description": "A dry run. Nothing was stored.", "content": content}
    done = {"description": "Done."}
    answers[str(operation.status)] = done if operation.status == 204 else done | {"content": content}
    if operation.method == "PUT" and "<key:" in operation.path:
        answers["201"] = {"description": "It was new.", "content": content}
    if operation.method == "GET":
        answers["200"] = answers["200"] | {
            "description": "Here it is.",
            "headers": {"ETag": {"schema": _TEXT}},
        }
        answers["304"] = {"description": "Nothing has changed since the ETag in If-None-Match."}
    return answers


def _errors(operation: Operation) -> set[int]:
    applies = {
        (422, 503): True,
        (401,): operation.role,
        (403,): operation.role in ("referee", "admin"),
        (404,): "<" in operation.path,
        (400, 413, 415): operation.body,
        (413,): operation.upload,
        (409,): operation.method in ("POST", "DELETE"),
        (412,): _is_conditional(operation),
        (429,): operation.mode == "write",
    }
    return {status for statuses, can_happen in applies.items() if can_happen for status in statuses}
