"""Every error is an RFC 9457 problem document, whose `detail` a referee can act on."""

from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice

import msgspec
from flask import Flask, Response, request
from marshmallow import ValidationError, fields
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from biggerfish import errors
from biggerfish.api.fields import FAULTS_TOLD, Output, about, many

MEDIA_TYPE = "application/problem+json"

_STATUS = {
    errors.Invalid: 422,
    errors.Missing: 404,
    errors.Conflict: 409,
    errors.TooFast: 429,
    errors.Unavailable: 503,
}
# Python renamed these in 3.13, and the contract should not depend on which is running.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}
_WORDING = {
    "Missing data for required field.": "This is required.",
    "Field may not be null.": "This cannot be null.",
}


class FaultOut(Output):
    pointer = fields.String(
        metadata=about("A JSON pointer into the body, or /NAME for a query parameter.", "/roll")
    )
    detail = fields.String(metadata={"examples": ["1d12 cannot show 13."]})


class ProblemOut(Output):
    type = fields.String()
    title = fields.String()
    status = fields.Integer()
    detail = fields.String(
        metadata=about("What went wrong, in words for the referee.", "1d12 cannot show 13.")
    )
    errors = many(FaultOut, metadata=about("For a 422, the parts of the input that are at fault."))


def title(status: int) -> str:
    return _TITLES.get(status) or HTTPStatus(status).phrase


def register(app: Flask) -> None:
    app.register_error_handler(errors.Refusal, _refused)
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(HTTPException, _failed)


def _problem(status: int, detail: str, faults: list[tuple[str, str]] | None = None) -> Response:
    document = {
        "type": "about:blank",
        "title": title(status),
        "status": status,
        "detail": detail,
        "errors": [{"pointer": pointer, "detail": fault} for pointer, fault in faults or ()],
    }
    return Response(msgspec.json.encode(document), status, content_type=MEDIA_TYPE)


def _refused(error: errors.Refusal) -> Response:
    faults = [(error.pointer, str(error))] if isinstance(error, errors.Invalid) else None
    response = _problem(_STATUS[type(error)], str(error), faults)
    if isinstance(error, errors.Later):
        response.headers["Retry-After"] = str(error.seconds)
    return response


def _invalid(error: ValidationError) -> Response:
    faults = list(islice(faults_in(error.messages, ""), FAULTS_TOLD))
    told = [f"{pointer.removeprefix('/')}: {fault}" if pointer else fault for pointer, fault in faults[:3]]
    return _problem(422, " ".join(told), faults)


def faults_in(messages: object, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from faults_in(
                inner, pointer if name == "_schema" else pointer + errors.pointer(str(name)[:200])
            )
    elif isinstance(messages, list):
        for message in messages:
            yield from faults_in(message, pointer)
    else:
        yield pointer, _WORDING.get(str(messages), str(messages))


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    allowed = ", ".join(sorted(error.valid_methods or ())) if isinstance(error, MethodNotAllowed) else ""
    detail = {
        404: "There is nothing at this address. /docs lists the ones that exist.",
        405: f"This address takes {allowed}, not {request.method}.",
        500: "The service failed. The host's log says why.",
    }.get(status, error.description or "")
    response = _problem(status, detail)
    if allowed:
        response.headers["Allow"] = allowed
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
