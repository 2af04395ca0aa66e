"""Outside agents and decisions, from the command line."""

import json

import pytest

from laterbox.client import Agent
from laterbox.errors import Unauthorized
from laterbox.schema.agents import Question

pytestmark = pytest.mark.slow


@pytest.fixture
def inbox(sqlite_inbox):
    return sqlite_inbox


def test_a_question_is_answered_recorded_and_handed_to_another(inbox, agent):
    question = Question(text="Where?", options=["EU", "US"], multiple=True, holds_up="the launch")
    sent = agent.send("Regions", "Pick.", questions=[question])
    assert "Holds up: the launch" in inbox.cli("asks", "--thread", sent.thread_id).stdout

    picks = ("--pick", "EU", "--pick", "US")
    inbox.cli("answer", sent.ask_ids[0], "EU first", *picks, "--record", "Launch in both.")

    agent.present(ended=True)
    shown = inbox.cli("show", sent.thread_id).stdout
    assert "Claude Code, ended" in shown
    assert "Waiting for Claude Code. Or: laterbox hand-over" in shown
    heir = agent.within("next")
    heir.present(title="Next task")
    project = agent.identity().project
    listed = inbox.cli("agents", "--project", project).stdout
    inbox.cli("hand-over", sent.thread_id, listed.split()[0])
    [reply] = heir.take("plugin").replies
    assert (reply.answers[0].picks, reply.answers[0].message) == (["EU", "US"], "EU first")
    heir.acknowledge([reply.id])
    assert "Delivered to Claude Code." in inbox.cli("show", sent.thread_id).stdout

    which = inbox.cli("decisions", "--project", project).stdout.split()[0]
    inbox.cli("decisions", "edit", which, "Launch in the EU.")
    assert [each.text for each in agent.decisions()] == ["Launch in the EU."]
    inbox.cli("decisions", "retire", which)
    assert agent.decisions() == []


def test_one_send_from_the_terminal_is_one_reply_or_nothing(inbox, agent):
    questions = [Question(text="Where?", options=["EU", "US"]), Question(text="Name?")]
    sent = agent.send("Launch", "Two things.", questions=questions)
    where, name = (each[:8] for each in sent.ask_ids)
    command = ("send", sent.thread_id, "Go.", "--answer", f"{name}=a=b", "--pick")
    assert "Pick exactly one" in inbox.cli(*command, f"{where}=Mars", expect=1).stderr

    inbox.cli(*command, f"{where}=EU", "--answer", f"{where}=For now")

    [reply] = agent.take("plugin").replies
    told = [(each.picks, each.message) for each in reply.answers]
    assert (told, reply.message) == ([(["EU"], "For now"), ([], "a=b")], "Go.")


def test_a_token_is_made_used_and_revoked(inbox, repo):
    made = inbox.cli("agents", "token", "nightly", "--repository", str(repo), "--json")
    made = json.loads(made.stdout)

    with Agent("ignored", url=inbox.url, token=made["token"]) as remote:
        assert (remote.identity().name, remote.identity().project_id) == (
            "nightly",
            made["project_id"],
        )
        inbox.cli("agents", "revoke", made["id"][:8])
        with pytest.raises(Unauthorized):
            remote.identity()
