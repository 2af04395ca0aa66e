"""A server's questions: parked on protocol 2026-07-28, and held open on older ones."""

import pytest

from laterbox.errors import Invalid
from tests.harness.desk import Desk, serve_only
from tests.harness.model import call
from tests.harness.programs import until

BOOK = call("desk__book", place="Roma")


def question(inbox, *turns):
    """Run a thread, approve its call, and return the question that the server then asks."""
    thread_id, prompt = inbox.run(*turns)
    inbox.client.approve(*inbox.asks(thread_id))
    return *inbox.asks(thread_id), prompt


@pytest.mark.parametrize("path", ["/mcp", "/old/mcp"])
def test_a_question_is_checked_answered_in_words_or_declined(inbox, desk, path):
    serve_only(inbox, "desk", {"url": desk.url + path})
    ask, prompt = question(inbox, BOOK, "Booked.")
    other, other_prompt = question(inbox, BOOK, "Not booked.")

    assert (ask.kind, ask.topic, ask.title) == ("question", "elicitation", "How many seats?")
    inbox.reaches(ask.thread_id, "waiting")
    assert "action" in inbox.queues_of(ask.thread_id)
    for wrong, cause in [("many", "not of type 'integer'"), ("9", "maximum of 8"), (" ", "empty")]:
        with pytest.raises(Invalid, match=cause):
            inbox.client.respond(ask, wrong)
    inbox.client.respond(ask, "4")
    inbox.client.reject(other)

    inbox.reaches(ask.thread_id, "done")
    inbox.reaches(other.thread_id, "done")
    assert inbox.model.results(prompt)[0].startswith("Booked 4 at Roma.")
    assert "Not booked: decline" in inbox.model.results(other_prompt)[0]
    assert desk.effects() == [{"tool": "book", "place": "Roma", "seats": 4}]


def test_a_call_that_holds_two_questions_open_can_be_stopped_or_overtaken(inbox, desk):
    serve_only(inbox, "desk", {"url": f"{desk.url}/old/mcp"})
    stopped, overtaken = (inbox.run(call("desk__poll"), "Never mind.")[0] for _ in range(2))
    inbox.asks(stopped, 2)
    inbox.asks(overtaken, 2)

    inbox.client.cancel(stopped)
    inbox.client.reply(overtaken, "Leave it.")

    inbox.reaches(stopped, "cancelled")
    inbox.reaches(overtaken, "done")
    assert inbox.outcomes(stopped) == inbox.outcomes(overtaken) == ["unknown"]


@pytest.mark.slow
@pytest.mark.parametrize("entry", [{"url": "/mcp"}, {"url": "/sse", "type": "sse"}])
def test_two_questions_of_one_call_are_answered_from_the_command_line(inbox, desk, entry):
    serve_only(inbox, "desk", entry | {"url": desk.url + entry["url"]})
    ask, _ = question(inbox, call("desk__check_in"), "Checked in.")
    fields = ["--set", "name=Ann", "--set", "breakfast=yes", "--set"]

    shown = inbox.cli("asks").stdout
    refused = inbox.cli("answer", ask.id, *fields, "mail=ann", expect=1).stderr
    inbox.cli("answer", ask.id, *fields, "mail=ann@example.com")
    inbox.cli("answer", inbox.asks(ask.thread_id)[0].id, "2")

    inbox.reaches(ask.thread_id, "done")
    assert "name: As on the passport. (string; required)" in shown
    assert "mail must be a mail address" in refused
    guest = {"name": "Ann", "mail": "ann@example.com", "room": "single", "breakfast": True}
    assert desk.effects() == [{"tool": "check_in", **guest, "seats": 2}]


@pytest.mark.slow
def test_a_held_open_question_outlasts_the_calls_time_out_but_not_its_own(inbox, desk):
    entry = {"url": f"{desk.url}/old/mcp", "timeout": 2000, "answerTimeout": 4000}
    serve_only(inbox, "desk", entry)

    ask, prompt = question(inbox, BOOK, "No answer.")

    until(lambda: inbox.client.thread(ask.thread_id).status == "done")
    assert inbox.outcomes(ask.thread_id) == ["done"]
    assert "Not booked: cancel" in inbox.model.results(prompt)[0]
    assert "neither a yes nor a no" in inbox.model.results(prompt)[0]
    assert inbox.answer(ask, "respond", message="4").status_code == 409


@pytest.mark.slow
def test_a_parked_question_outlasts_a_restart_of_both_sides(fresh_on_each, tmp_path):
    inbox, desk = fresh_on_each.start(), Desk(tmp_path / "desk")
    serve_only(inbox, "desk", desk.entry)
    first, _ = question(inbox, call("desk__check_in"), "Checked in.")
    inbox.client.fill_in(first, {"name": "Ann", "mail": "ann@example.com"})
    [second] = inbox.asks(first.thread_id)

    inbox.kill()
    inbox.start().client.respond(second, "2")

    inbox.reaches(first.thread_id, "done")
    assert [(each["name"], each["seats"]) for each in desk.effects()] == [("Ann", 2)]
    assert inbox.client.entries(first.thread_id)[2].decided_by == "owner"
    desk.close()


@pytest.mark.slow
def test_a_crash_withdraws_a_held_open_question_and_leaves_its_call_in_doubt(fresh, desk):
    serve_only(fresh.start(), "desk", {"url": f"{desk.url}/old/mcp"})
    ask, _ = question(fresh, BOOK)

    fresh.kill()
    fresh.start()

    until(lambda: fresh.client.ask(ask.id).state == "withdrawn")
    assert fresh.asks(ask.thread_id)[0].topic == "unknown_outcome"
    assert desk.effects() == []
