"""The order of the rules, and what their values match."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.oversight.definitions import Definition, UnusableSchema, misfit
from laterbox.oversight.matching import patterns
from laterbox.oversight.policy import Policy, PolicyFile, Rule

SEND = Definition("mcp:office:send", "Send", "", {}, "consequential", "digest")
READ = replace(SEND, risk="read")
ALLOW = '[[rule]]\neffect = "allow"\ntool = "*"\n'
seeded = settings(derandomize=True, deadline=None, database=None)


def effect(definition, args, *rules):
    made = [Rule(effect=name, tool="mcp:office:*", match=match) for name, match in rules]
    return Policy(made).judge(definition, args).effect


@seeded
@given(
    st.lists(st.sampled_from(["allow", "ask", "deny"]), min_size=1), st.sampled_from([SEND, READ])
)
def test_the_strictest_matching_rule_wins_wherever_it_stands(effects, definition):
    strictest = min(effects, key=["deny", "ask", "allow"].index)
    assert effect(definition, {}, *[(each, {}) for each in effects]) == strictest


@seeded
@given(st.text("ab*.?[\n", max_size=7), st.text("ab.?[\n", max_size=9))
def test_a_pattern_matches_as_the_same_regular_expression_does(pattern, text):
    expression = ".*".join(map(re.escape, pattern.split("*")))
    assert patterns.matches(pattern, text) == bool(re.fullmatch(expression, text, re.DOTALL))


@pytest.mark.parametrize(
    ("match", "args"),
    [
        ({"to": "*"}, {}),
        ({"to": "*"}, {"to": None}),
        ({"to": "*@example.com"}, {"to": ["a@example.com"]}),
        ({"to": "*@example.com"}, {"to": "a@evil.test,b@example.com"}),
        ({"to": "*@example.com"}, {"to": "a@example.com\nb@example.com"}),
        ({"path": "/notes/secret/*"}, {"path": "~/notes/secret/k"}),
        ({"path": "*/secret/*"}, {"path": "secret/k"}),
        ({"url": "https://a.test/*"}, {"url": "a.test/b"}),
        ({"url": "https://a.test/*"}, {"url": "https://a.test"}),
        ({"url": "https://a.test/*"}, {"url": "HTTPS://A.test.:443/b"}),
        ({"url": "https://*.a.test/*"}, {"url": "https://b.test/.a.test/"}),
        ({"url": "https://*.a.test/*"}, {"url": "https://b.test?.a.test/"}),
        ({"url": "https://a.test/*"}, {"url": "https://[broken"}),
        ({"amount": 1}, {"amount": True}),
        ({"amount": 1}, {"amount": "1"}),
        ({"force": False}, {"force": 0}),
    ],
)
def test_a_doubtful_argument_never_meets_an_allow_rule_and_makes_the_others_ask(match, args):
    assert effect(SEND, args, ("allow", match)) == "ask"
    assert effect(READ, args, ("deny", match)) == "ask"
    assert effect(READ, args, ("ask", match), ("allow", {})) == "ask"


@pytest.mark.parametrize(
    ("match", "args", "met"),
    [
        ({"to": "*@example.com"}, {"to": "a@example.com"}, True),
        ({"to": "*@example.com"}, {"to": "a@example.com.evil.test"}, False),
        ({"to": "a", "amount": 5}, {"to": "a", "amount": 5.0}, True),
        ({"to": "a", "amount": 5}, {"to": "a", "amount": 6}, False),
        ({"path": "/notes/*"}, {"path": "/notes/a..b/c"}, True),
        ({"path": "/notes/*"}, {"path": "/other/.a"}, False),
        ({"url": "https://a.test/*"}, {"url": "https://a.test/b"}, True),
        ({"url": "https://a.test/*"}, {"url": "https://b.test/b"}, False),
        ({"url": "https://*.a.test/*"}, {"url": "https://www.a.test/b?c=d"}, True),
        ({"path": "/notes/*"}, {"path": "/notes/../etc/passwd"}, False),
        ({"path": "/notes/secret/*"}, {"path": "/notes/./secret/k"}, True),
        ({"path": "/notes/secret/*"}, {"path": "/notes//secret/k"}, True),
    ],
)
def test_a_rule_matches_whole_values(match, args, met):
    assert effect(SEND, args, ("allow", match)) == ("allow" if met else "ask")
    assert effect(READ, args, ("deny", match)) == ("deny" if met else "allow")


def test_a_changed_tool_asks_even_under_an_allow_rule():
    assert effect(replace(READ, changed=True), {}, ("allow", {})) == "ask"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('[[rule]]\neffect = "deny"\ntool = "send"', 'line 3: tool: "send" names no tool'),
        ('[[rule]]\neffect = "deny"\ntool = "mcp:office"', 'line 3: tool: "mcp:office" names no'),
        ('[[rule]]\neffect = "deny"\ntool = "mpc:office:send"', "line 3: tool: "),
        ('\n[[rule]]\neffect = "deny"', "line 2: tool is missing"),
        ('[[rules]]\neffect = "deny"', 'line 1: rules is not known. Did you mean "rule"?'),
        (
            '[[rule]]\ntool = "*"\nefect = "deny"',
            'line 3: efect is not known. Did you mean "effect"',
        ),
        (ALLOW + 'match = { to = [\n["a"]] }', "line 4: match.to must be text, a number, true or"),
        (ALLOW + "match.to = []", "line 4: match.to must list from 1 to 100 choices."),
        (ALLOW + "match.on = 2026-01-01", "line 4: match.on must be text, a number"),
        (ALLOW + "match.n = { min = 2, max = 1 }", "line 4: match.n has a min above its max."),
        (ALLOW + "match.n = { max = nan }", "line 4: match.n must have numbers for min and max."),
        (ALLOW + "match.n = { most = 1 }", "line 4: match.n must be text, a number"),
        (ALLOW + 'match.to = { each = "a" }', "line 4: match.to must have under each a list"),
        (ALLOW + 'match.command = "a * > b"', 'line 4: match: "a * > b" is not one simple command'),
        ('[[rule]]\neffect = deny\ntool = "*"', "line 2: this is not valid TOML"),
    ],
)
def test_a_rule_that_cannot_be_understood_closes_the_gate(tmp_path, text, problem):
    path = tmp_path / "policy.toml"
    path.write_text(text)

    policy = PolicyFile(path).read()

    assert problem in policy.problem
    assert policy.judge(READ, {}).effect == "ask"


def test_a_schema_cannot_make_the_server_fetch_anything(tmp_path):
    other = tmp_path / "schema.json"
    other.write_text('{"type": "object"}')

    with pytest.raises(UnusableSchema):
        misfit({"$ref": other.as_uri()}, {})
