"""Answers to a server's form."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.errors import Invalid
from laterbox.oversight import forms

TITLED = [{"const": "h1", "title": "Superman"}, {"const": "h2", "title": "Batman"}]


def answer(field, text):
    schema = {"type": "object", "properties": {"it": field}}
    return forms.checked(schema, forms.from_text(schema, text))["it"]


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ({"type": "string"}, "007", "007"),
        ({"type": "integer"}, " 12 ", 12),
        ({"type": "number"}, "0.5", 0.5),
        ({"type": "boolean"}, "N", False),
        ({"type": "string", "oneOf": TITLED}, "batman", "h2"),
        ({"type": "string", "enum": ["a", "A"]}, "A", "A"),
        ({"type": "string", "enum": ["p1"], "enumNames": ["Cat"]}, "Cat", "p1"),
        ({"type": "array", "items": {"anyOf": TITLED}}, "h1, Batman", ["h1", "h2"]),
        ({"type": "string", "format": "date-time"}, "2026-01-31T09:00:00Z", "2026-01-31T09:00:00Z"),
    ],
)
def test_words_take_the_type_of_the_only_field(field, text, value):
    assert repr(answer(field, text)) == repr(value)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ({"type": "number"}, "nan"),
        ({"type": "integer"}, "1.5"),
        ({"type": "boolean"}, "maybe"),
        ({"type": "string", "oneOf": TITLED}, "Robin"),
        ({"type": "string", "format": "date"}, "2026-02-30"),
        ({"type": "string", "format": "uri"}, "no address"),
    ],
)
def test_words_that_do_not_fit_are_refused_by_the_fields_name(field, text):
    with pytest.raises(Invalid, match="does not fit the form: it"):
        answer(field, text)


KEYS = st.sampled_from(
    ["type", "enum", "enumNames", "oneOf", "items", "const", "format", "default"]
)
LEAVES = st.sampled_from([None, True, 1, "array", "boolean", "number", "date"])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.dictionaries(KEYS, VALUES), st.text("1,.yn ", max_size=4))
def test_under_any_schema_an_answer_is_refused_or_is_a_value_that_the_protocol_has(field, text):
    with suppress(Invalid):
        assert isinstance(answer(field, text), str | int | float | list)
