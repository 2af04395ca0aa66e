"""The fields of a server's form, and their values as a person would type them."""

import math
from contextlib import suppress

from pydantic import JsonValue

from laterbox.schema.base import JsonObject

_TRUTHS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def fields(schema: JsonObject) -> dict[str, JsonObject]:
    named = schema.get("properties")
    if not isinstance(named, dict):
        return {}
    return {name: field if isinstance(field, dict) else {} for name, field in named.items()}


def choices(field: JsonObject) -> list[tuple[str, JsonValue]]:
    """The label and value of each thing that the field, or an item of it, may be."""
    if isinstance(items := field.get("items"), dict):
        field = items
    if field.get("type") == "boolean":
        return [("Yes", True), ("No", False)]
    if isinstance(values := field.get("enum"), list):
        names = field.get("enumNames")
        labels = names if isinstance(names, list) and len(names) == len(values) else values
        return list(zip(map(str, labels), values, strict=True))
    branches = field.get("oneOf") or field.get("anyOf")
    return [
        (str(each.get("title") or each["const"]), each["const"])
        for each in (branches if isinstance(branches, list) else [])
        if isinstance(each, dict) and "const" in each
    ]


def typed(field: JsonObject, text: str) -> JsonValue:
    """What the text stands for. If nothing, it stays text, for the schema to refuse."""
    kind, word = field.get("type"), text.strip()
    if kind == "array":
        items = field.get("items")
        item = items if isinstance(items, dict) else {}
        return [typed(item, each.strip()) for each in word.split(",") if each.strip()]
    offered = choices(field)
    if any(value == word for _, value in offered):
        return word
    for label, value in offered:
        if word.casefold() in (label.casefold(), str(value).casefold()):
            return value
    if kind == "boolean":
        return _TRUTHS.get(word.casefold(), text)
    if kind in ("integer", "number"):
        with suppress(ValueError):
            return int(word)
        with suppress(ValueError):
            return float(word) if math.isfinite(float(word)) else text
    return text
