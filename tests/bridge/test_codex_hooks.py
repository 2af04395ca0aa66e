"""Codex's hooks as real processes. The test plays Codex: its events, transcript and `queue`."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import pytest

from laterbox.client import Agent
from tests.harness.programs import until

TOUCH = {"tool_name": "Bash", "tool_input": {"command": "touch a", "description": "Why"}}


class Codex:
    def __init__(self, inbox, folder, stack):
        self.inbox, self.folder, self._stack = inbox, folder, stack
        self.id, self.home = str(uuid4()), inbox.home
        self.queue = folder / "queue"
        self.queue.touch()
        (folder / "codex").write_text(f'#!/bin/sh\nprintf "%s\\0" "$*" >> {self.queue}\n')
        (folder / "codex").chmod(0o700)

    def start(self, event, **more):
        command = [sys.executable, "-P", "-m", "laterbox.bridge.codex.hook", "--home", self.home]
        env = self.inbox.environment | {"PATH": str(self.folder), "LATERBOX_LONG_TURN_SECONDS": "0"}
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        hook = self._stack.enter_context(subprocess.Popen(command, env=env, text=True, **pipes))
        self._stack.callback(hook.kill)
        about = {"session_id": self.id, "cwd": str(self.folder), "hook_event_name": event}
        hook.stdin.write(json.dumps(about | {"transcript_path": f"{self.folder}/log"} | more))
        hook.stdin.close()
        return hook

    def output(self, hook):
        assert hook.wait(60) == 0
        return json.loads(hook.stdout.read() or "{}").get("hookSpecificOutput")

    def run(self, event, **more):
        return self.output(self.start(event, **more))

    def records(self, kind, **more):
        with Path(self.folder, "log").open("a") as log:
            print(json.dumps({"type": "event_msg", "payload": {"type": kind, **more}}), file=log)


@pytest.fixture
def codex(sqlite_inbox, tmp_path):
    with ExitStack() as stack:
        made = Codex(sqlite_inbox, tmp_path, stack)
        yield made
        made.run("SessionEnd")


@pytest.fixture
def agent(codex):
    with Agent("codex", folder=codex.folder, conversation=codex.id, home=codex.home) as same:
        yield same


def test_a_prompt_is_held_until_it_is_answered_or_interrupted(codex, agent):
    inbox = codex.inbox

    def prompt():
        hook = codex.start("PermissionRequest", **TOUCH)
        (ask,) = until(agent.open_asks)
        return hook, ask

    assert "send_message" in codex.run("SessionStart")["additionalContext"]
    hook, ask = prompt()
    assert (ask.tool, ask.allowed) == ("codex:Bash", ["approve", "reject"])
    inbox.client.approve(ask, remark="Only this once")
    assert codex.output(hook)["decision"] == {"behavior": "allow"}
    ran = {"tool_name": "Bash", "tool_input": {"command": "touch a"}, "tool_use_id": "call_1"}
    assert "Only this once" in codex.run("PostToolUse", **ran)["additionalContext"]
    codex.records("item_completed", item={"id": "call_1", "status": "failed"})
    until(lambda: inbox.client.ledger(thread_id=ask.thread_id)[-1].decision == "reported_failed")

    hook, ask = prompt()
    inbox.client.reject(ask, "Not now")
    decision = codex.output(hook)["decision"]
    assert (decision["behavior"], "Not now" in decision["message"]) == ("deny", True)

    prompt()[0].kill()
    until(lambda: not agent.open_asks())

    inbox.write("policy.toml", '[[rule]]\neffect = "deny"\ntool = "codex:*"\n')
    assert codex.run("PermissionRequest", **TOUCH)["decision"]["behavior"] == "deny"


def test_a_reply_is_queued_once_and_delivered_when_codex_has_it(codex, agent):
    inbox, thread_id = codex.inbox, agent.send("Done", "Shall I go on?").thread_id

    def state():
        return inbox.http.get(f"/api/threads/{thread_id}/deliveries").json()["items"][0]["state"]

    codex.run("UserPromptSubmit", prompt="Paint the door")
    codex.records("task_complete", last_agent_message="It is painted.")
    inbox.client.reply(thread_id, "--go on")
    until(lambda: state() == "queued")
    (queued,) = codex.queue.read_text().split("\0")[:-1]
    assert queued.startswith(f"queue --thread={codex.id} --message=")
    assert "--go on" in queued

    codex.run("SessionEnd")
    until(lambda: not inbox.client.thread(thread_id).outside.present)
    codex.records("task_started")
    codex.records("item_completed", item={"type": "UserMessage", "content": [{"text": queued}]})
    codex.run("SessionStart")
    until(lambda: state() == "delivered")
    codex.records("task_complete", error={"message": '{"error": {"message": "No credit"}}'})
    threads = inbox.client.threads
    until(lambda: "Codex failed: No credit" in [each.preview for each in threads("unread").items])
    assert codex.queue.read_text().count("\0") == 1


def test_without_an_inbox_or_a_proper_event_nothing_is_approved(codex):
    assert codex.run("PermissionRequest", session_id=None) is None
    codex.home = codex.folder / "no-server-here"
    assert codex.run("PermissionRequest", tool_name="Bash") is None
    assert codex.run("PermissionRequest", **TOUCH) is None


def test_a_wait_that_outlasts_its_conversation_claims_nothing(codex, agent):
    client, thread_id = codex.inbox.client, agent.send("Done", "Shall I go on?").thread_id
    agent.present(ended=True)
    with ThreadPoolExecutor() as pool:
        stale = pool.submit(agent.take, "dying")
        until(lambda: client.thread(thread_id).outside.present)
        agent.present(ended=True)
        client.reply(thread_id, "Go on")
        assert stale.result().replies == []
    assert [reply.message for reply in agent.take("resumed").replies] == ["Go on"]
