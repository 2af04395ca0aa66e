"""Behind a real TLS proxy."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from laterbox.client import Agent, Client
from laterbox.errors import TooLarge
from laterbox.schema import limits
from laterbox.schema.agents import NewCredential
from laterbox.server import attempts
from tests.harness.desk import Desk, reaches_state, serve_only
from tests.harness.inbox import Inbox
from tests.harness.model import Says, call
from tests.harness.outsiders import over_http
from tests.harness.programs import until
from tests.harness.proxies import Proxy

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["nginx", "caddy"])
def behind(request, tmp_path_factory, model):
    with (
        closing(Inbox(tmp_path_factory.mktemp("behind"), model)) as inbox,
        closing(Proxy(request.param, inbox)) as inbox.proxy,
        pytest.MonkeyPatch.context() as patch,
    ):
        inbox.with_office().proxy.start()
        patch.setenv("SSL_CERT_FILE", str(inbox.proxy.certificate))
        patch.setenv("no_proxy", "*")
        with Client(inbox.proxy.url, inbox.token) as inbox.remote:
            yield inbox


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def agent_token(inbox, name):
    new = NewCredential(name=name, project_id=inbox.client.projects().items[0].id)
    return inbox.remote.make_agent_token(new).token


def test_words_arrive_while_the_model_is_still_writing(behind):
    held = threading.Event()
    with closing(behind.remote.events()) as events:
        assert next(events).kind == "ready"
        thread_id, _ = behind.run(Says("Half of this comes first.", hold=held))

        first = next(each for each in events if each.kind == "tokens" and each.text)

    assert "Half of this comes first.".startswith(first.text)
    assert behind.remote.thread(thread_id).status == "running"
    held.set()
    assert behind.remote.wait(thread_id, timeout=90).result == "Half of this comes first."


def test_a_large_file_goes_both_ways_and_a_larger_gets_laterboxs_own_refusal(behind, tmp_path):
    path, content = tmp_path / "long.txt", b"A line of a long file.\n" * 400_000
    path.write_bytes(content)

    assert behind.remote.download(behind.remote.upload(path).id) == content
    path.write_bytes(b"x" * (limits.FILE_BYTES + 1))
    with pytest.raises(TooLarge, match="limit"):
        behind.remote.upload(path)


def test_an_agent_waits_for_its_reply_by_a_long_poll_and_over_mcp(behind):
    token = agent_token(behind, "far")
    with (
        Agent("far", folder=None, url=behind.proxy.url, token=token) as agent,
        ThreadPoolExecutor() as pool,
        over_http(behind.proxy, token) as tools,
    ):
        polled = agent.send("Polled", "Done.").thread_id
        taken = pool.submit(agent.take, "test", thread_id=polled, seconds=50)
        called = tools("send_message", subject="Called", body="Done.")["thread_id"]
        waiting = tools.start("wait_for_reply", thread_id=called, timeout_seconds=50)

        behind.remote.reply(polled, "First.")
        behind.remote.reply(called, "Second.")

        assert "First." in taken.result().replies[0].text
        assert "Second." in waiting.result().structured_content["replies"][0]["text"]


def test_the_command_line_needs_to_trust_the_certificate(behind, monkeypatch):
    monkeypatch.setitem(behind.env, "LATERBOX_URL", behind.proxy.url)
    monkeypatch.setitem(behind.env, "LATERBOX_TOKEN", behind.token)
    assert "SSL_CERT_FILE" in behind.cli("status", expect=1).stderr
    monkeypatch.setitem(behind.env, "SSL_CERT_FILE", str(behind.proxy.certificate))
    prompt = behind.model.script(call("office__send", to="far"), "Sent.")

    behind.cli("run", prompt, "--wait", expect=3)
    [ask] = behind.remote.asks()
    behind.cli("approve", ask.id)

    assert behind.reaches(ask.thread_id, "done").result == "Sent."
    assert behind.cli("--no-browser").stdout.startswith(f"{behind.proxy.url}/#code=")


def test_addresses_asked_for_on_the_server_itself_are_the_public_ones(behind):
    public, person = behind.proxy.url, behind.http.post("/api/users", json={"name": "far"}).json()

    invitation = behind.http.post(f"/api/users/{person['id']}/links").json()["url"]
    own = behind.cli("--no-browser")
    said = behind.cli("automations", "add", "Hook", behind.model.script("Seen."), "--webhook")

    assert invitation.startswith(f"{public}/#code=")
    assert own.stdout.startswith(f"{behind.url}/#code=")
    assert f"From another machine: {public}/#code=" in own.stderr
    address, secret = re.search(r"Address: (\S+)\nSecret: +(\S+)", said.stdout).groups()
    assert address.startswith(f"{public}/hooks/")
    delivered = behind.proxy.http.post(address, headers=bearer(secret), json={})
    assert behind.reaches(delivered.json()["thread_id"], "done").result == "Seen."


def test_an_mcp_servers_sign_in_comes_back_to_the_public_address(behind, tmp_path):
    with closing(Desk(tmp_path / "desk")) as desk:
        serve_only(behind, "desk", {"url": f"{desk.start().url}/locked/mcp"}, "needs_sign_in")

        link = behind.remote.sign_in_to("desk").url
        came_back = desk.consent(link)

        [callback] = parse_qs(urlsplit(link).query)["redirect_uri"]
        assert callback.startswith(f"{behind.proxy.url}/callback")
        assert reaches_state(behind, "connected").account.signed_in
        assert came_back.url.params["code"] not in behind.proxy.logs + behind.output
    serve_only(behind, "office", behind.office.entry)


def test_a_client_cannot_choose_its_address_through_the_proxy(behind):
    def guesser(source):
        transport = httpx.HTTPTransport(verify=behind.proxy.trust, local_address=source)
        return httpx.Client(base_url=behind.proxy.url, transport=transport, trust_env=False)

    def guess(http, n):
        headers = bearer(f"guess-{n}") | {"X-Forwarded-For": f"192.0.2.{n}"}
        return http.get("/api/me", headers=headers).status_code

    with guesser("127.0.0.8") as one, guesser("127.0.0.9") as other:
        got = [guess(one, n) for n in range(attempts.FAILURES + 1)]

        assert got == [401] * attempts.FAILURES + [429]
        assert guess(other, 99) == 401
    assert "from 127.0.0.8" in behind.output


def test_no_token_is_in_a_page_a_log_or_an_address(behind, tmp_path):
    http, owner = behind.proxy.http, bearer(behind.token)
    code = behind.remote.sign_in_link().url.partition("#code=")[2]
    browser = http.post("/api/sign-in", json={"code": code}).json()["token"]
    new = {"name": "Quiet", "prompt": behind.model.script("Seen."), "webhook": True}
    hook = http.post("/api/automations", json=new, headers=owner).json()
    secret = {"X-Trigger-Secret": hook["secret"]}
    http.post(hook["hook_path"], headers=secret).raise_for_status()
    (tmp_path / "note.txt").write_text("A note.")
    file_id = behind.remote.upload(tmp_path / "note.txt").id
    link = http.post(f"/api/files/{file_id}/link", headers=bearer(browser)).json()["url"]
    tokens = [behind.token, browser, agent_token(behind, "quiet"), code, hook["secret"], "lbx_typo"]

    paths = ["/", "/settings", "/callback", link, "/api/status", "/api/ledger", "/api/automations"]
    paths += re.findall(r'"(/assets/[^"]+)"', http.get("/").text)
    replies = [http.get(path, headers=bearer(token)) for path in paths for token in tokens]

    assert http.get(link).text == "A note."
    assert not any("set-cookie" in each.headers for each in replies)
    if (access := behind.proxy.folder / "access.log").exists():
        until(lambda: paths[-1] in access.read_text(), "the access log")
    behind.stop()
    failed = [http.get(link), http.post(hook["hook_path"], headers=owner | secret)]
    behind.start()
    assert [each.status_code for each in failed] == [502, 502]
    logs = behind.proxy.logs + behind.output
    shown = "".join(f"{each.url}{each.headers.raw}{each.text}" for each in replies)
    assert [token for token in tokens if token in logs + shown] == []
    assert link.rpartition("/")[2] not in logs
