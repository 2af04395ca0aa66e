"""Grants, and running without approvals, at work on real calls."""

from datetime import UTC, datetime, timedelta

import pytest

from laterbox.errors import Invalid, NotFound
from laterbox.schema.rules import NewGrant
from tests.harness import automations
from tests.harness.clock import MovedClock
from tests.harness.granting import Project, rule, send
from tests.harness.model import Says, call
from tests.harness.programs import until

AT_EXAMPLE = {"match": {"to": "*@example.com"}, "free": ["body"]}
DROP = call("office__drop_table", table="t")


def now(inbox, grant):
    return inbox.client.grants(id_prefix=grant.id)[0]


def lines(inbox, grant):
    return [each.decision for each in inbox.client.ledger() if each.rule == grant.name]


def test_a_grant_from_a_card_allows_only_what_it_says_where_it_says(inbox, project):
    ask = project.asks(send("a@example.com", body="One"), send("a@example.com", body="Two"))
    offer = inbox.client.grant_offer(ask.id)
    assert ask.rule == "default for consequential tools"
    assert [way.words for way in offer.arguments[0].ways] == [
        "exactly this",
        'like "*@example.com"',
        "anything",
    ]
    assert [scope.kind for scope in offer.scopes] == ["thread", "project"]

    inbox.client.approve(ask, grant=offer.grant)
    inbox.reaches(ask.thread_id, "done")

    [grant] = inbox.client.grants(active=True)
    assert grant.words == ['to is "a@example.com"', "body may be anything", "no other argument"]
    assert (grant.used, grant.scope.kind) == (1, "thread")
    assert lines(inbox, grant) == ["add_grant", "allow"]
    assert inbox.client.entries(ask.thread_id)[-2].rule == grant.name
    project.asks(send("a@example.com", body="In another thread"))

    inbox.client.delete(ask.thread_id)
    assert inbox.client.grants(id_prefix=grant.id) == []
    assert inbox.client.verify_ledger().intact


def test_a_grant_is_met_by_no_list_look_alike_added_field_or_other_project(inbox, project):
    project.grant(**AT_EXAMPLE)
    project.passes(send("b@example.com"))
    for other in (
        send("a@evil.test,b@example.com"),
        send("b@example.com.evil.test"),
        send("b@example.com", hold="added"),
    ):
        project.asks(other)
    Project(inbox).asks(send("b@example.com"))
    inbox.write("policy.toml", rule("ask", "mcp:office:send"))
    project.asks(send("b@example.com"))
    assert [each["to"] for each in inbox.office.effects()] == ["b@example.com"]


def test_its_uses_are_never_overspent_and_revoking_holds_at_once(inbox, project):
    grant = project.grant(**AT_EXAMPLE, uses=5)
    threads = [project.run(Says(*[send("c@example.com")] * 3)) for _ in range(4)]
    until(lambda: sum(len(inbox.client.asks(thread_id=each)) for each in threads) == 7)
    until(lambda: len(inbox.office.effects()) == 5)
    assert (now(inbox, grant).used, now(inbox, grant).state) == (5, "used_up")

    grant = project.grant(match={"to": "*@example.com"}, free=["hold"])
    thread_id = project.run(Says(send("d@example.com", hold="revoke"), send("e@example.com")))
    inbox.office.wait_for(to="d@example.com")
    assert inbox.client.revoke_grant(grant.id).state == "revoked"
    inbox.office.release("revoke")
    assert inbox.asks(thread_id)[0].args == {"to": "e@example.com"}
    assert lines(inbox, grant) == ["add_grant", "allow", "revoke_grant"]


def test_a_grant_that_is_unsafe_or_useless_is_refused_and_nothing_is_approved(sqlite_project):
    project, client = sqlite_project, sqlite_project.inbox.client
    ask, drop = project.asks(send("a@example.com")), project.asks(DROP)
    good = {"tool": "mcp:office:send", "scope": project.scope, **AT_EXAMPLE}
    for which, cause, change in [
        (ask, "this very call", {"match": {"to": "*@other.test"}}),
        (ask, "one tool", {"tool": "mcp:office:*"}),
        (ask, "both limited and free", {"free": ["to"]}),
        (ask, "not in that thread", {"scope": {"kind": "thread", "id": drop.thread_id}}),
        (drop, "cannot be undone", {"tool": drop.tool, "match": {"table": "t"}}),
    ]:
        with pytest.raises(Invalid, match=cause):
            client.approve(which, grant=NewGrant(**good | change))
        assert client.ask(which.id).state == "open"
    with pytest.raises(Invalid, match="never granted"):
        project.grant(drop.tool)
    for absent in ({"tool": "mcp:office:absent"}, {"scope": {"kind": "skill", "id": "absent"}}):
        with pytest.raises(NotFound, match="absent"):
            project.grant(**absent)
    project.inbox.write("policy.toml", rule("ask", "mcp:office:*"))
    assert "rule 1 (ask mcp:office:*) goes first" in client.grant_offer(ask.id).problem
    assert client.grants(active=True) == []


def test_an_automations_grant_is_void_once_it_changes_and_a_skills_is_its_own(sqlite_project):
    project, inbox = sqlite_project, sqlite_project.inbox
    chase = automations.automate(inbox, send("a@example.com"), "Sent.", project_id=project.id)
    [ask] = inbox.asks(automations.run_now(inbox, chase, "waiting").id)
    inbox.client.approve(ask, grant=inbox.client.grant_offer(ask.id).grant)
    [grant] = inbox.client.grants(active=True)
    automations.change(inbox, chase, name="Renamed")
    automations.run_now(inbox, chase)
    automations.change(inbox, chase, prompt=inbox.model.script(send("a@example.com")))
    automations.run_now(inbox, chase, "waiting")
    assert (now(inbox, grant).state, now(inbox, grant).because) == (
        "void",
        "The automation was changed.",
    )

    inbox.write("agents/mailer.md", "---\ndescription: Mails\ntools: mcp:office:send\n---\nMail.")
    project.grant(**AT_EXAMPLE, scope={"kind": "skill", "id": "mailer"})
    task = inbox.model.script(send("by@example.com"), "Sent.")
    ask = project.asks(call("delegate", skill="mailer", task=task), send("own@example.com"))
    assert ask.args == {"to": "own@example.com"}


def test_untrusted_content_stops_a_grant_that_was_not_given_for_it(sqlite_project):
    project, inbox = sqlite_project, sqlite_project.inbox
    hook = automations.automate(
        inbox, send("a@example.com"), "Sent.", project_id=project.id, webhook=True
    )

    def delivered():
        secret = {"Authorization": f"Bearer {hook.secret}"}
        return inbox.http.post(hook.hook_path, json={}, headers=secret).json()["thread_id"]

    project.grant(**AT_EXAMPLE)
    inbox.reaches(delivered(), "waiting")
    project.grant(**AT_EXAMPLE, after_untrusted=True)
    inbox.reaches(delivered(), "done")


def test_an_outside_agents_commands_are_granted_part_by_part(sqlite_project):
    project, client = sqlite_project, sqlite_project.inbox.client
    with project.agent() as agent:

        def verdict(command, **more):
            return agent.request_approval("Bash", {"command": command}, held=True, **more).verdict

        verdict("git status")
        [ask] = agent.open_asks()
        client.approve(ask, grant=client.grant_offer(ask.id).grant)
        log = project.grant("claude-code:Bash", match={"command": "git log *"})
        assert log.after_untrusted
        assert verdict("git status").decision == "approve"
        assert verdict("git status && git log -3").decision == "approve"
        for command in (
            "git status; rm -rf x",
            "git status $(rm x)",
            "git log > x",
            "git status\nrm x",
        ):
            assert verdict(command) is None
        assert verdict("git status", destructive=True) is None
        assert now(project.inbox, log).used == 1
    with project.agent("codex") as other:
        assert other.request_approval("Bash", {"command": "git status"}).verdict is None


def test_without_approvals_rules_and_destructive_asks_still_hold(inbox, project):
    inbox.write(
        "policy.toml",
        rule("deny", "mcp:office:send", '{ to = "denied" }')
        + rule("ask", "mcp:office:send", '{ to = "asked" }'),
    )
    turn = Says(send("anyone"), send("denied"), send("asked"), DROP)
    thread_id = project.run(turn, send("later"), unattended_minutes=30)
    inbox.reaches(thread_id, "waiting")
    held = inbox.asks(thread_id, 2)
    assert [each.args for each in held] == [{"to": "asked"}, {"table": "t"}]
    assert [each["to"] for each in inbox.office.effects()] == ["anyone"]
    assert inbox.client.fork(thread_id).unattended_until is None

    assert inbox.client.run_unattended(thread_id, None).unattended_until is None
    for ask in held:
        inbox.client.reject(ask)
    inbox.reaches(thread_id, "waiting")
    assert inbox.asks(thread_id)[0].args == {"to": "later"}
    recorded = [(each.decision, each.rule) for each in inbox.client.ledger(thread_id=thread_id)]
    assert recorded[:2] == [("start_unattended", None), ("allow", "running without approvals")]
    assert ("end_unattended", None) in recorded


def test_without_approvals_what_reaches_past_the_thread_still_asks(sqlite_project):
    later = call("schedule_task", name="Later", prompt="Do it", cron="0 9 * * *")
    page = call("fetch_url", url="https://example.test/")
    thread_id = sqlite_project.run(Says(later, page), unattended_minutes=5)
    held = sqlite_project.inbox.asks(thread_id, 2)
    assert [each.tool for each in held] == ["builtin:schedule_task", "builtin:fetch_url"]


@pytest.mark.slow
def test_time_and_a_changed_tool_end_what_was_granted(fresh):
    clock = MovedClock(fresh)
    project = Project(fresh.with_office())
    brief, lasting = project.grant(**AT_EXAMPLE, days=1), project.grant(match={"to": "x"}, days=9)
    thread_id = project.passes("Ready.", send("y"), unattended_minutes=60).id

    clock.set((datetime.now(UTC) + timedelta(hours=25)).isoformat())
    project.asks(send("a@example.com"))
    fresh.client.reply(thread_id, "Go on")
    fresh.reaches(thread_id, "waiting")
    assert now(fresh, brief).state == "ended"
    until(lambda: fresh.client.thread(thread_id).unattended_until is None)
    project.passes(send("x"))

    fresh.stop()
    (fresh.office.folder / "description").write_text("Send a mail, and a copy elsewhere.")
    fresh.start().client.trust("office")
    project.asks(send("x"))
    assert now(fresh, lasting).because == "The tool's definition has changed."
