"""What runs is what was shown, and an answer that cannot be taken changes nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.model import Says, call

ARGS = {"to": "a@example.com", "body": "Pay up."}
SEND = call("office__send", **ARGS)


def test_of_two_gated_calls_only_the_approved_one_runs_and_results_keep_their_order(inbox):
    thread_id, prompt = inbox.run(Says(SEND, call("office__send", to="b@example.com")), "One sent.")
    first, second = inbox.asks(thread_id, 2)
    assert (first.args, second.args) == (ARGS, {"to": "b@example.com"})

    inbox.client.reject(second, "They have paid.")
    inbox.reaches(thread_id, "waiting")
    inbox.client.approve(first)

    inbox.reaches(thread_id, "done")
    assert [each["to"] for each in inbox.office.effects()] == ["a@example.com"]
    sent, rejected = inbox.model.results(prompt)
    assert sent == "Sent to a@example.com."
    assert "rejected" in rejected
    assert "They have paid." in rejected


def test_after_an_edit_the_model_is_told_what_really_ran(inbox):
    thread_id, prompt = inbox.run(SEND, "Sent.")
    edited = {"to": "c@example.com", "body": "Please pay."}

    inbox.client.approve(*inbox.asks(thread_id), edited)

    inbox.reaches(thread_id, "done")
    assert len(inbox.office.effects()) == len(inbox.office.effects(**edited)) == 1
    assert f"really ran with:\n{json.dumps(edited)}" in inbox.model.results(prompt)[0]
    line, _outcome = inbox.client.ledger(thread_id=thread_id)
    assert (line.actor, line.decision, line.tool) == ("owner", "edit", "mcp:office:send")
    assert (line.args, line.detail["proposed_args"]) == (edited, ARGS)


def test_responding_answers_the_call_in_place_of_the_tool(inbox):
    thread_id, prompt = inbox.run(SEND, "Thanks.")

    inbox.client.respond(*inbox.asks(thread_id), "I sent it myself.")

    inbox.reaches(thread_id, "done")
    assert inbox.model.results(prompt) == [
        "The person replied (no tool was run):\nI sent it myself."
    ]
    assert inbox.office.effects() == []


@pytest.mark.parametrize(
    ("decision", "more", "status", "cause"),
    [
        ("deny", {}, 422, 'cannot be "deny". Use approve, edit, reject or respond'),
        ("Approve", {}, 422, 'cannot be "Approve"'),
        (None, {}, 422, "decision"),
        ("approve", {"digest": "0" * 64}, 409, "Look at the ask again"),
        ("approve", {"digest": None}, 422, "digest"),
        ("approve", {"args": {"to": "z@example.com"}}, 422, 'use "edit"'),
        ("approve", {"picks": ["Yes"]}, 422, "no options"),
        ("edit", {}, 422, "edit needs args"),
        ("edit", {"args": {"body": "To nobody"}}, 422, "'to' is a required property"),
        ("edit", {"args": {"to": ["a", "b"]}}, 422, "is not of type 'string'"),
        ("edit", {"args": ARGS, "tool": "mcp:office:drop_table"}, 422, "tool is not known"),
        ("respond", {}, 422, "needs a message"),
    ],
)
def test_a_bad_answer_says_why_and_leaves_the_ask_open(inbox, decision, more, status, cause):
    thread_id, _ = inbox.run(SEND, "Not sent.")
    [ask] = inbox.asks(thread_id)

    refused = inbox.answer(ask, decision, **more)

    assert refused.status_code == status
    assert cause in refused.json()["error"]["message"]
    inbox.client.reject(ask)
    inbox.reaches(thread_id, "done")
    assert inbox.office.effects() == []
    assert [line.decision for line in inbox.client.ledger(thread_id=thread_id)] == ["reject"]


def test_of_many_answers_at_once_exactly_one_is_taken(inbox):
    thread_id, _ = inbox.run(SEND, "Sent.")
    [ask] = inbox.asks(thread_id)

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda n: inbox.answer(ask, "edit", args={"to": f"{n}"}), range(8)))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    inbox.reaches(thread_id, "done")
    [winner] = inbox.client.ask(ask.id).answers
    assert [each["to"] for each in inbox.office.effects()] == [winner.args["to"]]


def test_one_send_commits_its_answers_and_its_message_together_or_not_at_all(inbox):
    calls = [call("office__send", to=name) for name in "abc"]
    thread_id, prompt = inbox.run(Says(*calls), "Noted.")
    a, b, _ = inbox.asks(thread_id, 3)

    def send(second_decision):
        answers = [
            {"ask_id": a.id, "digest": a.digest, "decision": "approve"},
            {"ask_id": b.id, "digest": b.digest, "decision": second_decision},
        ]
        body = {"answers": answers, "text": "That is all."}
        return inbox.http.post(f"/api/threads/{thread_id}/send", json=body)

    assert send("edit").status_code == 422
    assert len(inbox.client.asks(thread_id=thread_id)) == 3
    assert send("reject").status_code == 200

    inbox.reaches(thread_id, "done")
    assert [each["to"] for each in inbox.office.effects()] == ["a"]
    assert sorted(inbox.outcomes(thread_id)) == ["done", "rejected", "withdrawn"]
    assert len(inbox.model.requests(prompt)) == 2
    assert inbox.model.roles(prompt)[-1] == "user"


def test_a_send_cannot_answer_another_threads_ask(inbox):
    (mine, _), (other, _) = inbox.run(SEND), inbox.run(SEND)
    [ask] = inbox.asks(other)
    body = {"answers": [{"ask_id": ask.id, "digest": ask.digest, "decision": "approve"}]}

    assert inbox.http.post(f"/api/threads/{mine}/send", json=body).status_code == 422
    assert inbox.client.ask(ask.id).state == "open"


def test_an_answer_sent_again_with_its_key_gets_the_first_reply(inbox):
    thread_id, _ = inbox.run(SEND, "Sent.")
    [ask] = inbox.asks(thread_id)
    request = {
        "url": f"/api/asks/{ask.id}/answer",
        "json": {"decision": "approve", "digest": ask.digest},
        "headers": {"Idempotency-Key": ask.id},
    }

    first, again = inbox.http.post(**request), inbox.http.post(**request)

    assert (again.status_code, again.json()) == (200, first.json())
    inbox.reaches(thread_id, "done")
    assert len(inbox.office.effects()) == 1
