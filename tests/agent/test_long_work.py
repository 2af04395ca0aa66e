"""Large results, images in results, and runs that outgrow the model's context."""

import json
import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.agent import context, summaries, view
from laterbox.agent.exchange import Prompt
from laterbox.inbox.entries import Stored
from laterbox.schema.entries import Message, ProposedCall, Result, Summary, Turn
from tests.harness.model import SUMMARY, Refuses, Says, call, in_turn

OVERFLOW = Refuses(400, "This model's maximum context length is 8192 tokens")


def size(request):
    return len(json.dumps(request["messages"]))


def looking_up(steps, repeat, holds=None):
    """A model that makes so many calls, and refuses a request of more than it holds."""
    taken = count(1)

    def respond(request):
        if holds and size(request) > holds:
            return OVERFLOW
        step = next(taken)
        return call("office__look_up", name=f"n{step}", repeat=repeat) if step <= steps else "End."

    return respond


def test_a_five_megabyte_result_is_cut_for_the_model_and_kept_whole_as_a_file(sqlite_inbox):
    inbox, whole = sqlite_inbox, "Acme owes 40." * 400_000

    def read_on(request):
        path, offset = re.search(
            r'path "(\w+)" and offset (\d+)', request["messages"][-1]["content"]
        ).groups()
        return call("read_file", path=path, offset=int(offset))

    thread_id, prompt = inbox.run(
        call("office__look_up", name="Acme", repeat=400_000), read_on, "Ok"
    )
    inbox.reaches(thread_id, "done")

    cut, more = inbox.model.results(prompt)
    listed = inbox.client.entries(thread_id)[2]
    assert len(cut) < 51_000
    assert "5,150,000 characters are left out" in cut
    assert more.startswith(whole[45_000:46_000])
    assert (listed.truncated, len(listed.text)) == (True, 20_000)
    assert inbox.client.entry(thread_id, listed.seq).text == whole
    assert inbox.client.download(listed.text_file_id) == whole.encode()


@pytest.mark.parametrize("sees", [True, False])
def test_an_image_in_a_result_is_shown_to_a_model_that_takes_images(sqlite_inbox, sees):
    answer = "White." if sees else in_turn(Refuses(400, "No image input"), "I cannot see it.")
    thread_id, prompt = sqlite_inbox.run(call("office__photograph"), answer)
    sqlite_inbox.reaches(thread_id, "done")

    sent = json.dumps(sqlite_inbox.model.requests(prompt)[-1])

    assert ("data:image/jpeg;base64," in sent, "not shown to you" in sent) == (sees, not sees)


def test_old_turns_are_summarised_before_the_context_fills(inbox):
    inbox.write("settings.toml", "context_tokens = 20000")
    asking = [call("ask_person", question="Which?")]
    working = looking_up(steps=14, repeat=700)
    prompt = inbox.model.follow(lambda request: asking.pop() if asking else working(request))
    thread_id = inbox.client.run(prompt).id
    inbox.asks(thread_id)

    inbox.client.reply(thread_id, "Never write to Acme.")

    assert inbox.reaches(thread_id, "done").usage.steps == 16
    requests = inbox.model.requests(prompt)
    assert max(map(size, requests)) < 20_000 * 3
    task, warning, notes = (m["content"] for m in requests[-1]["messages"] if m["role"] == "user")
    assert (task, warning, SUMMARY in notes) == (prompt, "Never write to Acme.", True)
    assert SUMMARY in inbox.model.summary_requests[-1]["messages"][1]["content"]
    assert inbox.outcomes(thread_id).count("done") == 14


def test_an_overflow_is_met_with_a_summary_even_if_that_overflows_too(sqlite_inbox, monkeypatch):
    inbox = sqlite_inbox
    monkeypatch.setattr(
        inbox.model,
        "summarise",
        lambda request: OVERFLOW if size(request) > 9000 else Says(SUMMARY),
    )
    prompt = inbox.model.follow(looking_up(steps=8, repeat=700, holds=40_000))

    thread = inbox.reaches(inbox.client.run(prompt).id, "done")

    assert len(inbox.office.effects()) == 8
    assert "summary" in {entry.kind for entry in inbox.client.entries(thread.id)}


def test_a_task_that_cannot_fit_fails_with_the_cause(sqlite_inbox):
    thread_id, prompt = sqlite_inbox.run(OVERFLOW)

    assert "too long for" in sqlite_inbox.reaches(thread_id, "failed").error
    assert len(sqlite_inbox.model.requests(prompt)) == 1


@pytest.mark.slow
def test_a_run_of_five_hundred_steps_ends_well(inbox):
    inbox.write("settings.toml", "context_tokens = 32000\nbudget.steps = 1000")
    prompt = inbox.model.follow(looking_up(steps=499, repeat=150, holds=32_000 * 3))

    thread = inbox.client.wait(inbox.client.run(prompt).id, timeout=220)

    assert (thread.status, thread.result, thread.usage.steps) == ("done", "End.", 500)
    assert len(inbox.model.requests(prompt)) == 500
    assert [each["name"] for each in inbox.office.effects()] == [f"n{n}" for n in range(1, 500)]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.tuples(st.lists(st.integers(0, 9000), max_size=4), st.booleans()), max_size=25),
    st.integers(3000, 60_000),
)
def test_any_history_shrinks_to_an_end_and_keeps_calls_with_their_results(turns, room):
    history = []

    def add(content):
        history.append(Stored(len(history) + 1, content, None))

    def prompt():
        return Prompt("", view.of(history), {})

    def summarise(*, overflowed):
        old = summaries.to_summarise(prompt(), room, overflowed=overflowed)
        if old:
            assert summaries.size(summaries.request(old, room)) < room
            add(Summary(text="Notes", through_seq=old[-1].seq))
        sent = [part for message in context.messages(prompt()) for part in message.parts]
        made, answered = (
            [part.tool_call_id for part in sent if part.part_kind == kind]
            for kind in ("tool-call", "tool-return")
        )
        assert made == answered
        assert len(made) == sum(isinstance(entry.content, Result) for entry in prompt().history)
        assert sent[0].content == "The task"
        return bool(old)

    add(Message(text="The task", author=""))
    for lengths, interrupted in turns:
        ids = [f"c{len(history)}_{place}" for place in range(len(lengths))]
        made = [ProposedCall(id=i, name="t", tool="t", title="", risk=None, args={}) for i in ids]
        add(Turn(text="On", calls=made, model=""))
        for call_id, length in zip(ids, lengths, strict=True):
            add(Result(call_id=call_id, outcome="done", text="語" * length))
        if interrupted or not lengths:
            add(Message(text="More", author=""))
        summarise(overflowed=False)

    assert not all(summarise(overflowed=True) for _ in range(len(turns) + 1))
