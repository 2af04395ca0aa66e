from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.oversight.definitions import misfit
from laterbox.tools.schemas import sendable

TEXT = {"type": "string"}


def test_a_plain_schema_is_sent_as_it_is():
    schema = {"type": "object", "properties": {"anyOf": TEXT}, "required": ["anyOf"]}

    assert sendable(schema) == schema
    assert sendable({}) == {"type": "object", "properties": {}}


def test_alternatives_become_one_object_that_says_what_to_give():
    by_id = {"properties": {"kind": {"const": "id"}, "id": TEXT}, "required": ["kind", "id"]}
    by_name = {
        "properties": {"kind": {"const": "name"}, "name": TEXT},
        "required": ["kind", "name"],
    }

    sent = sendable({"anyOf": [by_id, {"$ref": "#/$defs/name"}], "$defs": {"name": by_name}})

    assert sent["properties"] == {
        "kind": {"anyOf": [{"const": "id"}, {"const": "name"}]},
        "id": TEXT,
        "name": TEXT,
    }
    assert (sent["required"], sent["description"]) == (["kind"], "Give: id; or name.")


def test_a_reference_into_a_branch_still_leads_somewhere_and_a_list_names_its_items():
    first = {"properties": {"a": {"type": "array"}}}
    second = {"properties": {"b": {"$ref": "#/oneOf/0/properties/a"}}}

    sent = sendable({"oneOf": [first, second]})

    assert sent["properties"]["a"] == {"type": "array", "items": {}}
    assert misfit(sent, {"b": []}) is None
    assert "is not of type 'array'" in misfit(sent, {"b": 1})


KEYS = st.sampled_from(["anyOf", "allOf", "oneOf", "$ref", "$defs", "properties", "required", "a"])
LEAVES = st.sampled_from([None, True, 1, "a", "array", "#", "#/anyOf/0", "#/$defs/a", "#/a"])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner))


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.dictionaries(KEYS, VALUES))
def test_any_schema_becomes_a_plain_object_and_is_itself_left_alone(schema):
    before = deepcopy(schema)

    sent = sendable(schema)

    assert (sent["type"], type(sent["properties"])) == ("object", dict)
    assert not {"anyOf", "allOf", "oneOf", "$ref"} & sent.keys()
    assert schema == before
