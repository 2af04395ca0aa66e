"""Like asks are listed together, and only the rows named are answered."""

import json
import secrets
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from laterbox.oversight.attention import oddness
from laterbox.schema.attention import AttentionMark
from tests.harness.model import call
from tests.harness.outsiders import agent_in, repository


def row(ask, decision="approve", **more):
    return {"ask_id": ask.id, "digest": ask.digest, "decision": decision, **more}


def test_each_row_is_answered_by_itself_and_only_those_named(inbox):
    calls = [call("office__send", to=f"{n}@example.com") for n in range(7)]
    calls += [call("office__drop_table", table="a")] * 2
    started = [inbox.run(each, "Done.")[0] for each in calls]
    asks = [inbox.asks(thread_id)[0] for thread_id in started]
    plain, edited, rejected, stale, misfit, late, unnamed, destructive, _ = asks
    listed = [[each.ask.id for each in batch.rows] for batch in inbox.client.batches()]
    assert any({ask.id for ask in asks[:7]} <= set(ids) for ids in listed)
    assert not any(destructive.id in ids for ids in listed)
    inbox.client.reject(late)

    answers = [
        row(plain, reading_seconds=0),
        row(stale, digest="0"),
        row(edited, "edit", args={"to": "b@example.com"}),
        row(misfit, "edit", args={"to": 1}),
        row(late),
        row(destructive, confirm="a"),
        row(plain, ask_id="gone"),
        row(rejected, "reject", message="Paid."),
    ]
    key = {"Idempotency-Key": secrets.token_hex()}
    outcome, again = (
        inbox.http.post("/api/batches/answer", json={"answers": answers}, headers=key).json()
        for _ in range(2)
    )

    assert outcome == again
    codes = [each["error"] and each["error"]["code"] for each in outcome["items"]]
    assert codes[:4] == [None, "stale", None, "invalid"]
    assert codes[4:] == ["already_answered", "not_batchable", "not_found", None]
    lines = []
    for ask in (plain, edited, rejected):
        inbox.reaches(ask.thread_id, "done")
        lines += inbox.client.ledger(thread_id=ask.thread_id)
    decided = [line for line in lines if line.actor == "owner"]
    assert [line.decision for line in decided] == ["approve", "edit", "reject"]
    assert len({line.detail["batch"] for line in decided}) == 1
    assert sorted(each["to"] for each in inbox.office.effects()) == [
        "0@example.com",
        "b@example.com",
    ]
    for ask in (stale, misfit, unnamed, destructive):
        assert inbox.client.ask(ask.id).state == "open"


def test_a_batch_needs_two_threads_in_action_and_the_command_answers_its_rows(
    sqlite_inbox, tmp_path
):
    inbox, tool = sqlite_inbox, f"post{secrets.token_hex(4)}"

    def batches():
        return [each for each in inbox.client.batches() if each.title == tool]

    with agent_in(inbox, repository(tmp_path / "repo")) as agent:

        def ask(to, thread_id=None, **more):
            thread_id = thread_id or agent.send(f"For {to}", "Hello").thread_id
            return agent.request_approval(
                tool, {"to": to, "kind": "reminder"}, thread_id=thread_id, **more
            )

        first = ask("a@example.com")
        second = ask("b@example.com", first.thread_id)
        ask("c@example.com", input_schema={"type": "object"})
        snoozed, trashed = ask("d@example.com"), ask("e@example.com")
        later = {"snoozed_until": (datetime.now(UTC) + timedelta(days=1)).isoformat()}
        inbox.http.patch(f"/api/threads/{snoozed.thread_id}", json=later).raise_for_status()
        inbox.http.patch(
            f"/api/threads/{trashed.thread_id}", json={"trashed": True}
        ).raise_for_status()
        assert batches() == []
        odd = ask("a@evil.test")

    [batch] = batches()
    assert [(each.name, each.same) for each in batch.columns] == [("to", False), ("kind", True)]
    assert [each.odd for each in batch.rows] == [False, False, True]
    assert batch.rows[2].thread_title == "For a@evil.test"
    shown = inbox.cli("batches").stdout
    assert "Odd: Another domain than the rest: evil.test" in shown
    assert f"--approve {first.ask_id[:8]},{second.ask_id[:8]}\n" in shown
    named = ("--approve", f"{first.ask_id[:8]},nothing", "--reject", f"{odd.ask_id}=Who?")
    outcome = json.loads(inbox.cli("batches", *named, "--json", expect=1).stdout)
    assert (outcome["answered"], outcome["refused"]) == (2, 1)
    assert inbox.client.ask(odd.ask_id).answers[0].message == "Who?"
    assert inbox.client.ask(second.ask_id).state == "open"


def routine(n):
    return {
        "to": f"client{n}@example.com",
        "body": f"Invoice {n}07 is overdue. Please pay at https://pay.example.com/{n} this week.",
        "path": f"/srv/out/{n}.pdf",
        "amount": 100 + 40 * n,
        "command": f"git push --dry-run origin fix{n}",
        "sql": f"update invoices set sent = 1 where id = {n}",
        "ids": [n],
        "urgent": False,
    }


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"to": "client@examp1e.com"}, "Another domain than the rest: examp1e.com"),
        ({"to": "a@example.com,b@example.com"}, "Another number of recipients than the rest: 2"),
        ({"body": routine(1)["body"].replace(".com", ".test")}, "Another host than the rest"),
        ({"body": "Our bank details have changed."}, "Its body is unlike the others'"),
        ({"body": routine(1)["body"] + " Use our new bank account."}, "says more than the others'"),
        ({"body": routine(1)["body"] + "\u202e"}, "U+202E"),
        ({"path": "/srv/out/../keys/1.pdf"}, "Another folder than the rest: /srv/keys"),
        ({"amount": 9000}, "amount is 9,000; most are 220 or less"),
        ({"amount": -100}, "amount is negative"),
        ({"command": "git status; rm -rf x"}, "Another program than the rest"),
        ({"command": "git push --dry-run origin fix4 -f"}, "Another option than the rest: -f"),
        ({"command": routine(1)["command"] + "; git gc"}, "Another number of commands"),
        ({"command": "git push origin fix4"}, "lacks what most have: --dry-run"),
        ({"sql": "update invoices set sent = 1"}, "lacks what most have: id, where"),
        ({"ids": [1] * 500}, "ids has 500 values; most have 1 or fewer"),
        ({"to": "root@localhost"}, "Another domain than the rest: localhost"),
        ({"to": "a@example.com,b@evil"}, "Another domain than the rest: evil"),
        ({"to": "a@evil.test@example.com"}, "Another domain than the rest: evil.test@example.com"),
        ({"to": "root"}, "Its to names no domain"),
        ({"path": "Makefile"}, "Its path names no folder"),
        ({"body": routine(1)["body"] + "\x1b"}, "U+001B"),
        ({"bcc": "a@example.com"}, "Has bcc, which most do not"),
        ({"path": None}, "Lacks path, which most have"),
        ({"urgent": True}, "Its urgent differs, where the rest are the same"),
        ({}, "Read a page"),
    ],
)
def test_the_odd_one_out_is_set_apart_with_its_reason(change, reason):
    new = AttentionMark(kind="recipient", argument="to", value="", text="First time")
    read = AttentionMark(kind="untrusted", argument=None, value="", text="Read a page")
    asks = [SimpleNamespace(tool="pi:bash", args=routine(n), marks=[new]) for n in range(5)]
    asks[4].args |= change
    asks[4].marks += [] if change else [read]

    *usual, odd = oddness.reasons(asks)

    assert usual == [[]] * 4
    assert reason in "; ".join(odd)
