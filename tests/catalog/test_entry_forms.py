"""From a form or a README's snippet to an entry without secrets."""

import json
import shlex

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import entry_forms, entry_secrets, snippets
from laterbox.catalog.mcp_config import Launch
from laterbox.errors import Invalid
from laterbox.schema.server_entries import ServerFields

KEY = "s3cr3t-Value"


def saved(old=None, taken=(), **fields):
    given_fields = ServerFields(**fields)
    entry = entry_forms.changed(old, given_fields)
    return entry_secrets.part("my crm", entry, old or {}, given_fields.secret_env, set(taken))


def resaved(old, **changes):
    shown = entry_forms.form(old).model_dump(exclude={"version"})
    return saved(old, **shown | {"type": shown["type"] if shown["url"] else None} | changes)


@pytest.mark.parametrize(
    ("fields", "written"),
    [
        ({"command": f"x --api-key {KEY} --key /etc/k"}, '"${MY_CRM_API_KEY}", "--key", "/etc/k"'),
        ({"command": f"x --token={KEY}"}, '"--token=${MY_CRM_TOKEN}"'),
        ({"command": f"x --password 'a $&{KEY}'"}, '"${MY_CRM_PASSWORD}"'),
        ({"command": f"docker run -e API_KEY={KEY} x"}, '"API_KEY=${MY_CRM_API_KEY}"'),
        ({"command": f"x postgres://u:{KEY}@h/d"}, '"postgres://u:${MY_CRM_SECRET}@h/d"'),
        ({"command": f"x -H 'Authorization: Bearer {KEY}'"}, 'Bearer ${MY_CRM_H}"'),
        ({"command": f"x ghp_0123456789{KEY}"}, '["${MY_CRM_SECRET}"]'),
        ({"command": f"MY_CRM_TOKEN={KEY} x"}, '{"MY_CRM_TOKEN": "${MY_CRM_TOKEN}"}'),
        ({"command": "x", "env": {"AWS_KEY": f"/aB/{KEY}"}}, '"${MY_CRM_AWS_KEY}"'),
        ({"url": f"https://a.test/?a=1&apiKey={KEY}"}, '?a=1&apiKey=${MY_CRM_APIKEY}"'),
        ({"url": "https://a.test", "headers": {"X-Id": f"Bearer {KEY}"}}, "Bearer ${MY_CRM_X_ID}"),
    ],
)
def test_a_secret_leaves_the_entry_and_expands_back_into_it(fields, written):
    parted = saved(**fields)

    assert written in json.dumps(parted.entry)
    assert KEY not in json.dumps(parted.entry)
    whole = Launch(**entry_forms.changed(None, ServerFields(**fields)))
    assert Launch(**parted.entry).expanded(parted.values) == whole
    assert KEY not in entry_forms.form(whole.model_dump(exclude_defaults=True)).model_dump_json()


def test_a_value_that_does_not_look_secret_is_stored_only_if_it_is_marked():
    parted = saved(command="x", env={"A": "a", "B": "b"}, secret_env=["A"])

    assert parted.entry["env"] == {"A": "${MY_CRM_A}", "B": "b"}
    assert parted.values == {"MY_CRM_A": "a"}


def test_a_variable_that_is_taken_is_not_used_again():
    parted = saved(taken=["MY_CRM_KEY"], command="x --key one --key two")

    assert parted.values == {"MY_CRM_KEY_2": "one", "MY_CRM_KEY_3": "two"}


@pytest.mark.parametrize(
    "text", ["<YOUR_TOKEN>", "your-api-key", "sk-xxxxxxxx", "API_KEY_HERE", "ghp_..."]
)
def test_a_readmes_placeholder_becomes_a_variable_without_a_value(text):
    parted = saved(command="x", env={"TOKEN": text})

    assert (parted.entry["env"], parted.values) == ({"TOKEN": "${MY_CRM_TOKEN}"}, {})


def test_masked_values_stay_with_their_places_when_the_rest_is_edited():
    old = {"command": "x", "args": ["--key", "one", "--token", "two"], "env": {"API_KEY": "three"}}

    parted = resaved(old, command="y --token •••••• --new --key ••••••")

    assert parted.entry == old | {
        "command": "y",
        "args": ["--token", "two", "--new", "--key", "one"],
    }
    assert parted.values == {}
    with pytest.raises(Invalid, match="OTHER_KEY was changed but still has a masked part"):
        resaved(old, env={"OTHER_KEY": "••••••"})


def test_a_change_of_kind_drops_the_other_kinds_keys_and_keeps_unknown_ones():
    old = {"type": "stdio", "command": "x", "env": {"A": "b"}, "disabled": True, "note": "Mine"}

    parted = saved(old, url="https://a.test", type="sse", enabled=True, timeout_seconds=1.5)

    assert parted.entry == {"note": "Mine", "type": "sse", "url": "https://a.test", "timeout": 1500}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"command": "cd a && x"}, "not run by a shell"),
        ({"command": "x 'open"}, "not closed"),
        ({"command": "A=b"}, "is empty"),
        ({"command": "x", "url": "https://a.test"}, "not both"),
        ({"command": "x", "headers": {"A": "b"}}, "no headers"),
        ({"command": "x", "env": {"A B": "c"}}, "cannot be a name"),
        ({"url": "a.test/mcp"}, "must start with http"),
        ({"url": "https://a.test", "headers": {"A": "b\nC: d"}}, "line break"),
    ],
)
def test_a_faulty_form_is_refused_with_its_cause(fields, words):
    with pytest.raises(Invalid, match=words):
        saved(**fields)


_PIECES = ["--key", "--token=", "a", "é", " ", "'", '"', "\\", "|", "${A}", "://u:p@h", "?key=b"]
_WORDS = st.lists(st.sampled_from([*_PIECES, "\n", "Bearer 12345678"]), max_size=3).map("".join)
_TABLES = st.dictionaries(st.sampled_from(["A", "API_KEY", "Authorization"]), _WORDS | st.just(80))
_SHARED = {"timeout": st.just(1500), "disabled": st.booleans(), "other": st.just([1])}
_ENTRIES = st.fixed_dictionaries(
    {"command": st.sampled_from(["x", "/my apps/x"])},
    optional={"args": st.lists(_WORDS | st.just(80), max_size=4), "env": _TABLES, **_SHARED},
) | st.fixed_dictionaries(
    {"url": st.sampled_from(["https://a.test", "https://a.test/?key=b"])},
    optional={"type": st.sampled_from(["streamable-http", "sse"]), "headers": _TABLES, **_SHARED},
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(_ENTRIES)
def test_saving_an_untouched_form_changes_nothing(entry):
    parted = resaved(entry)

    assert (parted.entry, parted.values) == (entry, {})


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(_WORDS, max_size=5))
def test_any_typed_arguments_reach_the_program_as_they_were(args):
    parted = saved(command=shlex.join(["x", *args]))

    launch = Launch(**parted.entry).expanded({"A": "${A}"} | parted.values)
    assert launch.args == args


ENTRY = '{"command": "npx", "args": ["-y", "crm"], "env": {"KEY": "${CRM_KEY}"}}'


@pytest.mark.parametrize(
    "text",
    [
        f'{{"mcpServers": {{"crm": {ENTRY}}}}}',
        f'```json\r\n{{"mcpServers": {{"crm": {ENTRY}, // More.\r\n}}}}\r\n```',
        f'"crm": {ENTRY},',
        f'"mcpServers": {{\xa0"crm": {ENTRY}}}',
        f'{{"mcp": {{"inputs": [], "servers": {{"crm": {ENTRY}}}}}}}'.replace(
            "CRM_KEY", "input:crm-key"
        ),
        '{"crm": {"command": "npx -y crm", "env": {"KEY": "${env:CRM_KEY}"}, "autoApprove": []}}',
        '{"mcp": {"crm": {"command": ["npx", "-y", "crm"], "environment": {"KEY": "${CRM_KEY}"}}}}',
    ],
)
def test_each_form_of_snippet_reads_as_the_usual_one(text):
    assert snippets.servers(text, None) == {"crm": json.loads(ENTRY)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "it is empty"),
        ('{"a": {\n"command" "x"}}', "line 2"),
        ('{"theme": {"dark": true}}', "no server in this"),
        (ENTRY, "Give it a name"),
        ("[" * 5000, "nested too deeply"),
    ],
    ids=lambda each: each[:20],
)
def test_a_faulty_snippet_is_refused_with_its_cause(text, words):
    with pytest.raises(Invalid, match=words):
        snippets.servers(text, None)
