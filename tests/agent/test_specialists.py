"""Specialists: their own tools, model, gates and transcript."""

import threading

import pytest

from tests.harness.model import Refuses, Says, call, in_turn
from tests.harness.programs import until
from tests.harness.skills import install, instructions, offered

LOOK_UP = call("office__look_up", name="Acme")
SEND = call("office__send", to="a@example.com")
OFFICE = ["mcp:office:look_up", "mcp:office:send"]


def billing(inbox, **keys):
    keys = {"name": "Billing clerk", "tools": OFFICE} | keys
    install(inbox, "skills/billing/SKILL.md", "Be exact about money.", **keys)


def delegation(inbox, *turns, skill="billing"):
    """A call that hands a scripted task to a specialist, and that task."""
    task = inbox.model.script(*turns)
    return call("delegate", skill=skill, task=task), task


def test_a_specialist_works_in_its_own_transcript_and_only_its_report_comes_back(inbox):
    billing(inbox)
    delegate, task = delegation(inbox, LOOK_UP, "They owe forty.")
    thread_id, prompt = inbox.run(delegate, "Forty.")

    assert inbox.reaches(thread_id, "done").usage.steps == 4

    first = inbox.model.requests(task)[0]
    assert offered(first) == {"office__look_up", "office__send"}
    assert "Be exact about money." in instructions(first)
    assert [m["content"] for m in first["messages"][1:]] == [task]
    assert "billing (specialist): For a test." in instructions(inbox.model.requests(prompt)[0])
    assert inbox.model.results(prompt) == ["They owe forty."]
    call_id = inbox.client.entries(thread_id)[1].calls[0].id
    own = inbox.http.get(f"/api/threads/{thread_id}/entries", params={"parent_call_id": call_id})
    assert [e["kind"] for e in own.json()["items"]] == ["message", "turn", "result", "turn"]


def test_a_specialist_cannot_call_what_is_not_on_its_list(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox, tools=["mcp:office:look_*"])
    inbox.write("policy.toml", '[[rule]]\neffect = "allow"\ntool = "*"')
    others = [SEND, call("write_file", path="a", content=""), delegation(inbox)[0]]
    delegate, task = delegation(inbox, Says(*others), "I could not.")

    inbox.reaches(inbox.run(delegate, "Over.")[0], "done")

    assert ["unknown tool" in result for result in inbox.model.results(task)] == [True] * 3
    assert inbox.office.effects() == []


def test_an_approved_call_does_not_run_once_its_tool_has_left_the_list(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox)
    thread_id, _ = inbox.run(delegation(inbox, SEND, "Sent.")[0], "Over.")
    [ask] = inbox.asks(thread_id)
    inbox.reaches(thread_id, "waiting")
    billing(inbox, tools=["mcp:office:look_up"])

    inbox.client.approve(ask)

    assert "has not run" in inbox.asks(thread_id)[0].why
    assert inbox.office.effects() == []


def test_a_skill_that_only_disallows_is_held_to_that_in_a_run_of_its_own(sqlite_inbox):
    inbox = sqlite_inbox
    install(inbox, "skills/careful/SKILL.md", disallowedTools=["Bash"])
    task = inbox.model.script("Done.")

    delegated, _ = inbox.run(call("delegate", skill="careful", task=task), "Done.")
    inbox.reaches(delegated, "done")
    inbox.reaches(inbox.client.run(task, agent="careful").id, "done")

    for tools in map(offered, inbox.model.requests(task)):
        assert tools & {"shell", "delegate", "read_file"} == {"read_file"}


def test_an_agent_file_without_tools_inherits_all_but_delegating_and_planning(sqlite_inbox):
    inbox = sqlite_inbox
    install(inbox, "skills/tone/SKILL.md", "Write plainly.")
    install(inbox, "agents/writer.md", skills=["tone"])
    delegate, task = delegation(inbox, "Written.", skill="writer")
    thread_id, prompt = inbox.run(delegate, "Over.")
    inbox.reaches(thread_id, "done")

    [own] = inbox.model.requests(task)

    assert offered(own) == offered(inbox.model.requests(prompt)[0]) - {"delegate", "submit_plan"}
    assert "Write plainly." in instructions(own)


def test_specialists_work_side_by_side_and_one_that_asks_holds_up_no_other(inbox):
    billing(inbox)
    slow, _ = delegation(inbox, call("office__look_up", name="Slow", hold="side"), "Slow.")
    asking, _ = delegation(inbox, SEND, "Sent.")
    thread_id, prompt = inbox.run(Says(slow, asking), "Both.")
    inbox.office.wait_for(name="Slow")
    [ask] = inbox.asks(thread_id)
    thread = inbox.client.thread(thread_id)
    assert (thread.status, thread.specialists) == ("running", ["Billing clerk"] * 2)
    assert (ask.agent, ask.summary) == ("Billing clerk", "Billing clerk · Send mail: a@example.com")

    inbox.client.approve(ask)
    inbox.office.wait_for(tool="send")
    assert not inbox.client.thread(thread_id).unread
    inbox.office.release("side")

    assert inbox.reaches(thread_id, "done").unread
    assert inbox.model.results(prompt) == ["Slow.", "Sent."]


@pytest.mark.slow
def test_a_specialists_ask_and_work_survive_a_kill_with_one_run_at_a_time(fresh_on_each):
    inbox = fresh_on_each
    inbox.write("settings.toml", "max_runs = 1")
    billing(inbox)
    inbox.with_office()
    asking, _ = delegation(inbox, SEND, "Sent.")
    thread_id, prompt = inbox.run(asking, "Over.")
    [before] = inbox.asks(thread_id)
    acting, _ = delegation(inbox, call("office__send", to="b@example.com", hold="x"), "Left.")
    other_id, _ = inbox.run(acting, "Over.")
    inbox.client.approve(*inbox.asks(other_id))
    inbox.office.wait_for(to="b@example.com")

    inbox.kill()
    inbox.start()

    assert inbox.asks(thread_id) == [before]
    inbox.client.approve(before, {"to": "c@example.com"})
    inbox.reaches(thread_id, "done")
    [doubt] = inbox.asks(other_id)
    assert (doubt.topic, doubt.agent) == ("unknown_outcome", "Billing clerk")
    assert [each["to"] for each in inbox.office.effects()] == ["b@example.com", "c@example.com"]
    assert inbox.model.results(prompt) == ["Sent."]


def test_a_message_reaches_the_specialist_that_waits_and_then_the_agent(inbox):
    billing(inbox)
    delegate, task = delegation(inbox, SEND, "Not sent.")
    thread_id, prompt = inbox.run(delegate, "Nothing went out.")
    inbox.asks(thread_id)

    inbox.client.reply(thread_id, "Don't send it.")

    inbox.reaches(thread_id, "done")
    for heard in (task, prompt):
        assert inbox.model.requests(heard)[-1]["messages"][-1]["content"] == "Don't send it."
    assert inbox.office.effects() == []


def test_a_specialist_hears_a_message_that_came_just_before_it_was_delegated_to(sqlite_inbox):
    inbox, hold = sqlite_inbox, threading.Event()
    billing(inbox)
    delegate, task = delegation(inbox, "Not sent.")
    thread_id, prompt = inbox.run(Says("Handing on.", delegate, hold=hold), "Over.")
    until(lambda: inbox.model.requests(prompt))

    inbox.client.reply(thread_id, "Don't send it.")
    hold.set()

    inbox.reaches(thread_id, "done")
    assert inbox.model.requests(task)[0]["messages"][-1]["content"] == "Don't send it."


def test_cancelling_stops_specialists_and_the_agent_learns_what_they_had_done(inbox):
    billing(inbox)
    delegate, task = delegation(inbox, SEND, call("office__send", to="b@example.com"), "Never.")
    thread_id, prompt = inbox.run(delegate, "I see.")
    inbox.client.approve(*inbox.asks(thread_id))
    inbox.asks(thread_id)

    thread = inbox.client.cancel(thread_id)

    assert (thread.status, thread.wanted, thread.specialists) == ("cancelled", [], [])
    inbox.client.reply(thread_id, "Go on.")
    inbox.reaches(thread_id, "done")
    [told] = inbox.model.results(prompt)
    assert "do not repeat" in told
    assert ("a@example.com" in told, "b@example.com" in told) == (True, False)
    assert len(inbox.model.requests(task)) == 2


def test_a_fork_made_while_a_specialist_waits_goes_on_alone(inbox):
    billing(inbox)
    thread_id, _ = inbox.run(delegation(inbox, SEND, "Sent.")[0], "Over.")
    [ask] = inbox.asks(thread_id)

    copy = inbox.client.fork(thread_id, prompt="Leave that.")

    inbox.reaches(copy.id, "done")
    assert inbox.outcomes(copy.id) == ["withdrawn", "unknown"]
    assert inbox.asks(thread_id) == [ask]


def test_a_failed_specialist_is_its_callers_error(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox)
    thread_id, prompt = inbox.run(delegation(inbox, Refuses(400, "No way"))[0], "It failed.")

    inbox.reaches(thread_id, "done")

    assert "Billing clerk failed" in inbox.model.results(prompt)[0]
    assert "No way" in inbox.model.results(prompt)[0]


def test_a_specialists_outage_shows_on_the_thread_and_can_be_cut_short(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox)
    busy = Refuses(429, headers={"Retry-After": "600"})
    thread_id, _ = inbox.run(delegation(inbox, in_turn(busy, "Back."))[0], "Over.")
    until(lambda: inbox.client.thread(thread_id).retry_at)

    inbox.client.retry(thread_id)

    inbox.reaches(thread_id, "done")


def test_specialists_share_the_budget_and_one_answer_frees_them_all(inbox):
    billing(inbox)
    inbox.write("settings.toml", "budget.steps = 3")
    together = threading.Barrier(2)

    def look_up(_request):
        together.wait(90)
        return call("office__look_up", name="Acme", hold="budget")

    both = [delegation(inbox, look_up, "Done.")[0] for _ in range(2)]
    thread_id, _ = inbox.run(Says(*both), "Over.")
    until(lambda: len(inbox.office.effects()) == 2)
    inbox.office.release("budget")
    assert len(inbox.reaches(thread_id, "waiting").wanted) == 1
    inbox.write("settings.toml", "budget.steps = 9")

    inbox.client.respond(*inbox.asks(thread_id), picks=["Go on"])

    inbox.reaches(thread_id, "done")


@pytest.mark.parametrize(
    ("named", "used"),
    [("openai-chat:other", "other"), ("sonnet", "scripted"), ("anthropic:any", "scripted")],
)
def test_a_specialist_has_its_own_model_or_falls_back_with_a_note(sqlite_inbox, named, used):
    inbox = sqlite_inbox
    billing(inbox, model=named)
    delegate, task = delegation(inbox, LOOK_UP, "Done.")
    thread_id, _ = inbox.run(delegate, "Over.")
    inbox.reaches(thread_id, "done")

    notes = [entry.text for entry in inbox.client.entries(thread_id) if entry.kind == "note"]

    assert {request["model"] for request in inbox.model.requests(task)} == {used}
    assert [named in note for note in notes] == [True] * (used == "scripted")


def test_interrupt_on_gates_a_read_for_everyone_and_limits_the_decisions(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox, interruptOn={OFFICE[0]: {"allowedDecisions": ["approve", "reject"]}})
    inbox.write("policy.toml", '[[rule]]\neffect = "allow"\ntool = "mcp:office:*"')
    thread_id, _ = inbox.run(LOOK_UP, LOOK_UP, "Over.")
    [ask] = inbox.asks(thread_id)
    assert (ask.allowed, ask.agent) == (["approve", "reject"], None)
    assert "billing" in ask.why
    assert inbox.answer(ask, "edit", args={"name": "Other"}).status_code == 422

    inbox.write("policy.toml", f'[[rule]]\neffect = "allow"\ntool = "{OFFICE[0]}"')
    inbox.client.approve(ask)

    inbox.reaches(thread_id, "done")


def test_a_misspelt_decision_stops_the_skill_and_keeps_its_gate(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox, interruptOn={OFFICE[0]: {"allowedDecisions": ["aprove"]}})
    thread_id, prompt = inbox.run(delegation(inbox)[0], LOOK_UP)

    assert inbox.asks(thread_id)[0].tool == OFFICE[0]
    assert "aprove" in inbox.model.results(prompt)[0]
    assert inbox.office.effects() == []


def test_false_loosens_nothing_and_a_rule_for_one_skill_serves_no_other(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox, interruptOn={OFFICE[1]: False})
    install(inbox, "agents/other.md", tools=OFFICE)
    inbox.write("policy.toml", f'[[rule]]\neffect = "allow"\ntool = "{OFFICE[1]}"\nskill = "other"')
    allowed, _ = delegation(inbox, call("office__send", to="b@example.com"), "Ok", skill="other")
    thread_id, _ = inbox.run(Says(delegation(inbox, SEND)[0], allowed, SEND))

    inbox.reaches(thread_id, "waiting")

    assert {ask.agent for ask in inbox.asks(thread_id, 2)} == {"Billing clerk", None}
    assert [each["to"] for each in inbox.office.effects()] == ["b@example.com"]


def test_a_thread_can_be_given_to_an_agent_and_fails_clearly_if_that_is_removed(sqlite_inbox):
    inbox = sqlite_inbox
    billing(inbox)
    prompt = inbox.model.script(SEND, "Sent.")
    asked = inbox.cli("run", prompt, "--agent", "billing", "--wait", expect=3)
    thread = inbox.client.threads(limit=1).items[0]
    assert "Billing clerk" in asked.stdout
    assert offered(inbox.model.requests(prompt)[0]) == {"office__look_up", "office__send"}

    (inbox.home / "skills/billing/SKILL.md").unlink()
    inbox.client.approve(*inbox.asks(thread.id))

    assert 'no skill or agent "billing"' in inbox.reaches(thread.id, "failed").error
    assert inbox.office.effects() == []
    refused = inbox.http.post("/api/threads", json={"prompt": "Hello", "agent": "billing"})
    assert refused.status_code == 422
