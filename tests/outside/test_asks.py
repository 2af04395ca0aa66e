"""An outside agent's questions and approvals, and what its credential can reach."""

import pytest

from laterbox.errors import Conflict, Forbidden, Invalid, NotFound
from laterbox.schema.agents import Question
from laterbox.schema.asks import AnswerTo
from tests.harness.outsiders import agent_in, repository

RULES = """
[[rule]]
effect = "allow"
tool = "claude-code:Bash"
match = { command = "make test" }
[[rule]]
effect = "deny"
tool = "claude-code:Bash"
match = { command = "rm *" }
[[rule]]
effect = "allow"
tool = "mcp:office:send"
"""


def to(ask, decision="respond", **more):
    return AnswerTo(ask_id=ask.id, digest=ask.digest, decision=decision, **more)


def prompt(agent, command="make deploy", **more):
    return agent.request_approval("Bash", {"command": command}, held=True, **more)


def decisions_in(inbox, thread_id):
    return [(line.decision, line.actor) for line in inbox.client.ledger(thread_id=thread_id)]


def test_one_send_is_one_reply_with_every_pick_comment_and_word(inbox, agent):
    questions = [
        Question(text="Which regions?", options=["EU", "US", "Asia"], multiple=True, stopped=True),
        Question(text="Name?", holds_up="the release"),
        Question(text="Keep the flag?", options=["Yes", "No"], stopped=True),
    ]
    sent = agent.send("Launch", "Three things.", questions=questions)
    regions, name, flag = inbox.asks(sent.thread_id, 3)
    assert inbox.client.thread(sent.thread_id).status == "waiting"
    assert inbox.queues_of(sent.thread_id) == {"all", "action", "unread"}
    good = [to(regions, picks=["us", "EU"], message="Asia later"), to(name, message="Atlas")]
    with pytest.raises(Invalid, match="Pick exactly one"):
        inbox.client.send(sent.thread_id, [*good, to(flag, picks=["Yes", "No"])])

    inbox.client.send(sent.thread_id, good, "Go.")

    [reply] = agent.take("plugin", seconds=0).replies
    assert reply.text.endswith(
        "> Which regions?\nPicked: EU\nPicked: US\nComment: Asia later\n\n"
        "> Name?\nAnswer: Atlas\n\nGo."
    )
    assert inbox.asks(sent.thread_id) == [flag]
    assert agent.withdraw(flag.id).state == "withdrawn"
    assert (inbox.queues_of(sent.thread_id), inbox.client.thread(sent.thread_id).status) == (
        {"all"},
        "done",
    )
    with pytest.raises(Conflict, match="already answered"):
        agent.withdraw(name.id)


def test_a_retry_makes_one_message_even_from_a_restarted_agent(inbox, agent, repo):
    (repo / "notes.txt").write_text("Notes")
    first = agent.send("Done", "All done.", attachments=["notes.txt"], key="k")

    again = agent.within("later").send("Done", "All done.", attachments=["notes.txt"], key="k")

    assert again == first
    assert len(inbox.client.entries(first.thread_id)) == 1
    with pytest.raises(Invalid, match="Use a new one"):
        agent.send("Something else", "New.", key="k")


def test_a_prompt_meets_the_rules_and_an_edit_goes_only_to_its_hook(inbox, agent):
    inbox.write("policy.toml", RULES)
    assert prompt(agent, "make test").verdict.decision == "approve"
    assert prompt(agent, "rm -rf x").verdict.decision == "reject"
    borrowed = agent.request_approval("mcp:office:send", {})
    assert (borrowed.verdict, inbox.client.ask(borrowed.ask_id).tool) == (
        None,
        "claude-code:mcp:office:send",
    )
    asked = prompt(agent)
    [ask] = inbox.asks(asked.thread_id)
    with pytest.raises(Invalid, match="forbids it"):
        inbox.client.approve(ask, {"command": "rm -rf /"})

    inbox.client.approve(ask, {"command": "make stage"})

    assert agent.take("plugin", seconds=0).replies == []
    [reply] = agent.take("hook", ask_id=ask.id).replies
    assert (reply.answers[0].decision, reply.answers[0].args) == ("edit", {"command": "make stage"})
    agent.acknowledge([reply.id])
    agent.report(ask.id, "done")
    assert agent.take("hook", ask_id=ask.id).closed
    lines = inbox.client.ledger(thread_id=asked.thread_id)
    assert [(line.decision, line.actor, line.args["command"]) for line in lines] == [
        ("allow", "policy", "make test"),
        ("deny", "policy", "rm -rf x"),
        ("edit", "owner", "make stage"),
        ("reported_done", "claude-code", "make stage"),
    ]
    assert {line.tool for line in lines} == {"claude-code:Bash"}


def test_an_unreadable_policy_approves_nothing_and_an_edit_needs_leave(inbox, agent):
    inbox.write("policy.toml", RULES + "[[rule")

    ask = inbox.client.ask(prompt(agent, "make test", editable=False).ask_id)

    assert inbox.answer(ask, "approve").status_code == 409
    assert inbox.answer(ask, "edit", args={"command": "ls"}).status_code == 422


def test_an_answer_in_the_terminal_leaves_action_and_outranks_a_late_one_here(inbox, agent):
    first, second = prompt(agent), prompt(agent)

    agent.withdraw(first.ask_id, answered_there="approve")
    inbox.client.reject(inbox.client.ask(second.ask_id))
    agent.withdraw(second.ask_id, answered_there="approve")

    there = ("answered_there", "claude-code")
    assert decisions_in(inbox, first.thread_id) == [there, ("reject", "owner"), there]
    assert inbox.queues_of(first.thread_id) == {"all", "unread"}
    assert "came too late" in inbox.client.thread(first.thread_id).preview
    assert agent.take("hook", ask_id=second.ask_id).closed


@pytest.mark.parametrize("act", ["reply", "cancel", "trash"])
def test_words_or_a_stop_in_place_of_an_answer_approve_nothing(inbox, agent, act):
    asked = prompt(agent)
    if act == "trash":
        inbox.http.patch(f"/api/threads/{asked.thread_id}", json={"trashed": True})
    else:
        getattr(inbox.client, act)(asked.thread_id, *["Don't."] * (act == "reply"))

    [told] = agent.take("hook", ask_id=asked.ask_id).replies[0].answers

    assert (told.decision, told.args) == ("withdrawn", None)
    words = [each.message for each in agent.take("plugin", seconds=0).replies]
    assert words == ["Don't."] * (act == "reply")


def test_a_long_turn_lands_in_unread_under_the_conversations_title(inbox, agent):
    agent.present(title="Port the\nexporter")

    done, failed = agent.turn_ended("Ported."), agent.turn_ended("Overloaded", failed=True)

    thread = inbox.client.thread(done.thread_id)
    assert (failed.thread_id, thread.title) == (thread.id, "Port the exporter")
    assert (thread.status, thread.unread) == ("failed", True)
    for refused in (inbox.client.retry, inbox.client.fork):
        with pytest.raises(Conflict, match="outside agent"):
            refused(thread.id)
    assert "Claude Code" in inbox.client.export(thread.id)


def test_a_credential_reads_its_project_and_writes_only_its_own_threads(
    inbox, agent, repo, tmp_path
):
    sent = agent.send("Mine", questions=[Question(text="Well?")])
    private, _ = inbox.run("Private.")
    with (
        agent_in(inbox, repository(tmp_path / "other/billing")) as stranger,
        agent_in(inbox, repo, "codex") as neighbour,
    ):
        assert stranger.identity().project != agent.identity().project
        for act in (
            lambda: agent.thread(private),
            lambda: stranger.thread(sent.thread_id),
            lambda: stranger.send("S", "B", thread_id=sent.thread_id),
            lambda: stranger.take("t", thread_id=sent.thread_id),
            lambda: neighbour.take("t", ask_id=sent.ask_ids[0]),
            lambda: neighbour.withdraw(sent.ask_ids[0]),
        ):
            with pytest.raises(NotFound):
                act()
        assert neighbour.thread(sent.thread_id).subject == "Mine"
        with pytest.raises(Forbidden):
            neighbour.take("t", thread_id=sent.thread_id)
    with agent_in(inbox, repo, "builtin") as impostor, pytest.raises(Invalid, match="own names"):
        impostor.identity()


def test_decisions_are_recorded_reworded_retired_and_given_to_every_agent(inbox, agent):
    sent = agent.send("Flags", questions=[Question(text="Keep it?", options=["Yes", "No"])])
    inbox.answer(*inbox.asks(sent.thread_id), "respond", picks=["No"], record="Remove old code.")
    [decision] = agent.decisions()
    path = f"/api/decisions/{decision.id}"

    def instructions(project_id):
        task = inbox.model.script("Done.")
        inbox.reaches(inbox.client.run(task, project_id=project_id).id, "done")
        return inbox.model.requests(task)[0]["messages"][0]["content"]

    inbox.http.patch(path, json={"text": "Remove replaced code."})
    inbox.client.delete(sent.thread_id)
    assert "- Remove replaced code." in instructions(decision.project_id)
    assert "replaced code" not in instructions(None)

    inbox.client.delete_project(decision.project_id)
    assert "replaced code" not in instructions(None)
    retired = inbox.http.get("/api/decisions", params={"retired": True}).json()["items"]
    assert decision.id in [each["id"] for each in retired]
    assert agent.decisions() == []
