"""The Python client that asks and waits."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.model import call
from tests.harness.programs import ROOT, until


@pytest.fixture
def inbox(sqlite_inbox):
    return sqlite_inbox


def asks_of(inbox, name, count):
    def found():
        theirs = [ask for ask in inbox.client.asks() if ask.agent == name]
        return theirs if len(theirs) == count else None

    return until(found, f"{count} asks of {name}")


def asked(agent, count=1):
    return until(lambda: len(found := agent.open_asks()) == count and found, f"{count} asks")


def test_asking_waits_and_asking_again_with_the_key_finds_the_answer(inbox, agent):
    with ThreadPoolExecutor() as program:
        waiting = program.submit(agent.ask, "Refund?", ["Yes", "No"], key="order 7")
        inbox.client.respond(*asked(agent), picks=["No"])

    assert waiting.result().picks == ["No"]
    assert (
        agent.within("restarted").ask("Refund?", ["Yes", "No"], key="order 7") == waiting.result()
    )


def test_a_wait_that_runs_out_takes_its_ask_back(agent):
    with pytest.raises(TimeoutError):
        agent.approval("refund", {"euros": 5}, timeout=0)

    assert agent.open_asks() == []


def test_langchains_request_gets_its_decisions_in_order(inbox, agent):
    inbox.write("policy.toml", '[[rule]]\neffect = "deny"\ntool = "claude-code:wipe"')
    names = ["send", "wipe", "pay", "look", "post"]
    request = {
        "action_requests": [{"name": name, "args": {"n": 1}} for name in names],
        "review_configs": [
            {"action_name": "look", "allowed_decisions": ["respond"]},
            {
                "action_name": "pay",
                "allowed_decisions": ["edit"],
                "args_schema": {"required": ["n"]},
            },
        ],
    }
    with ThreadPoolExecutor() as program:
        waiting = program.submit(agent.review, request)
        send, pay, look, post = asked(agent, 4)
        assert inbox.answer(pay, "edit", args={}).status_code == 422
        inbox.client.respond(look, "It is 4.")
        inbox.client.approve(pay, {"n": 2})
        inbox.client.approve(send)
        inbox.client.reply(post.thread_id, "Not that one.")

    assert waiting.result()["decisions"] == [
        {"type": "approve"},
        {"type": "reject", "message": "Decided by policy.toml rule 1 (deny claude-code:wipe)."},
        {"type": "edit", "edited_action": {"name": "pay", "args": {"n": 2}}},
        {"type": "respond", "message": "It is 4."},
        {"type": "reject", "message": "Not that one."},
    ]
    one_call = {"type": "tool_approval", "tool_call_id": "1", "name": "wipe", "args": {}}
    assert agent.review(one_call)["type"] == "reject"


@pytest.mark.slow
def test_the_langgraph_example_runs_what_the_person_edited(inbox, repo):
    task = inbox.model.script(call("refund", order="1042", euros=300), "Refunded it.")
    command = [sys.executable, ROOT / "examples/langgraph_refunds.py", task]
    with subprocess.Popen(command, cwd=repo, env=inbox.environment, stdout=subprocess.PIPE) as run:
        try:
            [ask] = asks_of(inbox, "refunds", 1)
            inbox.client.approve(ask, {**ask.args, "euros": 30})
            printed, _ = run.communicate(timeout=90)
        finally:
            run.kill()

    assert (run.returncode, printed) == (0, b"Refunding 30 euros on order 1042\n")
    assert inbox.client.threads("unread").items[0].preview == "Refunded it."


def test_an_answer_that_beats_the_withdrawal_is_returned(inbox, agent, monkeypatch):
    withdraw = agent.withdraw

    def just_after_the_answer(ask_id):
        inbox.client.approve(inbox.client.ask(ask_id))
        return withdraw(ask_id)

    monkeypatch.setattr(agent, "withdraw", just_after_the_answer)

    assert agent.approval("refund", {"euros": 5}, timeout=0).args == {"euros": 5}


def test_a_reply_that_lands_between_two_looks_is_heard_and_delivered(inbox, agent, monkeypatch):
    read, replied_in = agent.thread, []

    def just_after_the_reply(thread_id):
        inbox.client.reply(thread_id, "Not today.")
        replied_in.append(thread_id)
        return read(thread_id)

    monkeypatch.setattr(agent, "thread", just_after_the_reply)

    assert agent.approval("refund", {"euros": 5}).message == "Not today."
    assert inbox.client.thread(*replied_in).outside.undelivered == 0
