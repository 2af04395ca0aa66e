import re

import pytest
from playwright.sync_api import expect

from laterbox.schema.agents import Question
from tests.browser.visitor import PHONE, button, choose, field, region, rows
from tests.harness.model import call
from tests.harness.outsiders import agent_in, repository

FLAG = Question(
    text="Keep the old export behind a flag?",
    options=[{"label": "No, remove it", "detail": "One code path to maintain"}, "Yes, for now"],
    recommended="No, remove it",
    holds_up="the release",
    stopped=True,
)
FORMATS = Question(text="Which formats?", options=["CSV", "JSON", "XML"], multiple=True)
NAME = Question(text="What is it called?")


@pytest.fixture
def agent(app, tmp_path):
    with agent_in(app, repository(tmp_path / "ledger")) as made:
        made.present(wakes=True)
        yield made
        made.present(ended=True)


def counts(page):
    return field(page, "Goes with this Send").get_by_role("listitem")


def reply_to(agent, **which):
    [reply] = agent.take("test", **which).replies
    return reply


def test_one_send_carries_every_answer_and_is_delivered_only_once_taken(app, visitor, audit, agent):
    (agent.folder / "plan.md").write_text("# Plan")
    sent = agent.send(
        "Stream the export",
        "It now **streams**.",
        questions=[FLAG, FORMATS, NAME],
        attachments=["plan.md"],
    )
    page = visitor.open(app, f"/action/{sent.thread_id}")
    thread, flag = region(page, "Thread"), region(page, FLAG.text)
    expect(rows(page)).to_contain_text("Claude Code · ledger")
    expect(rows(page).get_by_role("img", name="connected")).to_be_visible()
    expect(page.get_by_text("Claude Code in ledger · connected")).to_be_visible()
    expect(thread.get_by_role("article")).to_contain_text(re.compile("^Claude Code.*plan.md", re.S))
    expect(flag).to_contain_text("Holds up the release")
    expect(page.get_by_role("button", name=re.compile("Fork|model|^Stop"))).to_have_count(0)
    button(page, "More actions").click()
    expect(page.get_by_role("menuitem").first).to_be_visible()
    expect(page.get_by_role("menuitem", name=re.compile("Fork|Repeat"))).to_have_count(0)
    page.keyboard.press("Escape")

    flag.get_by_role("radio", name="One code path to maintain Recommended").check()
    field(flag, "Your answer").fill("Nobody uses it")
    field(flag, "Record as a decision for ledger").check()
    wording = field(flag, "Wording of the decision")
    expect(wording).to_have_value(f"{FLAG.text} No, remove it: Nobody uses it")
    wording.fill(" ")
    expect(button(page, "Send")).to_be_disabled()
    wording.fill("Replaced code is removed.")
    for label in ("JSON", "XML", "CSV", "XML"):
        field(page, label).click()
    field(region(page, NAME.text), "Your answer").fill("Exporter")
    field(page, "Message").fill("Then ship it")
    page.reload()
    expect(counts(page)).to_have_text(["3 picks", "1 comment", "1 decision", "1 answer"])
    audit(wording)
    agent.withdraw(sent.ask_ids[2])
    expect(counts(page)).to_have_text(["3 picks", "1 comment", "1 decision"])
    button(page, "Send").click()

    reply = reply_to(agent)
    assert [(each.picks, each.message) for each in reply.answers] == [
        (["No, remove it"], "Nobody uses it"),
        (["CSV", "JSON"], None),
    ]
    assert reply.message == "Then ship it"
    assert [each.text for each in agent.decisions()] == ["Replaced code is removed."]
    expect(thread.get_by_role("status")).to_have_text("Waiting for Claude Code…")
    agent.acknowledge([reply.id], "queued")
    expect(thread.get_by_role("status")).to_contain_text("queued")
    agent.acknowledge([reply.id])
    audit(thread.get_by_text("Delivered to Claude Code"))
    expect(field(page, "Message")).to_have_value("")


def test_a_question_that_is_withdrawn_as_send_is_pressed_holds_nothing_up(app, visitor, agent):
    visitor.expects("status of 409")
    sent = agent.send("Export", questions=[FLAG, FORMATS])
    page = visitor.open(app, f"/action/{sent.thread_id}")
    field(page, "Yes, for now").check()
    field(page, "CSV").check()

    def withdraw_first(route):
        agent.withdraw(sent.ask_ids[0])
        route.continue_()

    page.route("**/send", withdraw_first)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("Sent, without 1 answer")).to_be_visible()
    assert [each.picks for each in reply_to(agent).answers] == [["CSV"]]


def test_a_reply_to_a_conversation_that_ended_is_handed_to_another(app, visitor, audit, agent):
    agent.present(wakes=False)
    sent = agent.send("Export", questions=[FLAG])
    page = visitor.open(app, f"/action/{sent.thread_id}", **PHONE, color_scheme="dark")
    field(page, "Yes, for now").check()
    audit(button(page, "Send answer"))
    button(page, "Send answer").tap()
    expect(page.get_by_text("It does not wake by itself")).to_be_visible()
    agent.present(ended=True)
    expect(page.get_by_text("Claude Code in ledger · no longer there")).to_be_visible()
    button(page, "Hand to another…").tap()
    expect(button(page, "Hand over")).to_be_disabled()

    with agent_in(app, agent.folder, "pi") as heir:
        heir.present(title="Tidy the tests", wakes=True)
        page.get_by_role("radio", name="Pi in ledger Tidy the tests").check()
        audit(page.get_by_role("dialog"))
        button(page, "Hand over").tap()
        expect(page.get_by_text("Waiting for Pi…")).to_be_visible()
        reply = reply_to(heir)
        assert reply.answers[0].picks == ["Yes, for now"]
        heir.acknowledge([reply.id])
        expect(page.get_by_text("Delivered to Pi")).to_be_visible()
        heir.present(ended=True)
    expect(page.get_by_role("article").first).to_contain_text("You")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_prompts_show_the_whole_action_and_what_became_of_each(app, visitor, audit, agent):
    run = {"command": "rm -r build", "run_in_background": True}
    first = agent.request_approval("Bash", run, why="Only a cache.", held=True)
    edit = {"file_path": "a.py", "old_string": "size = 1", "new_string": "size = 2"}
    second = agent.request_approval("Edit", edit, held=True, editable=False)
    page = visitor.open(app, f"/action/{first.thread_id}")
    thread, bash, change = (region(page, name) for name in ("Thread", "Bash", "Edit"))
    expect(field(bash, "The command")).to_have_text("rm -r build")
    order = "rm -r build.*Run in background.*nothing has checked.*Only a cache.*in its terminal"
    expect(bash).to_contain_text(re.compile(order))
    expect(change.get_by_role("deletion").first).to_have_text("size = 1")
    expect(change.get_by_role("insertion").first).to_have_text("size = 2")
    expect(button(change, "Edit")).to_have_count(0)
    field(page, "Message").fill("Wait")
    audit(page.get_by_text("withdraws the 2 open requests above. Nothing that waits for approval"))
    field(page, "Message").clear()

    button(bash, "Edit").click()
    field(bash, "Command").fill("rm -r build/cache")
    button(bash, "Approve with 1 edit").click()
    reply = reply_to(agent, ask_id=first.ask_id)
    assert reply.answers[0].args == run | {"command": "rm -r build/cache"}
    agent.acknowledge([reply.id])
    expect(bash).to_have_count(0)
    button(change, "Approve").click()
    expect(thread.get_by_text("Waiting for Claude Code…")).to_be_visible()
    agent.withdraw(second.ask_id, answered_there="reject")
    third = agent.request_approval("Bash", {"command": ["echo", "a b"]}, held=True)
    expect(field(page, "The command")).to_have_text("echo 'a b'")
    agent.withdraw(third.ask_id, answered_there="approve")
    expect(thread.get_by_role("status")).to_have_text(
        [
            "Delivered to Claude Code",
            "Not delivered: Claude Code had stopped waiting for this.",
            "Approved in Claude Code's own window.",
        ]
    )
    expect(thread).not_to_contain_text("Not run")

    last = agent.request_approval("deploy", {"region": "eu"}, held=True)
    expect(field(page, "Region")).to_have_value("eu")
    expect(button(page, "Dismiss what it asked")).to_be_visible()
    page.set_viewport_size(PHONE["viewport"])
    choose(page, "Dismiss what it asked")
    assert reply_to(agent, ask_id=last.ask_id).answers[0].decision == "withdrawn"
    agent.turn_ended("Out of credit", failed=True)
    audit(thread.get_by_text("Claude Code failed: Out of credit"))
    expect(button(page, "Retry")).to_have_count(0)


def test_the_built_in_agents_question_is_recorded_and_takes_the_words_along(app, visitor):
    project = app.http.post("/api/projects", json={"name": "Paint"}).json()
    ask = call("ask_person", question="Which?", options=["Red", "Blue"])
    thread_id, prompt = app.run(ask, "Blue it is.")
    app.asks(thread_id)
    app.http.patch(f"/api/threads/{thread_id}", json={"project_id": project["id"]})
    page = visitor.open(app, f"/action/{thread_id}")
    field(page, "Message").fill("Two coats")
    expect(page.get_by_text("Sending this withdraws")).to_be_visible()
    field(page, "Blue").check()
    expect(page.get_by_text("Sending this withdraws")).to_be_hidden()
    field(page, "Record as a decision for Paint").check()
    page.keyboard.press("Control+Enter")

    expect(page).to_have_url("/action")
    app.reaches(thread_id, "done")
    assert app.model.results(prompt)[0].endswith("\nBlue")
    assert "Two coats" in str(app.model.requests(prompt)[-1]["messages"][-1])
    recorded = app.http.get("/api/decisions", params={"project_id": project["id"]}).json()
    assert [each["text"] for each in recorded["items"]] == ["Which? Blue"]


def test_the_key_that_sends_a_pick_does_not_approve_the_prompt_beside_it(app, visitor, agent):
    thread_id = agent.send("Export", "Two things.", questions=[FLAG]).thread_id
    prompt = agent.request_approval("Bash", {"command": "make"}, thread_id=thread_id, held=True)
    page = visitor.open(app, f"/action/{thread_id}")
    expect(button(page, "Approve")).to_be_visible()
    region(page, FLAG.text).get_by_role("radio").first.check()

    page.keyboard.press("Control+Enter")

    assert reply_to(agent).answers[0].picks == ["No, remove it"]
    assert app.client.ask(prompt.ask_id).state == "open"
