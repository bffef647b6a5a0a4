"""Keeps generated calls from being turned away before they reach the game."""

import itertools
import re

import schemathesis

_SPARES = {"demo": "spare", "greenwood": "old-road", "barrow": "wolf-caves"}
_calls = itertools.count()


@schemathesis.hook
def before_call(context, case, kwargs):
    # Generated keys repeat, and a key sent again with another request is refused.
    if re.fullmatch("[!-~]([ -~]{0,150}[!-~])?", str((case.headers or {}).get("Idempotency-Key", ""))):
        case.headers["Idempotency-Key"] = f"call-{next(_calls)}"
    # The demo must outlive the run.
    if case.method.upper() == "DELETE" and (target := re.search(r"{(\w+)}$", case.path)):
        named = str(case.path_parameters.get(target[1]))
        if named in _SPARES:
            case.path_parameters[target[1]] = _SPARES[named]
