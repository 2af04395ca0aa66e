"""The tools, through a real MCP client."""

import json

import psutil
import pytest

from laterbox.bridge import stdio
from laterbox.settings import Home, ServerFile
from tests.harness.outsiders import git, over_http, over_stdio, repository
from tests.harness.programs import until

QUESTION = {
    "text": "Webhook or poll?",
    "options": ["Poll", {"label": "Webhook", "detail": "Needs a public address"}],
    "recommended": "Webhook",
    "holds_up": "the retry worker",
    "stopped": True,
}


@pytest.fixture
def inbox(sqlite_inbox):
    return sqlite_inbox


def token_for(inbox, folder):
    new = {"name": "my-bot", "repository": str(folder)}
    return inbox.http.post("/api/agents/tokens", json=new).json()


def ask_and_hear(inbox, tools):
    message = {"subject": "Refunds", "body": "Two ways.", "questions": [QUESTION]}
    sent, again = (tools("send_message", **message, idempotency_key="k") for _ in range(2))
    thread_id = sent["thread_id"]
    assert again == sent
    assert tools("wait_for_reply", thread_id=thread_id, timeout_seconds=0)["replies"] == []
    waiting = tools.start("wait_for_reply", thread_id=thread_id, timeout_seconds=600)
    [ask] = inbox.asks(thread_id)

    inbox.answer(ask, "respond", picks=["Poll"], record="We poll.").raise_for_status()

    result = waiting.result()
    assert json.loads(result.content[0].text) == result.structured_content
    [reply] = result.structured_content["replies"]
    assert reply["answers"][0]["picks"] == ["Poll"]
    assert "> Webhook or poll?\nPicked: Poll" in reply["text"]
    assert tools("wait_for_reply", thread_id=thread_id, timeout_seconds=0)["replies"] == []
    assert [each["text"] for each in tools("list_decisions")["decisions"]] == ["We poll."]
    read = tools("read_thread", thread_id=thread_id)
    assert [each["by_person"] for each in read["messages"]] == [False, True]
    return inbox.client.thread(thread_id)


def test_an_agent_in_a_worktree_asks_hears_and_leaves(inbox, repo, tmp_path):
    git(repo, "worktree", "add", "-q", str(tmp_path / "feature"))
    (tmp_path / "feature/src").mkdir()
    (tmp_path / "feature/src/plan.md").write_text("# Plan")

    with over_stdio(inbox, tmp_path / "feature/src", "--agent", "codex") as tools:
        thread = ask_and_hear(inbox, tools)
        tools("send_message", subject="Plan", body="", thread_id=thread.id, attachments=["plan.md"])
        asked = tools("request_approval", tool="deploy", args='{"to": "prod"}', thread_id=None)
        assert inbox.client.ask(asked["ask_id"]).tool == "codex:deploy"
        assert tools("withdraw", ask_id=asked["ask_id"])["state"] == "withdrawn"
        schemas = json.dumps([tool.input_schema for tool in tools.listed().values()])
        assert "$ref" not in schemas
        assert '"null"' not in schemas
        for args, how in [
            ({"body": "x"}, "subject is missing"),
            ({"subject": "s", "body": "x", "title": "t"}, "send_message(subject, body, thread_id?"),
            ({"subject": "s", "body": "", "questions": "Which?"}, "questions"),
            (
                {"subject": "s", "body": "", "questions": [{**QUESTION, "recommended": "Both"}]},
                '"Poll", "Webhook"',
            ),
            ({"subject": "s", "body": "x", "thread_id": "nope"}, "leave it out to start a new"),
        ]:
            assert how in tools.refusal("send_message", **args)

    [project] = [p for p in inbox.client.projects().items if p.id == thread.project_id]
    assert project.repository == str(repo)
    assert (thread.outside.label, thread.outside.present, thread.outside.undelivered) == (
        "Codex",
        True,
        0,
    )
    [file] = inbox.client.entries(thread.id)[-1].attachments
    assert inbox.client.download(file.id) == b"# Plan"
    until(lambda: not inbox.client.thread(thread.id).outside.present, "its leaving")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_same_tools_over_http_until_the_token_is_revoked(inbox, repo, mode):
    made = token_for(inbox, repo)

    with over_http(inbox, made["token"], mode=mode) as tools:
        assert ask_and_hear(inbox, tools).outside.agent == "my-bot"
        refusal = tools.refusal("send_message", subject="s", body="", attachments=["settings.toml"])
        assert "cannot be attached over HTTP" in refusal

    inbox.http.delete(f"/api/agents/tokens/{made['id']}").raise_for_status()
    theirs = {"Authorization": f"Bearer {made['token']}"}
    assert inbox.http.post("/mcp", json={}, headers=theirs).status_code == 401


def test_a_wait_that_was_given_up_does_not_swallow_the_reply(inbox, repo):
    with over_stdio(inbox, repo) as tools:
        thread_id = tools("send_message", subject="Done", body="All done.")["thread_id"]
        seen = inbox.client.thread(thread_id).outside.seen_at
        waiting = tools.start("wait_for_reply", thread_id=thread_id)
        until(lambda: inbox.client.thread(thread_id).outside.seen_at > seen)
        waiting.cancel()
        tools("list_decisions")

        inbox.client.reply(thread_id, "Thanks.")

        [reply] = tools("wait_for_reply", thread_id=thread_id)["replies"]
    assert reply["message"] == "Thanks."


@pytest.mark.slow
def test_it_starts_the_server_without_a_model_and_a_reply_outlives_both(fresh, tmp_path):
    fresh.env |= {"LATERBOX_MODEL": None, "OPENAI_API_KEY": None, "OPENAI_BASE_URL": None}
    fresh.write("settings.toml", "port = 0")
    repo = repository(tmp_path / "repo")

    def kill_server():
        server = psutil.Process(ServerFile.read(Home(fresh.home)).pid)
        server.kill()
        until(lambda: not server.is_running() or server.status() == psutil.STATUS_ZOMBIE)

    try:
        with over_stdio(fresh, repo) as first, over_stdio(fresh, repo) as second:
            thread_id = first("send_message", subject="S", body="", questions=[QUESTION])[
                "thread_id"
            ]
            second("list_decisions")
        fresh.client.respond(*fresh.asks(thread_id), picks=["Webhook"])
        kill_server()

        with over_stdio(fresh, repo) as restarted:
            [reply] = restarted("wait_for_reply", thread_id=thread_id)["replies"]
        assert reply["answers"][0]["picks"] == ["Webhook"]
    finally:
        kill_server()


@pytest.mark.parametrize(
    ("client", "name"),
    [
        ("codex-mcp-client", "codex"),
        ("My Bot!", "my-bot"),
        ("pipeline", "pipeline"),
        ("mcp", "agent"),
    ],
)
def test_an_agent_is_named_for_its_client(client, name):
    assert stdio.name_of(client) == name


def test_a_refusal_names_the_argument_in_the_callers_own_terms(inbox, repo):
    with over_http(inbox, token_for(inbox, repo)["token"]) as tools:
        assert "args is not valid JSON" in tools.refusal("request_approval", tool="x", args="{no")
        assert "put the command" in tools.refusal("request_approval", tool="a\nb", args={})
        asked = [{"text": "Which?", "options": [{"name": "This"}]}]
        words = tools.refusal("send_message", subject="Hi", body="", questions=asked)
        assert "questions.0.options.0.label is missing" in words
        assert "function-after" not in words
        assert tools("send_message", subject="Hi", body="", questions=["Why?"])["ask_ids"]


def test_a_file_of_another_project_cannot_be_had_by_attaching_it(inbox, agent, repo, tmp_path):
    (repo / "plan.md").write_text("Ours")
    thread_id = agent.send("Plan", attachments=["plan.md"]).thread_id
    [file] = inbox.http.get(f"/api/threads/{thread_id}/entries").json()["items"][0]["attachments"]

    def attach(folder):
        headers = {"Authorization": f"Bearer {token_for(inbox, folder)['token']}"}
        message = {"subject": "Mine", "body": "", "attachments": [file["id"]]}
        return inbox.http.post("/api/agent/messages", json=message, headers=headers).status_code

    assert (attach(tmp_path / "other"), attach(repo)) == (404, 201)
