"""Reading a request's query, body and headers, all before any transaction begins."""

import re
from typing import Any

import msgspec
from flask import Request
from marshmallow import ValidationError
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from biggerfish import limits
from biggerfish.api.fields import Input
from biggerfish.errors import Invalid

_IDEMPOTENCY_KEY = re.compile(f"[ -~]{{1,{limits.NAME}}}")


def query(request: Request, schema: Input) -> dict[str, Any]:
    if not request.query_string:
        return {}
    if repeated := [name for name, values in request.args.lists() if len(values) > 1]:
        raise ValidationError({name: ["This query parameter is given twice."] for name in repeated})
    if unknown := [name for name in request.args if name not in schema.load_fields]:
        takes = f"This call takes {', '.join(schema.load_fields) or 'none'}."
        raise ValidationError({name: [f"There is no such query parameter. {takes}"] for name in unknown})
    loaded: dict[str, Any] = schema.load(request.args.to_dict())
    return loaded


def upload(request: Request) -> bytes:
    # One byte more is allowed in, since Werkzeug cuts a chunked body short at the limit without a word.
    request.max_content_length = limits.REQUEST_BYTES + 1
    if (request.content_length or 0) > limits.REQUEST_BYTES or len(
        data := request.get_data()
    ) > limits.REQUEST_BYTES:
        raise RequestEntityTooLarge(f"The limit is {limits.REQUEST_BYTES >> 20} MB a request.")
    return data


def json(request: Request) -> object:
    """No body at all counts as an empty object, since most actions need no fields."""
    if not (data := upload(request)):
        return {}
    if not request.is_json:
        raise UnsupportedMediaType('Send the body as JSON, with the header "Content-Type: application/json".')
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError:
        raise BadRequest("The body's JSON is nested too deeply.") from None
    except (msgspec.MsgspecError, UnicodeDecodeError) as error:
        raise BadRequest(f"The body is not valid UTF-8 JSON ({error}).") from error


def idempotency_key(request: Request) -> str | None:
    key: str | None = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not _IDEMPOTENCY_KEY.fullmatch(key):
        raise Invalid(f"An Idempotency-Key is 1 to {limits.NAME} plain ASCII characters.")
    return key
