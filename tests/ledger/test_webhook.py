"""The ledger's webhook, against a receiver on loopback."""

import json
from contextlib import closing, suppress

import pytest
from standardwebhooks.webhooks import Webhook

from laterbox.chain import exports
from laterbox.errors import Conflict, Invalid, NotFound
from tests.harness.model import call
from tests.harness.programs import until
from tests.harness.receivers import SECRET, Receiver
from tests.harness.site import Site, redirect


class Auditor(Receiver):
    def read(self, visit):
        return visit

    def lines(self, secret):
        """It raises unless that secret signed them all."""
        sent = [Webhook(secret).verify(each.body, dict(each.headers)) for each in self.taken]
        return [each["data"] for each in sent if each["type"] == "ledger.line"]


@pytest.fixture
def auditor():
    with closing(Auditor()) as receiver:
        yield receiver


@pytest.fixture
def hooked(inbox):
    yield inbox
    with suppress(NotFound):
        inbox.client.remove_ledger_webhook()


def decide(inbox):
    thread_id, _ = inbox.run(call("office__send", to="private@x.test"), "Sent.")
    inbox.client.approve(inbox.asks(thread_id)[0])
    inbox.reaches(thread_id, "done")


def drained(client):
    until(lambda: client.ledger_webhook().waiting == 0, client.ledger_webhook)


def test_lines_wait_out_a_failure_and_arrive_signed_in_order(hooked, auditor):
    client = hooked.client
    for bad in (
        "",
        "ftp://127.0.0.1",
        "http://",
        "http://127.0.0.1:99999",
        "http://[",
        "http://a b",
    ):
        with pytest.raises(Invalid, match="not a web address"):
            client.set_ledger_webhook(bad)
    with closing(Site()) as moved:
        client.set_ledger_webhook(moved.page("/old", redirect(auditor.url)))
        until(lambda: client.ledger_webhook().state == "failing")
    assert "Redirects are not followed" in client.ledger_webhook().last_error
    assert auditor.visits == []

    auditor.status = 503
    secret = client.set_ledger_webhook(f"{auditor.url}/{SECRET}").secret
    decide(hooked)
    with pytest.raises(Conflict, match="It answered 503"):
        client.test_ledger_webhook()
    failing = client.ledger_webhook()
    assert (failing.state, failing.waiting, failing.secret) == ("failing", 4, None)
    assert failing.retry_at > failing.last_error_at
    auditor.status = 200
    assert client.test_ledger_webhook().state == "ready"
    drained(client)
    assert b"private" not in b"".join(each.body for each in auditor.visits)
    client.change_ledger_webhook(content=True)
    decide(hooked)
    drained(client)

    lines = auditor.lines(secret)
    assert [each["hash"] for each in lines] == [each.hash for each in client.ledger()[-7:]]
    assert lines[-1]["args"] == {"to": "private@x.test"}
    [listed] = [each for each in client.outbound().items if each.kind == "ledger"]
    assert (listed.where, "arguments" in listed.what) == (auditor.url, True)
    kept = b"".join(client.export_ledger("jsonl")).decode() + hooked.output + str(failing)
    assert secret not in kept
    assert SECRET not in kept


@pytest.mark.slow
def test_a_receiver_that_hangs_holds_up_no_decision_and_a_kill_loses_no_line(
    fresh_on_each, auditor
):
    inbox = fresh_on_each.with_office()
    auditor.awake.clear()
    auditor.status = 500
    made = inbox.cli("ledger", "webhook", "set", auditor.url, "--content", "--from-start", "--json")
    secret = json.loads(made.stdout)["secret"]
    until(lambda: auditor.visits)
    decide(inbox)
    assert auditor.taken == []

    inbox.kill()
    auditor.status = 200
    auditor.awake.set()
    inbox.start()
    drained(inbox.client)
    inbox.kill()
    inbox.start()
    decide(inbox)
    drained(inbox.client)

    assert auditor.visits[0].headers["webhook-id"] == auditor.taken[0].headers["webhook-id"]
    copy = inbox.folder / "copy.jsonl"
    copy.write_text("".join(json.dumps(each) + "\n" for each in auditor.lines(secret)))
    assert exports.verify(copy) == inbox.client.verify_ledger()
    assert not any(secret.encode() in each.read_bytes() for each in inbox.home.glob("laterbox.db*"))
    assert "The test arrived" in inbox.cli("ledger", "webhook", "test").stdout
    assert "No webhook is set" in inbox.cli("ledger", "webhook", "remove").stdout
