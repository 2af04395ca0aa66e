"""Whatever an agent's file holds, a change keeps the rest, and its undo gives the file back."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.bridge.connect.changes import JsonItem, JsonMember, TomlTable
from laterbox.errors import BrokenFile

PATH = Path("/config")
HOOK = {"command": "laterbox", "timeout": 5}
TABLE = TomlTable(path=PATH, keys=("servers", "laterbox"), value={"args": ["a"], "env": {"A": "b"}})

keys = st.sampled_from(["a", "b", "é"])
values = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["x", "]", '"//']),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.dictionaries(keys, values),
    st.sampled_from([None, 2, 4, "\t"]),
    st.sampled_from([JsonItem, JsonMember]),
    st.lists(keys, min_size=1, max_size=3),
)
def test_a_change_to_json_is_made_once_and_undone_exactly(document, indent, kind, place):
    text = json.dumps(document, indent=indent, ensure_ascii=False) + "\n"
    change = kind(path=PATH, keys=place, value=HOOK)
    try:
        changed, before = change.apply(text)
    except BrokenFile:
        return
    found = json.loads(changed)
    for key in place:
        found = found[key]
    assert (found[-1] if kind is JsonItem else found) == HOOK
    assert change.apply(changed)[0] == changed
    undone = change.undo(changed, before)
    assert json.loads(undone) == document
    assert before.replaced or undone == text


@pytest.mark.parametrize(
    "text",
    [
        None,
        "model = 'a'",
        "# Mine\nmodel = 'a'  # fast\n\n[servers.other]\nargs = [\n  ['x'],\n]\n\n[tui]\nx = 1\n",
        "note = '''\n[servers.laterbox]\n'''\n",
    ],
)
def test_a_table_is_added_once_and_undone_exactly(text):
    changed, before = TABLE.apply(text)
    assert tomllib.loads(changed)["servers"]["laterbox"] == TABLE.value
    assert changed.startswith(text or "")
    assert TABLE.apply(changed)[0] == changed
    assert TABLE.undo(changed, before) == text


def test_what_was_written_below_a_table_outlives_it():
    changed, before = TABLE.apply("model = 'a'\n")
    mine = "\n# About the next one\n[servers.mine]\nargs = []\n"
    assert TABLE.undo(changed + mine, before) == "model = 'a'\n" + mine


def test_a_table_that_cannot_be_extended_is_refused():
    with pytest.raises(BrokenFile, match=r"like \[servers.laterbox\]"):
        TABLE.apply("servers = { other = { args = [] } }\n")
