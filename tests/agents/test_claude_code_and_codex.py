"""Claude Code and Codex, connected by the command and driven in a terminal."""

import re
import time
from contextlib import closing
from pathlib import Path

import pytest

from laterbox.schema.comments import NewComment, NewTextAnchor
from tests.agents.hooked_agents import ClaudeCode, Codex, CuedEndpoint
from tests.agents.workstation import only
from tests.harness.model import Refuses, call
from tests.harness.outsiders import deliveries, recorded
from tests.harness.programs import until


@pytest.fixture(params=[ClaudeCode, Codex], ids=["claude-code", "codex"])
def agent(request, station):
    with closing(CuedEndpoint()) as model:
        made = request.param(station, model)
        made.connect()
        yield made


def test_the_right_conversation_is_woken_once_across_restarts(agent, station, capsys):
    inbox, model = station.inbox, agent.model
    station.decide(agent.name, "Prices are in cents.")
    other = agent.start()
    about_roof = agent.asks(other, "Paint the roof", agent.question("Which roof?"))
    terminal = agent.start()
    agent.does(terminal, "Before clearing", "Ready to clear.")
    terminal.shows(agent.finished)
    terminal.say("/clear")
    terminal.until(lambda: "Ready to clear." not in terminal.screen)
    ask = agent.asks(terminal, "Paint the door", agent.question("Which door?"))
    terminal.shows("Noted.")
    first = agent.hears(terminal, "Paint the door")["whole"]
    assert "Prices are in cents." in first
    assert "call send_message with questions" in first
    assert "Before clearing" not in first
    agent.hears(terminal, "The reply will come as your next turn")

    def wakes(text, send):
        sent = time.monotonic()
        send()
        woken = agent.hears(terminal, text)
        with capsys.disabled():
            print(f"\n{agent.name}: {woken['at'] - sent:.2f} s from Send to the model's request")
        return woken["whole"]

    history = wakes("Picked: Blue", lambda: inbox.client.respond(ask, picks=["Blue"]))
    assert "Paint the door" in history
    assert "Paint the roof" not in history
    until(lambda: deliveries(inbox, ask) == ["delivered"])

    inbox.kill()
    inbox.start()
    inbox.client.reply(ask.thread_id, "Use gloss.")
    assert "Paint the door" in agent.hears(terminal, "Use gloss.")["whole"]
    until(lambda: deliveries(inbox, ask) == ["delivered"] * 2)

    model.cues["Picked: Red"] = Refuses(400, "Out of paint")
    inbox.client.respond(about_roof, picks=["Red"])
    assert "Paint the door" not in agent.hears(other, "Picked: Red")["whole"]
    until(lambda: any("Out of paint" in t.preview for t in inbox.client.threads("unread").items))
    model.cues["Mind the step."] = "Minded."
    wakes("Mind the step.", lambda: inbox.client.reply(ask.thread_id, "Mind the step."))
    terminal.shows("Minded.")

    agent.kill(terminal)
    until(lambda: not inbox.client.thread(ask.thread_id).outside.present, "it to be gone")
    inbox.client.reply(ask.thread_id, "Two coats.")
    assert deliveries(inbox, ask)[-1] == "waiting"
    resumed = agent.resume(agent.model.told("Paint the door")[0]["request"])
    history = agent.hears(resumed, "Two coats.")["whole"]
    assert [history.count(text) for text in ("Picked: Blue", "Use gloss.")] == [1, 1]
    until(lambda: deliveries(inbox, ask) == ["delivered"] * 4)
    assert len(model.told("Two coats.")) == 1


def test_a_prompt_is_answered_in_the_inbox_or_else_in_the_terminal(agent, station):
    inbox, made = station.inbox, station.repository.joinpath
    station.env["LATERBOX_LONG_TURN_SECONDS"] = "0"
    terminal = agent.start()

    def settles(text="Noted."):
        terminal.until(lambda: inbox.client.thread(ask.thread_id).preview == text, "the turn's end")

    agent.model.cues["Only the one"] = "The first is made."
    ask = agent.asks(terminal, "Make one", agent.shell("touch one"))
    assert (ask.tool, ask.args["command"]) == (f"{agent.name}:Bash", "touch one")
    assert not made("one").exists()
    inbox.client.approve(ask, remark="Only the one")
    terminal.until(lambda: "reported_done" in recorded(inbox, ask), "its outcome")
    assert made("one").exists()
    assert deliveries(inbox, ask) == ["delivered"]
    settles("The first is made.")
    assert "unread" in inbox.queues_of(ask.thread_id)

    ask = agent.asks(terminal, "Make two", agent.shell("touch two"))
    inbox.client.reject(ask, "One is plenty")
    agent.hears(terminal, "One is plenty")
    settles()

    ask = agent.asks(terminal, "Make three", agent.shell("touch three; exit 3"))
    inbox.client.approve(ask)
    terminal.until(lambda: "reported_failed" in recorded(inbox, ask), "its outcome")
    settles()

    ask = agent.asks(terminal, "Make four", agent.shell("touch four"))
    terminal.chooses(agent.waiting, "Escape")
    terminal.until(lambda: not inbox.client.asks(), "the prompt to leave Action")

    agent.does(terminal, "Read the token", agent.shell(f"cat {inbox.home}/server.json"))
    agent.hears(terminal, agent.denial)
    assert not agent.model.told(inbox.token)
    terminal.until(lambda: inbox.client.thread(ask.thread_id).preview == "Noted.")

    inbox.kill()
    agent.does(terminal, "Make five", agent.shell("touch five"))
    terminal.shows(agent.prompt)
    assert not made("five").exists()
    terminal.chooses(agent.prompt, "Enter")
    terminal.until(made("five").exists, "the terminal's answer to count")
    assert not made("two").exists()
    assert not made("four").exists()


def test_without_a_terminal_it_is_told_to_wait_for_the_reply(agent, station):
    agent.start()  # Codex asks here whether to trust the hooks.
    agent.model.cues["Paint it"] = agent.question("Which door?")
    terminal = station.terminal(*agent.headless, "Paint it")
    agent.hears(terminal, "Call wait_for_reply with this thread_id")
    (ask,) = station.inbox.client.asks()
    terminal.until(lambda: not station.inbox.client.thread(ask.thread_id).outside.present)


@only(ClaudeCode)
def test_claude_code_takes_edits_and_answers_from_either_side(agent, station):
    inbox, made = station.inbox, station.repository.joinpath
    terminal = agent.start("--settings", '{"permissions": {"ask": ["Bash(touch plain)"]}}')

    ask = agent.asks(terminal, "Make a plain one", agent.shell("touch plain"))
    inbox.client.approve(ask)
    terminal.shows(agent.finished)
    assert made("plain").exists()

    agent.model.cues["It ran with"] = "Edit noted."
    ask = agent.asks(terminal, "Make a draft", agent.shell("touch draft"))
    terminal.shows(agent.prompt)
    # Longer than Claude Code lets a mod's hook run on its own time.
    time.sleep(11)
    inbox.client.approve(ask, {"command": "touch final"})
    terminal.shows("Edit noted.")
    assert (made("draft").exists(), made("final").exists()) == (False, True)

    slow = "touch begun; until test -e go; do sleep 0.1; done; echo gone-on"
    agent.model.cues["gone-on"] = "Went on."
    ask = agent.asks(terminal, "Take your time", agent.shell(slow))
    terminal.chooses(agent.prompt, "Enter")
    terminal.until(lambda: recorded(inbox, ask) == ["answered_there"], "it to leave Action")
    assert "action" not in inbox.queues_of(ask.thread_id)
    made("go").touch()
    terminal.until(lambda: "reported_done" in recorded(inbox, ask), "its outcome")
    terminal.shows("Went on.")

    options = [{"label": label, "description": "A colour"} for label in ("Red", "Blue")]
    questions = [
        {"question": text, "header": "Paint", "options": options, "multiSelect": multiple}
        for text, multiple in (("Which door?", False), ("Which walls?", True))
    ]
    agent.model.cues["Red, Blue"] = "Painted."
    agent.does(terminal, "Ask me", call("AskUserQuestion", questions=questions))
    cards = {ask.title: ask for ask in inbox.asks(ask.thread_id, 2)}
    inbox.client.respond(cards["Which walls?"], picks=["Red", "Blue"])
    inbox.client.respond(cards["Which door?"], "Green, please")
    assert "Green, please" in agent.hears(terminal, "Red, Blue")["new"]
    terminal.shows("Painted.")

    terminal.press("BTab", "BTab")
    terminal.shows("plan mode on")
    agent.does(terminal, "Think first", "Thinking.")
    plan_file = re.search(r"/[^\s\"`]+/plans/[\w-]+\.md", agent.model.seen[-1]["whole"])[0]
    agent.does(terminal, "Write it", call("Write", file_path=plan_file, content="# Shed\n\nRed."))
    terminal.until(Path(plan_file).exists, "the plan to be written")
    ask = agent.asks(terminal, "Plan it", call("ExitPlanMode"))
    assert (ask.kind, ask.title) == ("review", "Shed")
    pink = NewComment(anchor=NewTextAnchor(quote="Red"), kind="replace", text="Pink")
    inbox.client.comment(ask.review_id, pink)
    agent.model.cues["Pink"] = call("ExitPlanMode")
    inbox.cli("reject", ask.id)
    assert "Line 3:" in agent.hears(terminal, "Pink")["new"]
    [ask] = inbox.asks(ask.thread_id)
    inbox.client.approve(ask)
    terminal.until(lambda: "reported_done" in recorded(inbox, ask), "the plan to be taken")
    terminal.shows("Noted.")

    inbox.kill()
    agent.does(terminal, "Make the last", agent.shell("sh -c 'touch last'"))
    terminal.shows(agent.prompt)
    inbox.start()
    terminal.until(inbox.client.asks, "the prompt to reach the inbox")
    terminal.kill()
    until(lambda: not inbox.client.asks(), "the prompt to go with its agent")
    assert not made("last").exists()
