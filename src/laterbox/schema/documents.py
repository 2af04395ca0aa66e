"""Reading JSON from outside: a request's body, or the arguments that a model wrote."""

import math

import pydantic_core
from pydantic import JsonValue

from laterbox.schema import limits


def parse(data: str | bytes) -> JsonValue:
    """A value that can be stored and sent on unchanged, or a ValueError that says why not."""
    value: JsonValue = pydantic_core.from_json(data, allow_inf_nan=False)
    _check(value, limits.JSON_DEPTH)
    return value


def _check(value: JsonValue, depth_left: int) -> None:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("a number is too large")
    if isinstance(value, dict | list):
        if depth_left == 0:
            raise ValueError(f"it is nested more than {limits.JSON_DEPTH} levels deep")
        for item in value.values() if isinstance(value, dict) else value:
            _check(item, depth_left - 1)
