"""Signing in to a remote server with OAuth."""

import subprocess
from contextlib import closing

import pytest

from laterbox.errors import Conflict
from tests.harness.desk import Desk, reaches_state, serve_only
from tests.harness.inbox import LATERBOX
from tests.harness.model import call
from tests.harness.programs import free_port

POST = call("desk__post", text="Hello")


def sign_in(inbox, desk):
    assert "Signed in to desk" in desk.consent(inbox.client.sign_in_to("desk").url).text
    return reaches_state(inbox, "connected")


def locked(inbox, desk, path="/mcp", **more):
    serve_only(inbox, "desk", {"url": f"{desk.url}/locked{path}", **more}, "needs_sign_in")


def test_a_sign_in_is_refreshed_kept_secret_and_ended(inbox, desk):
    locked(inbox, desk)
    assert sign_in(inbox, desk).account.signed_in
    tokens = desk.control()["tokens"]
    desk.control(forget="access")

    thread_id, _ = inbox.run(call("desk__read_board"), "Noon.")

    inbox.reaches(thread_id, "done")
    assert inbox.outcomes(thread_id) == ["done"]
    kept = b"".join(path.read_bytes() for path in inbox.home.rglob("*") if path.is_file())
    assert not any(token.encode() in kept for token in tokens + desk.control()["tokens"])
    assert inbox.client.sign_out_of("desk").state == "needs_sign_in"
    assert desk.control()["grants"][:3] == [
        "authorization_code by registered",
        "refresh_token by registered",
        "revoke",
    ]
    assert {"sign_in", "sign_out"} <= {line.decision for line in inbox.client.ledger()}


def test_a_callback_is_good_once_and_only_with_its_state(inbox, desk):
    locked(inbox, desk)
    denied = desk.consent(inbox.client.sign_in_to("desk").url, "Deny")
    assert reaches_state(inbox, "needs_sign_in").account.problem == "The sign-in was declined."
    link = inbox.client.sign_in_to("desk")

    unknown = inbox.http.get("/callback", params={"code": "x", "state": "wröng"})
    done = desk.consent(link.url)

    assert (denied.status_code, unknown.status_code, done.status_code) == (409, 404, 200)
    assert "set-cookie" not in done.headers
    assert inbox.http.get(done.url).status_code == 404
    elsewhere = inbox.http.post("/api/servers/desk/sign-in", json={"return_to": "//a.test"})
    assert elsewhere.status_code == 422


def test_tokens_stay_with_their_address_and_a_named_client_uses_its_port(inbox, desk):
    port = free_port()
    oauth = {"clientId": "mine", "callbackPort": port}
    locked(inbox, desk, oauth=oauth)
    assert f"localhost%3A{port}%2Fcallback" in inbox.client.sign_in_to("desk").url
    sign_in(inbox, desk)

    inbox.list_servers(desk={"url": f"{desk.url}/locked/old/mcp", "oauth": oauth})

    with pytest.raises(Conflict, match="not trusted"):
        inbox.client.sign_in_to("desk")
    assert inbox.client.trust("desk").state == "needs_sign_in"
    assert desk.control()["grants"] == ["authorization_code by mine"]


@pytest.mark.parametrize("path", ["/mcp", "/old/mcp"])
def test_an_expired_sign_in_asks_and_the_approved_call_then_runs_once(inbox, desk, path):
    locked(inbox, desk, path)
    sign_in(inbox, desk)
    thread_id, _ = inbox.run(POST, "Posted.")
    declining_id, prompt = inbox.run(POST, "Not posted.")
    approvals = inbox.asks(thread_id) + inbox.asks(declining_id)
    desk.control(forget="access refresh")

    for approval in approvals:
        inbox.client.approve(approval)

    [ask] = inbox.asks(thread_id)
    assert (ask.kind, ask.topic, ask.server) == ("question", "sign_in", "desk")
    assert "action" in inbox.queues_of(thread_id)
    inbox.client.reject(*inbox.asks(declining_id))
    inbox.reaches(declining_id, "done")
    assert "declined to sign in" in inbox.model.results(prompt)[0]
    sign_in(inbox, desk)
    inbox.reaches(thread_id, "done")
    assert desk.effects() == [{"tool": "post", "text": "Hello"}]


def test_a_call_that_needs_more_permission_asks_for_it(inbox, desk):
    locked(inbox, desk)
    sign_in(inbox, desk)
    desk.control(scope_to_post="write")
    thread_id, _ = inbox.run(POST, "Posted.")
    inbox.client.approve(*inbox.asks(thread_id))

    [ask] = inbox.asks(thread_id)

    assert "more permission" in ask.why
    sign_in(inbox, desk)
    inbox.reaches(thread_id, "done")
    assert len(desk.effects()) == 1


@pytest.mark.slow
def test_the_command_signs_in_over_sse_and_out(inbox, desk):
    locked(inbox, desk, "/sse", type="sse")
    assert "laterbox sign-in desk" in inbox.cli("servers").stdout
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    with subprocess.Popen(
        [*LATERBOX, "sign-in", "desk"], env=inbox.environment, **pipes
    ) as command:
        desk.consent(next(line for line in command.stderr if line.startswith("http")).strip())
        printed, _ = command.communicate()

    assert command.returncode == 0
    assert "desk: connected" in printed
    assert "signed in" in printed
    assert "desk: needs_sign_in" in inbox.cli("sign-out-of", "desk").stdout


@pytest.mark.slow
def test_waiting_for_a_sign_in_outlasts_a_restart(fresh_on_each, tmp_path):
    inbox = fresh_on_each.start()
    with closing(Desk(tmp_path / "desk").start()) as desk:
        locked(inbox, desk)
        sign_in(inbox, desk)
        asked_id, _ = inbox.run(POST, "Posted.")
        later_id, _ = inbox.run(call("desk__post", text="Later"), "Posted.")
        [first], [second] = inbox.asks(asked_id), inbox.asks(later_id)
        desk.control(forget="access refresh")
        inbox.client.approve(first)
        [waiting] = inbox.asks(asked_id)

        inbox.kill()
        inbox.start()
        inbox.client.approve(second)
        new_id, _ = inbox.run(call("desk__read_board"), "Noon.")

        assert inbox.asks(asked_id) == [waiting]
        assert inbox.asks(later_id)[0].topic == inbox.asks(new_id)[0].topic == "sign_in"
        sign_in(inbox, desk)
        for thread_id in (asked_id, later_id, new_id):
            inbox.reaches(thread_id, "done")
            assert inbox.outcomes(thread_id) == ["done"]
        assert sorted(each["text"] for each in desk.effects()) == ["Hello", "Later"]
        inbox.kill()
        assert reaches_state(inbox.start(), "connected").account.signed_in
