"""Loaded by Schemathesis. Made-up ids name nothing, so most bodies are given real ones."""

import itertools
import json
import os

import schemathesis

REAL = json.loads(os.environ["FUZZ_VALUES"])
# An agent may write only so often, and past that nothing would be reached.
TOKENS = itertools.cycle(os.environ["FUZZ_TOKENS"].split())
TURNS = itertools.cycle([True, True, True, False])


@schemathesis.hook
def before_call(_context, case, kwargs):
    case.headers = {**(case.headers or {}), "Authorization": f"Bearer {next(TOKENS)}"}
    if next(TURNS):
        case.body = _with_real_values(case.body)
    # These would wait for half a minute each.
    if case.path.endswith("/take") and isinstance(case.body, dict):
        case.body = {**case.body, "seconds": 0}
    if case.path.endswith("/due"):
        case.query = {**(case.query or {}), "wait": 0}


def _with_real_values(value):
    if isinstance(value, list):
        return [_with_real_values(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {
        name: REAL[name] if name in REAL and isinstance(each, str) else _with_real_values(each)
        for name, each in value.items()
    }
