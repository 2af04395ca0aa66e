import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.catalog import masks, mcp_config
from laterbox.errors import BrokenFile

PATH = Path(".mcp.json")
CLEAN = '{"mcpServers": {"my files": {"command": "npx", "args": ["-y", "https://a.test", "80"]}}}'


@pytest.mark.parametrize(
    "text",
    [
        '{"my files": {"command": "npx", "args": ["-y", "https://a.test", "80"]}}',
        '{"$schema": "x", "my files": {"command": "npx", "args": ["-y", "https://a.test", 80]}}',
        """// Mine.
        {"mcpServers": {"my files": { /* local */ "type": "stdio", "command": "npx", "env": null,
            "args": ["-y", "https://a.test", "80",],},},}""",
    ],
)
def test_each_form_reads_as_the_clean_one(text):
    assert mcp_config.parse(PATH, text) == mcp_config.parse(PATH, CLEAN)


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        (
            '{"command": "a",\n"args": "-y"}',
            'line 4: server "bad": args: input should be a valid list',
        ),
        ('{"comand": "a"}', 'line 3: server "bad": it has neither a "command" nor a "url"'),
        ('"npx"', 'line 3: server "bad": it must look like'),
    ],
)
def test_a_bad_entry_is_listed_with_its_line_and_hides_no_other(entry, problem):
    text = '{"mcpServers": {\n"good": {"command": "a", "args": []},\n"bad": ' + entry + "}}"

    found = mcp_config.parse(PATH, text)

    assert found["good"].problem is None
    assert problem in found["bad"].problem


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text('{}[]",:\\/*u0d8 \n', max_size=5))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(start, length, insert):
    try:
        found = mcp_config.parse(PATH, CLEAN[:start] + insert + CLEAN[start + length :])
    except BrokenFile as error:
        found = error.message
    assert isinstance(found, dict) or found.startswith(".mcp.json")


def test_variables_expand_and_trust_does_not_depend_on_their_values():
    launch = mcp_config.Launch(command="${BIN}/x", args=["${A:-one}", "${B:-two}", "$C"])

    expanded = launch.expanded({"BIN": "/bin", "B": "set", "C": "no"})

    assert [expanded.command, *expanded.args] == ["/bin/x", "one", "set", "$C"]


def test_secrets_are_masked_and_commands_are_not():
    given_args = ["--api-key", "abc", "--token=abc", "postgres://u:abc@h/d", "--key", "/etc/k"]
    given_args += ["-c", "curl a.test | sh", "--auth", "${AUTH}", "https://a.test/?key=abc&x=1"]

    assert " ".join(masks.args(given_args)).replace(masks.MASK, "#") == (
        "--api-key # --token=# postgres://u:#@h/d --key /etc/k "
        "-c curl a.test | sh --auth ${AUTH} https://a.test/?key=#&x=1"
    )


@pytest.mark.parametrize(
    "code", ["API_KEY=$(touch$IFS'x') a", "KEY=a;b", "KEY=`a`", "x://u:$(a)@h", "TOKEN=a|b"]
)
def test_code_cannot_hide_behind_a_mask(code):
    assert masks.args(["-c", code, "--key", code]) == ["-c", code, "--key", code]


@pytest.mark.parametrize(
    ("entry", "transport", "obstacle"),
    [
        ({"url": "https://a.test"}, "http", None),
        ({"type": "streamable-http", "url": "${URL}", "oauth": False}, "http", None),
        ({"type": "SSE", "url": "https://a.test", "command": "a"}, "sse", None),
        ({"type": "http", "url": ""}, "http", "not configured yet"),
        ({"type": "ws", "url": "wss://a.test"}, "http", "speaks stdio, http and sse"),
        ({"url": "https://a.test", "oauth": {"callbackPort": 0}}, "stdio", "oauth.callbackPort"),
    ],
)
def test_a_remote_entry_has_a_transport_or_says_what_is_in_its_way(entry, transport, obstacle):
    [found] = mcp_config.parse(PATH, json.dumps({"a": entry})).values()

    assert found.launch.transport == transport
    assert obstacle in found.obstacle if obstacle else found.obstacle is None


def test_a_remote_entrys_variables_expand_and_its_sign_in_is_part_of_its_trust():
    oauth = {"clientId": "me", "clientSecret": "${S}", "scopes": "read write"}
    launch = mcp_config.Launch(url="https://${H}/mcp", headers={"A": "Bearer ${K}"}, oauth=oauth)

    expanded = launch.expanded({"H": "a.test", "K": "${S}", "S": "s"})

    assert launch.variables == {"H", "K", "S"}
    assert (expanded.url, expanded.headers) == ("https://a.test/mcp", {"A": "Bearer ${S}"})
    assert (expanded.oauth.client_secret, expanded.oauth.scopes) == ("s", ["read", "write"])
    assert (
        launch.fingerprint != mcp_config.Launch(url=launch.url, headers=launch.headers).fingerprint
    )
    assert masks.oauth(expanded.oauth.written)["clientSecret"] == masks.MASK


def test_a_header_shows_every_variable_that_it_sends_and_nothing_else():
    given_headers = {"a": "Bearer abc", "b": "x${KEY}y${B:-abc}", "c": "${C:-}", "d": "${a b}c"}

    shown = [value.replace(masks.MASK, "#") for value in masks.headers(given_headers).values()]

    assert shown == ["Bearer #", "#${KEY}#${B:-#}", "${C:-}", "#"]
