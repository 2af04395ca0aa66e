"""`policy.toml` at work on real calls. It is reread as it changes."""

from tests.harness.granting import rule
from tests.harness.model import Says, call
from tests.harness.programs import until

SEND = call("office__send", to="a@example.com")


def test_the_default_follows_the_risk(inbox):
    turn = Says(call("office__look_up", name="Acme"), SEND, call("office__drop_table", table="t"))
    thread_id, _ = inbox.run(turn)

    inbox.reaches(thread_id, "waiting")

    assert [(ask.tool, ask.risk) for ask in inbox.asks(thread_id, 2)] == [
        ("mcp:office:send", "consequential"),
        ("mcp:office:drop_table", "destructive"),
    ]
    assert [each["tool"] for each in inbox.office.effects()] == ["look_up"]


def test_rules_allow_ask_and_deny_and_the_ledger_says_which_decided(inbox):
    inbox.write(
        "policy.toml",
        rule("allow", "mcp:office:send", '{ to = "*@example.com" }')
        + rule("deny", "mcp:office:*", '{ to = "boss@*" }')
        + rule("deny", "builtin:ask_person"),
    )
    sends = [
        call("office__send", to=to) for to in ("a@example.com", "boss@example.com", "x@y.test")
    ]
    thread_id, _ = inbox.run(Says(*sends, call("ask_person", question="Well?")))

    inbox.reaches(thread_id, "waiting")

    assert [each["to"] for each in inbox.office.effects()] == ["a@example.com"]
    assert inbox.asks(thread_id)[0].args == {"to": "x@y.test"}
    assert [(e.actor, e.decision, e.rule) for e in inbox.client.ledger(thread_id=thread_id)] == [
        ("policy", "allow", "policy.toml rule 1 (allow mcp:office:send)"),
        ("policy", "deny", "policy.toml rule 2 (deny mcp:office:*)"),
        ("policy", "deny", "policy.toml rule 3 (deny builtin:ask_person)"),
        ("laterbox", "done", None),
    ]


def test_neither_an_edit_nor_an_approval_gets_past_a_deny_rule(inbox):
    thread_id, _ = inbox.run(SEND)
    [ask] = inbox.asks(thread_id)

    inbox.write("policy.toml", rule("deny", "mcp:office:send", '{ to = "*@evil.test" }'))
    edit = inbox.answer(ask, "edit", args={"to": "a@evil.test"})
    inbox.write("policy.toml", rule("deny", "mcp:office:send"))
    approval = inbox.answer(ask, "approve")

    for refused in (edit, approval):
        assert (refused.status_code, refused.json()["error"]["code"]) == (422, "denied")
    assert inbox.client.ask(ask.id).state == "open"


def test_the_rules_are_checked_again_when_a_call_starts(inbox):
    inbox.write("policy.toml", rule("allow", "mcp:office:send"))
    thread_id, _ = inbox.run(Says(call("office__send", to="first", hold="again"), SEND), "Over.")
    inbox.office.wait_for(to="first")

    inbox.write("policy.toml", rule("deny", "mcp:office:send"))
    inbox.office.release("again")

    inbox.reaches(thread_id, "done")
    assert inbox.outcomes(thread_id) == ["done", "denied"]
    assert len(inbox.office.effects()) == 1


def test_a_broken_policy_lets_nothing_through_and_is_named_with_its_line(inbox):
    inbox.write("policy.toml", rule("allow", "mcp:*:*") + rule("denny", "mcp:office:send"))
    thread_id, _ = inbox.run(call("office__look_up", name="Acme"), "Forty.")
    [ask] = inbox.asks(thread_id)

    refused = inbox.answer(ask, "approve")

    named = 'policy.toml, line 6: effect cannot be "denny"'
    assert named in ask.why
    assert named in inbox.client.status().problems[0]
    assert refused.status_code == 409
    assert named in refused.json()["error"]["message"]
    assert inbox.office.effects() == []

    inbox.write("policy.toml", "")
    until(lambda: inbox.client.ask(ask.id).state == "withdrawn")
    inbox.reaches(thread_id, "done")
    assert inbox.client.status().problems == []
    assert len(inbox.office.effects()) == 1


def test_a_wrong_match_gets_one_sentence_over_the_api(sqlite_inbox):
    trial = {"tool": "mcp:office:send", "match": {"to": {"each": []}}}

    reply = sqlite_inbox.http.post("/api/rules/replay", json=trial)

    assert reply.json()["error"]["message"] == (
        "match.to must have under each a list of 1 to 100 texts, numbers, true or false."
    )


def test_a_deny_rule_holds_through_a_link_for_a_stdio_server(sqlite_inbox, tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "keys")
    denial = rule("deny", "mcp:office:look_up", f'{{ name = "{tmp_path}/keys/*" }}')
    sqlite_inbox.write("policy.toml", denial)

    thread_id, _ = sqlite_inbox.run(call("office__look_up", name=f"{tmp_path}/link/id"), "Done.")

    sqlite_inbox.reaches(thread_id, "done")
    assert sqlite_inbox.outcomes(thread_id) == ["denied"]
