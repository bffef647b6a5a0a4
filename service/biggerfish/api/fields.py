"""The marshmallow fields that every schema is built from. They take nothing that could fail later."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, ClassVar, get_args

import marshmallow
import msgspec
from marshmallow import ValidationError, fields, post_load, validate

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.rules import dice, slugs

SLUG = r"[a-z0-9][a-z0-9_-]{0," + str(slugs.LONGEST - 1) + "}"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_LARGEST = 2**31 - 1
_IGNORED = object()
FAULTS_TOLD = 20


class Input(marshmallow.Schema):
    """Something sent in. It loads as `model`, which is given the fields by name."""

    model: ClassVar[Callable[..., object]] = dict
    error_messages = {"type": "This must be a JSON object.", "unknown": "There is no such field."}  # noqa: RUF012

    def load(self, data: Any, **options: Any) -> Any:
        if isinstance(data, dict) and len(data) > limits.ITEMS:
            raise ValidationError(
                f"This has {len(data):,} fields, and takes only {', '.join(self.load_fields)}."
            )
        return super().load(data, **options)

    @post_load
    def _build(self, data: dict[str, Any], **_: object) -> object:
        return type(self).model(**{name: value for name, value in data.items() if value is not _IGNORED})


class Output(marshmallow.Schema):
    """Something answered. Every field is always there."""

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        """As marshmallow's own, which is slow because it also follows dotted names."""
        return obj.get(attr, default) if type(obj) is dict else getattr(obj, attr, default)


class Action(Output):
    """The answer to something that the referee did."""

    event = fields.Integer(metadata={"description": "Its number in the journal.", "examples": [7]})
    summary = fields.String(metadata={"description": "Plain text, ready to read out or post to chat."})


def about(description: str, *examples: object) -> dict[str, Any]:
    return (
        {"description": description, "examples": list(examples)} if examples else {"description": description}
    )


class Echo(fields.Raw):
    """Something that the service adds to its answers, which may be sent back and is then ignored."""

    def __init__(self) -> None:
        super().__init__(allow_none=True, metadata=about("Added by the service. Ignored when sent back."))

    def deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value if value is marshmallow.missing else _IGNORED


class Text(fields.String):
    def __init__(self, longest: int = limits.NAME, *, blank: bool = False, **options: Any) -> None:
        # The checks are made below, for speed and for their wording. This tells the contract of them.
        documented = {"maxLength": longest} | ({} if blank else {"minLength": 1, "pattern": r"\S"})
        super().__init__(metadata=documented | options.pop("metadata", {}), **options)
        self._longest, self._blank = longest, blank

    def _deserialize(self, value: object, *_: Any, **__: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("This must be text, in double quotes.")
        if len(value) > self._longest:
            raise ValidationError(f"The limit is {self._longest:,} characters.")
        if _UNSTORABLE.search(value):
            raise ValidationError("This holds a NUL or a broken character.")
        if not (text := value.strip()) and not self._blank:
            raise ValidationError("This cannot be blank.")
        return text


class Slug(Text):
    def __init__(self, **options: Any) -> None:
        wording = "An id is made of lower-case letters, digits and hyphens, like old-road."
        super().__init__(slugs.LONGEST, validate=validate.Regexp(f"^{SLUG}$", error=wording), **options)


class TextOrNumber(Text):
    """Room 14 may be sent as 14 or "14"."""

    def _deserialize(self, value: object, *_: Any, **__: Any) -> str:
        return super()._deserialize(str(value) if type(value) is int else value)


class Dice(TextOrNumber):
    """Dice, loaded in their one spelling. Those that a table is rolled with must have few enough results."""

    def __init__(self, *, counts: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self._counts = counts

    def _deserialize(self, value: object, *_: Any, **__: Any) -> str:
        text = super()._deserialize(value)
        try:
            return str(dice.parse_count(text) if self._counts else dice.parse_table(text))
        except Invalid as error:
            raise ValidationError(str(error)) from error


class Whole(fields.Integer):
    def __init__(self, least: int = -_LARGEST, most: int = _LARGEST, **options: Any) -> None:
        wording = f"This must be a whole number from {least:,} to {most:,}."
        super().__init__(validate=validate.Range(least, most, error=wording), **options)
        self._wording = wording

    def _deserialize(self, value: object, *_: Any, **__: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError(self._wording)


class Flag(fields.Boolean):
    def _deserialize(self, value: object, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("This must be true or false.")
        return value


class Choice(fields.String):
    """One of the values of a `Literal`."""

    def __init__(self, literal: object, **options: Any) -> None:
        super().__init__(
            validate=validate.OneOf(get_args(literal), error="Choose one of: {choices}."), **options
        )


class Items(fields.List[Any]):
    """A list, whose length is checked before its items are looked at."""

    def __init__(self, item: Any, most: int = limits.ITEMS, *, least: int = 0, **options: Any) -> None:
        inner = item if isinstance(item, fields.Field) else fields.Nested(item)
        documented = {"maxItems": most} | ({"minItems": least} if least else {})
        super().__init__(inner, metadata=documented | options.pop("metadata", {}), **options)
        self._least, self._most = least, most

    def _deserialize(self, value: object, *_: Any, **__: Any) -> Any:
        if not isinstance(value, list):
            raise ValidationError("This must be a list, in square brackets.")
        if len(value) > self._most:
            raise ValidationError(f"The limit is {self._most:,} items.")
        if len(value) < self._least:
            raise ValidationError("This cannot be empty.")
        loaded, faults = [], {}
        for index, item in enumerate(value):
            try:
                loaded.append(self.inner.deserialize(item))
            except ValidationError as error:
                faults[index] = error.messages
                if len(faults) == FAULTS_TOLD:
                    break
        if faults:
            raise ValidationError(faults)
        return tuple(loaded)


class Keyed(fields.Dict):
    """An object whose keys are the referee's own."""

    def __init__(self, keys: fields.Field[Any], values: fields.Field[Any], most: int, **options: Any) -> None:
        super().__init__(
            keys, values, metadata={"maxProperties": most} | options.pop("metadata", {}), **options
        )
        self._most = most

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, Mapping) and len(value) > self._most:
            raise ValidationError(f"The limit is {self._most:,} items.")
        try:
            return super()._deserialize(value, *args, **kwargs)  # type: ignore[no-untyped-call]
        except ValidationError as error:
            if not isinstance(error.messages, dict):
                raise
            faults = {
                key: [*fault.get("key", ()), *fault.get("value", ())] for key, fault in error.messages.items()
            }
            raise ValidationError(faults) from error


class Numeral(Whole):
    """A whole number where there is only text: in a query string, or as an object's key."""

    def _deserialize(self, value: object, *_: Any, **__: Any) -> int:
        is_one = isinstance(value, str) and re.fullmatch("-?[0-9]{1,18}", value)
        return super()._deserialize(int(str(value)) if is_one else None)


class Switch(Flag):
    """True or false in a query string."""

    def _deserialize(self, value: object, *_: Any, **__: Any) -> bool:
        return super()._deserialize(
            {"true": True, "1": True, "false": False, "0": False}.get(str(value).lower())
        )


class Time(fields.String):
    """Milliseconds since 1970, answered in ISO 8601."""

    def __init__(self) -> None:
        super().__init__(metadata={"format": "date-time"})

    def _serialize(self, value: Any, *_: Any, **__: Any) -> str:
        return (
            datetime.fromtimestamp(value / 1000, UTC)
            .isoformat(timespec="milliseconds")
            .replace("+00:00", "Z")
        )


class Verbatim(fields.Dict):
    """A JSON object that is stored as text, and answered without being parsed."""

    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return msgspec.Raw(value)


class _Texts(fields.List[str]):
    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return value


def many(item: Any, **options: Any) -> fields.List[Any]:
    """A list in an answer: of text, or of a schema's things."""
    return (
        _Texts(item, **options)
        if isinstance(item, fields.String)
        else fields.List(fields.Nested(item), **options)
    )
