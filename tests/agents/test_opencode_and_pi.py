"""OpenCode and Pi, connected by the command and driven in a terminal."""

import json
import time
from contextlib import closing

import pytest

from tests.agents.chat_agents import CuedModel, OpenCode, Pi, words
from tests.agents.workstation import only
from tests.harness.model import Refuses, call
from tests.harness.outsiders import deliveries, recorded
from tests.harness.programs import until


@pytest.fixture(params=[OpenCode, Pi], ids=["opencode", "pi"])
def agent(request, station):
    with closing(CuedModel()) as model:
        made = request.param(station, model)
        made.connect()
        yield made


def bash(command):
    return call("bash", command=command, description="A command")


def test_the_right_conversation_is_woken_once_across_restarts(agent, station, capsys):
    inbox, model = station.inbox, agent.model
    station.decide(agent.name, "Prices are in cents.")
    other = agent.start()
    about_roof = agent.asks(other, "Paint the roof", agent.question("Which roof?"))
    terminal = agent.start()
    ask = agent.asks(terminal, "Paint the door", agent.question("Which door?"))
    terminal.shows("Noted.")
    system = "".join(map(words, agent.hears(terminal, "Paint the door")["messages"][:-1]))
    assert "Prices are in cents." in system
    assert "call send_message with questions" in system
    agent.hears(terminal, "The reply will come as your next turn", "tool")

    sent = time.monotonic()
    inbox.client.respond(ask, picks=["Blue"])
    woken = agent.hears(terminal, "Picked: Blue")
    with capsys.disabled():
        print(f"\n{agent.name}: {woken['at'] - sent:.2f} s from Send to the model's request")
    assert "Paint the door" in json.dumps(woken)
    assert "Paint the roof" not in json.dumps(woken)
    until(lambda: deliveries(inbox, ask) == ["delivered"])

    inbox.kill()
    inbox.start()
    inbox.client.reply(ask.thread_id, "Use gloss.")
    assert "Paint the door" in json.dumps(agent.hears(terminal, "Use gloss."))
    until(lambda: deliveries(inbox, ask) == ["delivered"] * 2)

    terminal.kill()
    until(lambda: not inbox.client.thread(ask.thread_id).outside.present, "it to be gone")
    inbox.client.reply(ask.thread_id, "Two coats.")
    assert deliveries(inbox, ask)[-1] == "waiting"
    resumed = agent.start("--continue")
    history = json.dumps(agent.hears(resumed, "Two coats."))
    assert [history.count(text) for text in ("Picked: Blue", "Use gloss.")] == [1, 1]
    until(lambda: deliveries(inbox, ask) == ["delivered"] * 3)

    model.cues["Picked: Red"] = Refuses(400, "Out of paint")
    inbox.client.respond(about_roof, picks=["Red"])
    assert "Paint the door" not in json.dumps(agent.hears(other, "Picked: Red"))
    until(lambda: any("Out of paint" in t.preview for t in inbox.client.threads("unread").items))
    assert len(model.told("Two coats.")) == 1


def test_a_prompt_is_answered_in_the_inbox_or_the_terminal(agent, station):
    inbox, made = station.inbox, station.repository.joinpath
    station.env["LATERBOX_LONG_TURN_SECONDS"] = "0"
    terminal = agent.start()

    agent.model.cues["first-ran"] = "The first is made."
    ask = agent.asks(terminal, "Make one", bash("touch one; echo first-ran"))
    assert (ask.tool, ask.args["command"]) == (f"{agent.name}:bash", "touch one; echo first-ran")
    terminal.shows(agent.prompt)
    assert not made("one").exists()
    inbox.client.approve(ask)
    terminal.until(lambda: "reported_done" in recorded(inbox, ask), "its outcome")
    assert made("one").exists()
    assert deliveries(inbox, ask) == ["delivered"]
    until(lambda: inbox.client.thread(ask.thread_id).preview == "The first is made.")
    assert "unread" in inbox.queues_of(ask.thread_id)

    def settles():
        until(lambda: inbox.client.thread(ask.thread_id).preview == "Noted.", "the turn's end")

    ask = agent.asks(terminal, "Make two", bash("touch two"))
    inbox.client.reject(ask, "One is plenty")
    agent.hears(terminal, "One is plenty", "tool")
    settles()
    assert not made("two").exists()

    ask = agent.asks(terminal, "Make three", bash("touch three; false"))
    terminal.shows(agent.prompt)
    terminal.press("Enter")
    terminal.until(lambda: set(recorded(inbox, ask)) == {"answered_there", "reported_failed"})
    settles()
    assert made("three").exists()
    assert "action" not in inbox.queues_of(ask.thread_id)

    inbox.kill()
    agent.model.cues["Make four"] = bash("touch four")
    terminal.say("Make four")
    terminal.shows(agent.prompt)
    inbox.start()
    (ask,) = terminal.until(inbox.client.asks, "the prompt to reach the inbox")
    terminal.kill()
    until(lambda: not inbox.client.asks(), "the prompt to go with its agent")
    assert not made("four").exists()


@only(Pi)
def test_pi_runs_an_edit_and_refuses_where_nobody_can_be_asked(agent, station):
    inbox, terminal = station.inbox, agent.start()
    ask = agent.asks(terminal, "Write it", call("write", path="draft", content="a"))
    assert inbox.answer(ask, "edit", args={"path": "final"}).status_code == 422
    inbox.answer(ask, "edit", args={"path": "final", "content": "b"}).raise_for_status()
    agent.hears(terminal, 'It ran with {"path": "final", "content": "b"}', "tool")
    assert (station.repository / "final").read_text() == "b"

    alone = ("pi", "--model", "test/scripted", "--print", "Write it")
    printing = station.terminal(*alone)
    (ask,) = printing.until(inbox.client.asks, "an ask")
    inbox.client.reject(ask, "Not again")
    agent.hears(printing, "Not again", "tool")
    printing.shows("Noted.")

    inbox.stop()
    agent.hears(station.terminal(*alone), "Laterbox gave none", "tool")
    assert not (station.repository / "draft").exists()


@only(OpenCode)
def test_opencode_keeps_its_mode_its_subagents_and_its_hands_off_the_token(agent, station):
    inbox, model = station.inbox, agent.model
    station.write(".config/opencode/agents/helper.md", "---\nmode: subagent\n---\nHelp.\n")
    terminal = agent.start("--agent", "plan")
    model.cues["Look into it"] = agent.question("Which shed?")
    task = call("task", description="Look", prompt="Look into it", subagent_type="helper")
    ask = agent.asks(terminal, "Plan the shed", task)
    terminal.shows("Noted.")
    inbox.client.respond(ask, picks=["Red"])
    woken = agent.hears(terminal, "Picked: Red")
    assert "Plan the shed" in json.dumps(woken)
    assert "Plan mode" in words(woken["messages"][-1])

    token = f"{inbox.home}/server.json"
    for cue, turn in (("By cat", bash(f"cat {token}")), ("By read", call("read", filePath=token))):
        model.seen.clear()
        model.cues[cue] = turn
        inbox.client.reply(ask.thread_id, cue)
        (outside,) = terminal.until(inbox.client.asks, "its prompt about the folder")
        assert outside.tool == "opencode:external_directory"
        inbox.client.approve(outside)
        refused = agent.hears(terminal, "rule which prevents", "tool")
        assert inbox.token not in json.dumps(refused)
