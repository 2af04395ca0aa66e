"""The child process of the OpenCode and Pi plugins, spoken to as they do, against a real inbox."""

import json
import subprocess
import sys
import threading
from itertools import count

import pytest

from laterbox.client import Agent
from laterbox.schema.comments import NewComment, NewTextAnchor
from tests.harness.outsiders import recorded
from tests.harness.programs import until


class Plugin:
    def __init__(self, inbox, folder, long_seconds="3600"):
        command = [sys.executable, "-m", "laterbox.bridge.link", "--agent", "pi"]
        env = inbox.environment | {"LATERBOX_LONG_TURN_SECONDS": long_seconds}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.child = subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes)
        self.results, self.offers, self._ids = {}, [], count()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for message in map(json.loads, self.child.stdout):
            if "reply" in message:
                self.offers.append(message["reply"])
            else:
                self.results[message["id"]] = message["result"]

    def begin(self, method, conversation="a", **params):
        number = next(self._ids)
        call = {"id": number, "method": method, "conversation": conversation, **params}
        print(json.dumps(call), file=self.child.stdin, flush=True)
        return lambda: until(lambda: number in self.results, method) and self.results[number]

    def call(self, *args, **params):
        return self.begin(*args, **params)()

    def close(self):
        self.child.stdin.close()
        self._reader.join()
        self.child.stdout.close()
        assert self.child.wait() == 0


@pytest.fixture
def plugin(sqlite_inbox, tmp_path):
    made = Plugin(sqlite_inbox, tmp_path)
    yield made
    made.close()


def test_a_reply_is_offered_when_idle_and_delivered_once_it_is_had(sqlite_inbox, plugin, tmp_path):
    client = sqlite_inbox.client
    with Agent("pi", folder=tmp_path, conversation="a", home=sqlite_inbox.home) as agent:
        thread_id = agent.send("Door", "Which colour?").thread_id
        plugin.call("present", "b", wakes=True)
        plugin.call("present", wakes=True, busy=True)
        client.reply(thread_id, "Blue")
        until(lambda: client.thread(thread_id).outside.wakes)
        (meanwhile,) = agent.take("wait_for_reply", thread_id=thread_id, seconds=0).replies
        agent.acknowledge([meanwhile.id], "released")
    assert plugin.offers == []

    plugin.call("present", wakes=True)
    (offer,) = until(lambda: plugin.offers)
    assert offer == {"conversation": "a", "id": meanwhile.id, "text": meanwhile.text}
    plugin.call("released", reply=offer["id"])
    until(lambda: plugin.offers == [offer, offer])
    assert client.thread(thread_id).outside.undelivered == 1
    plugin.call("delivered", reply=offer["id"])
    until(lambda: client.thread(thread_id).outside.undelivered == 0)

    for text in ("Out of paint", "A quick failure, seen at the terminal"):
        plugin.call("present", title=tmp_path.name, wakes=True, busy=True)
        plugin.call("turn_ended", text=text, failed=True)
    plugin.close()
    (landed,) = [each for each in client.threads("unread").items if each.title == tmp_path.name]
    assert landed.preview == "Pi failed: Out of paint"
    assert not landed.outside.present
    assert len(plugin.offers) == 2


def test_a_prompt_takes_the_first_answer_from_a_rule_the_inbox_or_the_terminal(
    sqlite_inbox, plugin, tmp_path
):
    client = sqlite_inbox.client
    plugin.call("present", busy=True)

    def prompt(key):
        args = {"command": f"{key} {tmp_path}"}
        ruling = plugin.begin("approval", key=key, tool="bash", args=args, editable=True)
        return ruling, until(lambda: next((a for a in client.asks() if a.args == args), None))

    ruling, ask = prompt("edited")
    sqlite_inbox.answer(ask, "edit", args={"command": "ls"}, message="Only look").raise_for_status()
    assert (ruling()["allow"], ruling()["args"]) == (True, {"command": "ls"})
    assert '{"command": "ls"}' in ruling()["note"]
    assert "Only look" in ruling()["note"]
    plugin.call("applied", key="edited")
    plugin.call("outcome", key="edited", failed=False)
    until(lambda: recorded(sqlite_inbox, ask) == ["edit", "reported_done"])

    ruling, ask = prompt("overtaken")
    client.reply(ask.thread_id, "Stop")
    assert ruling()["allow"] is False

    ruling, ask = prompt("there")
    plugin.call("answered_there", key="there", allowed=True)
    assert ruling() is None
    assert recorded(sqlite_inbox, ask) == ["answered_there"]

    sqlite_inbox.write("policy.toml", '[[rule]]\ntool = "pi:write"\neffect = "deny"\n')
    denied = plugin.call("approval", key="ruled", tool="write", args={})
    assert denied["allow"] is False
    assert "policy.toml" in denied["note"]


def test_claude_codes_plan_is_a_review_whose_comments_come_back(sqlite_inbox, plugin, tmp_path):
    client, args = sqlite_inbox.client, {"plan": f"# Paint\n\nRed, in {tmp_path}."}
    plugin.call("present", busy=True)
    ruling = plugin.begin("approval", key="k", tool="ExitPlanMode", args=args, editable=True)
    ask = until(lambda: next((each for each in client.asks() if each.args == args), None))
    client.comment(ask.review_id, NewComment(anchor=NewTextAnchor(quote="Red"), text="Blue"))
    sqlite_inbox.cli("reject", ask.id)
    assert ruling()["allow"] is False
    assert "asks for changes to this plan" in ruling()["note"]
    assert "Line 3:\n> Red\nComment: Blue" in ruling()["note"]


def test_a_prompt_outlasts_bad_input_and_goes_with_its_conversation(sqlite_inbox, plugin, tmp_path):
    plugin.call("present", title="Half an emoji: \ud83d", busy=True)
    args = {"command": "echo \ud83d"}
    ruling = plugin.begin("approval", key="k", tool="bash", args=args, patient=True)
    twins = [{"text": "Which?", "options": ["Same", "Same"]}]
    assert plugin.call("approval", key="q", tool="Ask", args={}, questions=twins) is None
    with Agent("pi", folder=tmp_path, conversation="a", home=sqlite_inbox.home) as agent:
        (ask,) = until(agent.open_asks)
        assert ask.args == {"command": "echo \ufffd"}
        plugin.call("end")
        assert ruling() is None
        until(lambda: recorded(sqlite_inbox, ask) == ["withdraw"])
        assert agent.open_asks() == []


def test_an_inbox_that_is_down_approves_nothing(fresh, tmp_path):
    plugin = Plugin(fresh, tmp_path, long_seconds="2m")
    assert plugin.call("approval", key="k", tool="bash", args={}) is None
    assert plugin.call("context")["whole"] is False
    plugin.call("present")
    assert plugin.call("approval", key="k", tool="bash", args={}) is None
    plugin.close()
