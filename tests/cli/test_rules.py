"""Grants, suggestions, replay and running without approvals from the command line."""

import json

import pytest

from tests.harness.granting import Project, rule, send

pytestmark = pytest.mark.slow


def test_a_call_is_allowed_again_counted_named_and_revoked(sqlite_inbox):
    inbox, project = sqlite_inbox, Project(sqlite_inbox)
    ask = project.asks(send("ann@example.com"))
    shown = inbox.cli("asks", "--thread", ask.thread_id).stdout
    assert "Rule: default for consequential tools" in shown
    assert "go with --again" in inbox.cli("approve", ask.id, "--uses", "3", expect=2).stderr
    refused = inbox.cli("approve", ask.id, "--again", "--scope", "skill", expect=1)
    assert "--scope can be: thread, project" in refused.stderr

    again = ("--again", "--scope", "project", "--uses", "3", "--set", "to=bob@example.com")
    assert "Granted." in inbox.cli("approve", ask.id, *again).stdout
    thread = project.passes(send("bob@example.com"))
    [grant] = [each for each in inbox.client.grants() if each.scope.id == project.id]
    assert f"rule: {grant.name}" in inbox.cli("show", thread.id, "--steps").stdout
    listed = inbox.cli("rules").stdout.partition(grant.id[:8])[2]
    assert 'to is "bob@example.com"' in listed
    assert "used 1 of 3" in listed

    assert "Revoked by" in inbox.cli("rules", "revoke", grant.id[:8]).stdout
    assert grant.id not in inbox.cli("rules", "grants", "--json").stdout
    assert grant.id[:8] in inbox.cli("rules", "grants", "--all").stdout


def test_suggestions_are_taken_or_dismissed_and_rules_are_replayed_first(sqlite_inbox, tmp_path):
    inbox, project = sqlite_inbox, Project(sqlite_inbox)
    with project.agent() as agent:
        for command in ("git status", "git diff") * 5:
            asked = agent.request_approval("Bash", {"command": command})
            inbox.client.approve(inbox.client.ask(asked.ask_id))
    first, second = project.suggestions()
    assert first.replay.text in inbox.cli("rules", "suggestions").stdout
    inbox.cli("rules", "dismiss", first.id[:8])
    taken = json.loads(inbox.cli("rules", "accept", second.id[:8], "--uses", "9", "--json").stdout)
    assert (taken["uses"], project.suggestions()) == (9, [])

    terms = ("claude-code:Bash", "--match", "command=git status", "--project", project.id)
    tried = inbox.cli("rules", "grant", *terms, "--dry-run").stdout
    assert "covered 5 of your last 10" in tried
    assert inbox.client.grants()[0].id == taken["id"]
    more = ("--match", "command=git log *", "--match", 'timeout:={"max": 60}', "--free", "why")
    made = json.loads(inbox.cli("rules", "grant", *terms, *more, "--days", "1", "--json").stdout)
    assert made["match"]["command"] == ["git status", "git log *"]
    assert (made["match"]["timeout"]["max"], made["free"]) == (60, ["why"])
    assert "Say where" in inbox.cli("rules", "grant", "claude-code:Bash", expect=2).stderr

    denied = inbox.cli("rules", "replay", *terms, "--effect", "deny").stdout
    assert denied.count("Against it") == 5
    (tmp_path / "new.toml").write_text(rule("allow", "claude-code:*"))
    assert "many tools" in inbox.cli("rules", "replay", str(tmp_path / "new.toml")).stdout


def test_a_thread_runs_unattended_and_says_so_until_that_is_ended(sqlite_inbox):
    inbox = sqlite_inbox
    prompt = inbox.model.script(send("ann@example.com"), "Sent.")
    thread_id = inbox.cli("run", prompt, "--unattended", "5").stdout.strip()
    inbox.reaches(thread_id, "done")

    shown = inbox.cli("show", thread_id).stdout
    assert "Running without approvals until" in shown
    assert "rule: running without approvals" in shown
    assert f"{thread_id[:8]}  done, unattended" in inbox.cli("list").stdout
    assert "either" in inbox.cli("unattended", thread_id, expect=2).stderr
    assert inbox.cli("unattended", thread_id, "--end").stdout == "It asks again.\n"
    assert inbox.client.thread(thread_id).unattended_until is None
    assert "until" in inbox.cli("unattended", thread_id, "--minutes", "1").stdout
