"""Checking the answer to a server's form."""

import re
from contextlib import suppress
from datetime import datetime

from laterbox.errors import Invalid
from laterbox.oversight import definitions
from laterbox.schema import documents, forms
from laterbox.schema.base import JsonObject

_DAY = r"\d{4}-\d\d-\d\d"
_FORMATS = {
    "email": (r"[^@\s]+@[^@\s]+", "a mail address"),
    "uri": (r"[A-Za-z][A-Za-z0-9+.-]*:\S+", "an address such as https://example.com"),
    "date": (_DAY, "a date such as 2026-01-31"),
    "date-time": (rf"{_DAY}T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)", "like 2026-01-31T09:00:00Z"),
}


def from_text(schema: JsonObject, text: str) -> JsonObject:
    """Words answer a form that has one field. A longer one takes a JSON object."""
    fields = forms.fields(schema)
    if not text.strip():
        raise Invalid("The answer is empty. Give the form's values as args, or decline it.")
    if len(fields) == 1:
        return {name: forms.typed(field, text) for name, field in fields.items()}
    with suppress(ValueError):
        if isinstance(values := documents.parse(text), dict):
            return values
    raise Invalid(
        f"This form has several fields: {', '.join(fields)}. "
        "Give them as args, or with --set NAME=TEXT on the command line."
    )


def checked(schema: JsonObject, values: JsonObject) -> JsonObject:
    """The values, with the defaults of those that were left out."""
    fields = forms.fields(schema)
    if stray := [name for name in values if name not in fields]:
        raise Invalid(f'The form has no field "{stray[0]}". It has: {", ".join(fields)}.')
    problems = [_misformed(name, fields[name], value) for name, value in values.items()]
    defaults = {name: f["default"] for name, f in fields.items() if f.get("default") is not None}
    # The protocol has no null: a field without a value is left out.
    filled = defaults | {name: value for name, value in values.items() if value is not None}
    # If its schema is faulty, the server is the only judge.
    with suppress(definitions.UnusableSchema):
        problems.append(definitions.misfit(schema, filled))
    if any(problems):
        raise Invalid(f"The answer does not fit the form: {'; '.join(filter(None, problems))}.")
    return filled


def _misformed(name: str, field: JsonObject, value: object) -> str | None:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return None
    if isinstance(value, dict | list):
        return f"{name} must be text, a number, true, false or a list of texts"
    kind = str(field.get("format"))
    if kind not in _FORMATS or not isinstance(value, str):
        return None
    pattern, wanted = _FORMATS[kind]
    with suppress(ValueError):
        if re.fullmatch(pattern, value) and ("date" not in kind or datetime.fromisoformat(value)):
            return None
    return f"{name} must be {wanted}"
