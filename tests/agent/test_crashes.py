"""`kill -9`, on both databases. One restart serves several threads, each caught at another step."""

import threading

import psutil
import pytest

from tests.harness.model import Refuses, Says, call, in_turn
from tests.harness.programs import until


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_kill_loses_only_the_step_in_flight_and_repeats_nothing_that_acts(fresh_on_each):
    inbox = fresh_on_each.with_office()
    office, client = inbox.office, inbox.client
    acted = {}
    for choice in ("It happened", "Run it again", "Leave it"):
        acted[choice] = inbox.run(call("office__send", to=choice, hold="acts"), "Over.")
        client.approve(*inbox.asks(acted[choice][0]))
        office.wait_for(to=choice)
    reading, _ = inbox.run(call("office__look_up", name="Acme", hold="reads"), "Forty.")
    [read] = office.wait_for(tool="look_up")
    never = threading.Event()
    thinking, thinking_prompt = inbox.run(in_turn(Says("Lost.", hold=never), "Thought."), "Heard.")
    until(lambda: inbox.model.requests(thinking_prompt))
    client.reply(thinking, "A message that waits")
    held_up, _ = inbox.run(in_turn(Refuses(429, headers={"Retry-After": 900}), "Late."))
    retry_at = until(lambda: client.thread(held_up).retry_at)
    # Stopped, it cannot see its input close: like a server that is busy, it outlives the kill.
    psutil.Process(read["pid"]).suspend()
    just_sent, _ = inbox.run("Acknowledged.")

    inbox.kill()
    never.set()
    assert not is_gone(read["pid"])
    office.release("reads")
    office.release("acts")
    inbox.start()

    assert is_gone(read["pid"])
    assert inbox.reaches(just_sent, "done").result == "Acknowledged."
    assert inbox.reaches(thinking, "done").result == "Thought."
    assert inbox.model.requests(thinking_prompt)[-1]["messages"][-1]["content"].endswith("waits")
    assert inbox.reaches(reading, "done").result == "Forty."
    assert len(office.effects(tool="look_up")) == 2
    assert client.thread(held_up).retry_at == retry_at
    for choice, (thread_id, prompt) in acted.items():
        inbox.reaches(thread_id, "waiting")
        [ask] = inbox.asks(thread_id)
        assert (ask.kind, ask.args["to"]) == ("question", choice)
        assert "may yet complete" in ask.why
        assert len(office.effects(to=choice)) == len(inbox.model.requests(prompt)) == 1
        assert inbox.answer(ask, "approve").status_code == 422
        client.respond(ask, picks=[choice])
        inbox.reaches(thread_id, "done")
    assert [len(office.effects(to=choice)) for choice in acted] == [1, 2, 1]
    happened, again, left = (inbox.model.results(prompt)[0] for _, prompt in acted.values())
    assert "says that it happened" in happened
    assert again == "Sent to Run it again."
    assert "outcome is unknown" in left
    assert client.verify_ledger().intact


@pytest.mark.slow
def test_a_run_that_the_server_keeps_dying_in_fails_into_unread(fresh_on_each):
    inbox = fresh_on_each.start()
    never = threading.Event()
    thread_id, prompt = inbox.run(Says("Never.", hold=never))

    for attempt in range(1, 5):
        until(lambda n=attempt: len(inbox.model.requests(prompt)) == n, f"attempt {attempt}")
        inbox.kill()
        inbox.start()

    thread = inbox.reaches(thread_id, "failed")
    never.set()
    assert thread.unread
    assert "died 4 times at this same step" in thread.error
    assert len(inbox.model.requests(prompt)) == 4


def test_runs_are_bounded_answers_go_first_and_a_stop_lets_calls_finish(fresh_on_each):
    inbox = fresh_on_each
    inbox.write("settings.toml", "max_runs = 1")
    inbox.with_office()
    answered, _ = inbox.run(call("office__send", to="answered", hold="stop"), "Sent.")
    [ask] = inbox.asks(answered)
    busy, _ = inbox.run(call("office__look_up", name="Busy", hold="slot"), "Free.")
    inbox.office.wait_for(name="Busy")
    queued = [inbox.run(call("office__look_up", name=f"New {n}"), "Done.")[0] for n in range(4)]
    inbox.client.approve(ask)
    assert {inbox.client.thread(each).status for each in [*queued, answered]} == {"queued"}

    inbox.office.release("slot")
    inbox.office.wait_for(to="answered")
    assert len(inbox.office.effects()) == 2

    assert [each.thread_id for each in inbox.client.stop().calls] == [answered]
    inbox.office.release("stop")
    assert inbox.process.wait(60) == 0
    assert is_gone(inbox.office.effects()[0]["pid"])
    inbox.start()

    for thread_id in (busy, answered, *queued):
        inbox.reaches(thread_id, "done")
    assert inbox.outcomes(answered) == ["done"]
    assert [each["name"] for each in inbox.office.effects()[2:]] == [f"New {n}" for n in range(4)]
    assert "Traceback" not in inbox.output
