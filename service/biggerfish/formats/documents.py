"""JSON and YAML from a stranger, which may be nested or aliased to bring a parser down."""

import msgspec
import yaml

from biggerfish import limits
from biggerfish.errors import Invalid
from biggerfish.formats.cells import tidy

_DEEPEST = 32
_TOO_DEEP = "This file is nested too deeply to be a table."
_MOST_VALUES = 100_000


def from_json(text: str) -> object:
    """One document, or a list of them if there is one to a line, as in Foundry's older packs."""
    try:
        if "}\n{" in text:
            return msgspec.json.Decoder().decode_lines(text)
        return msgspec.json.decode(text)
    except RecursionError as error:
        raise Invalid(_TOO_DEEP) from error
    except msgspec.DecodeError as error:
        raise Invalid(f"This looks like JSON, but is damaged or cut short. {error}.") from error


def from_yaml(text: str) -> object:
    try:
        _check_tame(text)
        return yaml.load(text, yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError) as error:
        raise Invalid(f"This looks like YAML, but is damaged: {tidy(str(error))[:200]}") from error


def _check_tame(text: str) -> None:
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
        if count > _MOST_VALUES:
            raise Invalid(f"YAML has at most {_MOST_VALUES:,} values. Send it in parts.")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise Invalid(_TOO_DEEP)
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise Invalid("YAML with aliases or tags is not read. Send the table's JSON, from Export Data.")
        if isinstance(event, yaml.ScalarEvent) and len(event.value) > limits.NOTES:
            raise Invalid(f"A value in YAML is at most {limits.NOTES:,} characters.")
