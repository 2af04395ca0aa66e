"""Calls, asks and specialists under seeded random answers, messages, cancels and real kills.

A longer search: `STATE_SEEDS=20 make test-slow`.
"""

import os
import random
from collections import Counter

import pytest

from tests.harness.model import Says, call
from tests.harness.programs import until
from tests.harness.skills import install

THREADS = 10
MOVES = 150
KILLS = 3


def random_turn(rng, name, model=None):
    """With a model to script them on, it may delegate."""

    def delegate(n):
        turns = [random_turn(rng, f"{name}.{n}.{own}") for own in range(2)]
        return call("delegate", skill="clerk", task=model.script(*turns, *["Over."] * MOVES))

    choices = [
        lambda n: call("office__send", to=f"{name}.{n}"),
        lambda n: call("office__send", to=f"{name}.{n}", hold=f"hold-{rng.randrange(KILLS + 1)}"),
        lambda n: call("office__send", to=f"allowed.{name}.{n}"),
        lambda n: call("office__send", to=f"denied.{name}.{n}"),
        lambda n: call("office__look_up", name=f"{name}.{n}"),
        lambda n: call("ask_person", question=f"{name}.{n}?"),
        lambda n: call("no_such_tool"),
        *[delegate] * (2 if model else 0),
    ]
    return Says(*(rng.choice(choices)(n) for n in range(rng.randint(1, 4))))


class Person:
    """Does random things, and keeps its own account of what the server acknowledged."""

    def __init__(self, inbox, rng):
        self.inbox, self.rng = inbox, rng
        self.permitted = Counter()
        self.answers = {}
        self.said = Counter()

    def answer(self, ask):
        if ask.kind == "approval":
            decision = self.rng.choice(["approve", "approve", "edit", "reject", "respond", "deny"])
            edited = {**ask.args, "to": f"edited.{ask.args['to']}"}
            more = {"edit": {"args": edited}, "respond": {"message": "No need."}}.get(decision, {})
        elif ask.options:
            decision, more = "respond", {"picks": [self.rng.choice(ask.options).label]}
        else:
            decision, more = "respond", {"message": "Yes."}
        status = self.inbox.answer(ask, decision, **more).status_code
        assert status in ({422} if decision == "deny" else {200, 409})
        if status == 200:
            assert ask.id not in self.answers
            self.answers[ask.id] = decision
            if decision in ("approve", "edit") or more.get("picks") == ["Run it again"]:
                self.permitted[more.get("args", ask.args)["to"]] += 1

    def move(self, threads):
        client, thread_id, roll = self.inbox.client, self.rng.choice(threads), self.rng.random()
        if roll < 0.75:
            # Now and then an ask that is long settled.
            if asks := client.asks(state=None if roll < 0.08 else "open"):
                self.answer(self.rng.choice(asks))
        elif roll < 0.82:
            client.cancel(thread_id)
        elif roll < 0.9:
            client.reply(thread_id, "Carry on.")
            self.said[thread_id] += 1
        else:
            assert self.inbox.http.post(f"/api/threads/{thread_id}/retry").status_code in (200, 409)


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("seed", range(int(os.environ.get("STATE_SEEDS", "1"))))
def test_nothing_is_lost_doubled_or_stuck(fresh_on_each, seed):
    inbox, client = fresh_on_each, fresh_on_each.client
    rng = random.Random(f"{seed} {bool(inbox.env['LATERBOX_DATABASE_URL'])}")
    rules = [("allow", "allowed.*"), ("deny", "denied.*")]
    inbox.write(
        "policy.toml",
        "".join(
            f'[[rule]]\neffect = "{effect}"\ntool = "mcp:office:send"\nmatch.to = "{to}"\n'
            for effect, to in rules
        ),
    )
    install(inbox, "agents/clerk.md")
    inbox.with_office()
    threads = [
        inbox.run(
            *(random_turn(rng, f"{t}.{n}", inbox.model) for n in range(6)), *["Over."] * MOVES
        )[0]
        for t in range(THREADS)
    ]
    person = Person(inbox, rng)

    for life in range(KILLS + 1):
        if life:
            inbox.kill()
            inbox.office.release(f"hold-{life - 1}")
            inbox.start()
        # A run that finishes shows that the model and the office are back.
        inbox.reaches(inbox.run("Up.")[0], "done")
        for _ in range(MOVES // (KILLS + 1)):
            person.move(threads)
    inbox.office.release(f"hold-{KILLS}")

    def settled():
        for ask in client.asks():
            person.answer(ask)
        return all(client.thread(t).status in ("done", "cancelled", "failed") for t in threads)

    until(settled, "every thread to end")

    sent = Counter(each["to"] for each in inbox.office.effects(tool="send"))
    for to, times in sent.items():
        assert times <= person.permitted[to] + to.startswith("allowed."), to
    for thread_id in threads:
        thread, entries = client.thread(thread_id), client.entries(thread_id)
        assert thread.status != "failed", thread.error
        assert thread.wanted == thread.pending == thread.specialists == []
        own = [e for e in entries if e.parent_call_id is None]
        assert sum(e.kind == "message" for e in own) == 1 + person.said[thread_id]
        assert [e.text for e in entries if e.kind == "note" and e.tone == "failure"] == []
        made = {c.id: c for e in entries if e.kind == "turn" for c in e.calls}
        results = [e for e in entries if e.kind == "result"]
        assert sorted(result.call_id for result in results) == sorted(made)
        for result in results:
            to = (result.edited_args or made[result.call_id].args).get("to")
            if result.text.startswith("Sent to"):
                assert sent[to] >= 1
            if result.outcome in ("denied", "rejected", "responded"):
                assert sent[to] == 0
    asks = client.asks(state=None)
    assert {a.id: a.answers[0].decision for a in asks if a.state == "answered"} == person.answers
    recorded = [line for line in client.ledger() if line.ask_id]
    assert {line.ask_id: line.decision for line in recorded} == {
        ask.id: person.answers.get(ask.id, "withdraw") for ask in asks
    }
    assert len(recorded) == len(asks)
    assert any(ask.agent == "clerk" for ask in asks)
    assert client.verify_ledger().intact
    assert {"approve", "edit", "reject", "respond"} <= set(person.answers.values())
