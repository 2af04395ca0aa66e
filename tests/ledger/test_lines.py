"""What a line says: who, from which client, under which policy, and how it went."""

import hashlib
from datetime import timedelta

import pytest

from laterbox.errors import NotFound
from laterbox.schema.ledger import LedgerFilter
from tests.harness.model import Says, call
from tests.harness.programs import until

ALLOW = '[[rule]]\neffect = "allow"\ntool = "mcp:office:send"\nmatch = { to = "*@example.com" }\n'


def version(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_a_line_names_its_client_its_policy_and_its_outcome_and_filters_find_it(inbox):
    client = inbox.client
    inbox.write("policy.toml", ALLOW)
    sends = [call("office__send", to=to) for to in ("a@example.com", "b@x.test", "c@x.test")]
    thread_id, _ = inbox.run(Says(*sends), "Sent.")
    first, second = inbox.asks(thread_id, 2)
    until(lambda: client.ledger(LedgerFilter(thread_id=thread_id, decision="done")))
    code = client.sign_in_link().url.rpartition("=")[2]
    token = inbox.http.post("/api/sign-in", json={"code": code}).json()["token"]
    inbox.http.post(
        f"/api/asks/{second.id}/answer",
        json={"decision": "reject", "digest": second.digest},
        headers={"Authorization": f"Bearer {token}", "User-Agent": "Firefox/1 " + "x" * 500},
    ).raise_for_status()
    client.approve(first, {"to": "d@x.test"})
    inbox.reaches(thread_id, "done")

    allowed, done, rejected, edited, ran = lines = client.ledger(thread_id=thread_id)

    assert [(each.decision, each.outcome, each.outcome_seq) for each in lines] == [
        ("allow", "done", done.seq),
        ("done", None, None),
        ("reject", None, None),
        ("edit", "done", ran.seq),
        ("done", None, None),
    ]
    assert (edited.detail["proposed_args"], ran.args) == ({"to": "b@x.test"}, {"to": "d@x.test"})
    assert (edited.client, edited.program) == ("owner", "python")
    assert (rejected.client, rejected.program, len(rejected.user_agent)) == ("browser", None, 200)
    assert len({edited.credential_id, rejected.credential_id, None}) == 3
    assert {each.policy_version for each in lines} == {version(ALLOW)}
    change = client.ledger(LedgerFilter(decision="policy_changed"))[-1]
    assert (change.policy_version, change.seq < allowed.seq) == (version(ALLOW), True)

    def found(**which):
        return client.ledger(LedgerFilter(thread_id=thread_id[:8], **which))

    assert found(decision="edit, reject") == found(actor="owner") == [rejected, edited]
    assert found(rule="POLICY.toml rule 1*") == [allowed]
    assert found(tool="mcp:office:*") == found(project_id=client.thread(thread_id).project_id)
    assert found(tool="mcp:office:*") == lines
    assert found(tool="mcp:office") == found(tool="mcp_office*") == found(project_id="x") == []
    assert found(after=edited.at, before=edited.at + timedelta(microseconds=1)) == [edited]
    newest = client.ledger_page(LedgerFilter(thread_id=thread_id), order="newest", limit=3)
    rest = client.ledger_page(
        LedgerFilter(thread_id=thread_id), order="newest", cursor=newest.next_cursor
    )
    assert newest.items + rest.items == lines[::-1]
    for bad in ("after=2020-01-01", "order=up", "cursor=x", f"tool={'x' * 501}"):
        assert inbox.http.get(f"/api/ledger?{bad}").status_code == 422
    assert inbox.http.get(f"/api/ledger/lines/{10**30}").status_code == 404
    assert client.verify_ledger().intact


def test_each_text_of_the_policy_is_kept_even_a_broken_one(inbox):
    client, start = inbox.client, inbox.client.verify_ledger().lines
    edited, broken = ALLOW.replace("allow", "deny"), ALLOW + "match = \0\n"

    def changes():
        lines = client.ledger(LedgerFilter(decision="policy_changed"))
        return [each.policy_version for each in lines if each.seq > start]

    inbox.write("policy.toml", ALLOW)
    until(changes, "a line, with no decision to prompt it")
    shown = []
    for text in (edited, broken, "#" * 300_000, ALLOW):
        inbox.write("policy.toml", text)
        shown.append(client.policy_version())

    assert changes() == [*map(version, [ALLOW, edited, broken, shown[2].text, ALLOW])]
    assert '-effect = "allow"\n+effect = "deny"' in shown[0].diff
    assert (shown[1].text, "line 5" in shown[1].problem) == (broken, True)
    assert "larger than the limit" in shown[2].problem
    assert client.policy_version(version(edited)[:12], version(edited)).diff == ""
    with pytest.raises(NotFound, match="No version of the policy"):
        client.policy_version("%")
    assert client.verify_ledger().intact


def test_a_call_that_is_stopped_while_it_runs_has_an_unknown_outcome(sqlite_inbox):
    inbox = sqlite_inbox
    thread_id, _ = inbox.run(call("office__send", to="a@x.test", hold="never"))
    inbox.client.approve(inbox.asks(thread_id)[0])
    until(inbox.office.effects)

    inbox.client.cancel(thread_id)

    assert inbox.client.ledger(thread_id=thread_id)[0].outcome == "unknown"


@pytest.mark.slow
def test_a_filter_that_can_find_nothing_says_so(sqlite_inbox):
    assert "No line matches." in sqlite_inbox.cli("ledger", "--decision", "aprove").stderr
    for command in (["ledger"], ["search", "word"]):
        assert (
            "out of range" in sqlite_inbox.cli(*command, "--after", "0001-01-01", expect=2).stderr
        )


@pytest.mark.slow
def test_the_commands_export_and_verify_with_no_server(fresh):
    inbox = fresh.with_office()
    inbox.write("policy.toml", "# Nothing yet\n")
    threads = [inbox.run(call("office__send", to="=1+1"), "Sent.")[0] for _ in range(2)]
    for thread_id in threads:
        inbox.cli("approve", inbox.asks(thread_id)[0].id)
        inbox.reaches(thread_id, "done")
    inbox.http.delete(f"/api/threads/{threads[0]}")
    head = inbox.cli("ledger", "verify").stdout.split()[6]
    row = inbox.cli("ledger", "--thread", threads[0][:8], "--decision", "approve").stdout
    assert "approve (done)" in row
    assert "program: command (the client's" in inbox.cli("ledger", "show", row.split()[0]).stdout
    assert "+# Nothing yet" in inbox.cli("ledger", "policy", "--diff").stdout
    whole, bare, some = (inbox.folder / name for name in ("whole", "bare", "some"))
    inbox.cli("ledger", "export", "--format", "csv", "-o", whole)
    bare.write_text(inbox.cli("ledger", "export", "--no-content").stdout)
    assert "cannot prove" in inbox.cli("ledger", "export", "--who", "owner", "-o", some).stderr
    inbox.stop()
    inbox.cli("ledger", "export", "-o", whole, expect=1)
    inbox.env["PYTHONPROFILEIMPORTTIME"] = "1"

    checked = inbox.cli("ledger", "verify", whole, "--head", head)

    assert f"The head is {head}" in checked.stdout
    assert "erased with their thread: 3." in checked.stdout
    assert "laterbox.chain" in checked.stderr
    assert not any(name in checked.stderr for name in ("sqlalchemy", "sqlite3", "psycopg", "dbos"))
    assert "stripped from this export: 5." in inbox.cli("ledger", "verify", bare).stdout
    assert "=1+1" not in bare.read_text()
    assert "cannot prove" in inbox.cli("ledger", "verify", some).stdout
    assert "not in it" in inbox.cli("ledger", "verify", whole, "--head", "a" * 64, expect=1).stderr
