"""Keeps generated calls from being turned away before they reach the game."""

import itertools
import re

import schemathesis

_SPARES = {"demo": "spare", "greenwood": "old-road", "barrow": "wolf-caves"}
_USABLE_KEY = re.compile("[!-~]([ -~]{0,150}[!-~])?")
_calls = itertools.count()


@schemathesis.hook
def before_call(context, case, kwargs):
    # Generated keys repeat, and a key sent again with another request is refused. The coverage phase's
    # headers are left alone: once they are touched, it sends the token in cases that are meant to lack it.
    key = str((case.headers or {}).get("Idempotency-Key", ""))
    if _USABLE_KEY.fullmatch(key) and case.meta.phase.name != "coverage":
        case.headers["Idempotency-Key"] = f"call-{next(_calls)}"
    # The demo must outlive the run.
    if case.method.upper() == "DELETE" and (target := re.search(r"{(\w+)}$", case.path)):
        named = str(case.path_parameters.get(target[1]))
        if named in _SPARES:
            case.path_parameters[target[1]] = _SPARES[named]
