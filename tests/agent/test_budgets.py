"""Tokens, cost, and budgets that ask whether to go on."""

import pytest

from tests.harness.inbox import MODEL
from tests.harness.model import call

LOOK_UP = call("office__look_up", name="Acme")
PRICES = f'[prices."{MODEL}"]\ninput = 1000\ncached_input = 100\noutput = 2000\n'


def test_tokens_and_cost_add_up_over_a_thread(inbox):
    unpriced = inbox.reaches(inbox.run("Free?")[0], "done")
    inbox.write("settings.toml", PRICES)

    usage = inbox.reaches(inbox.run(LOOK_UP, "Forty.")[0], "done").usage

    assert unpriced.usage.cost is None
    assert (usage.input_tokens, usage.cached_tokens, usage.output_tokens) == (2000, 800, 200)
    assert usage.cost == pytest.approx(2 * (0.6 + 0.04 + 0.2))


@pytest.mark.parametrize(
    ("setting", "words", "steps"),
    [("steps = 2", "2 steps", 2), ("cost = 1.5", "$1.5", 2)],
)
def test_reaching_a_budget_asks_and_going_on_gives_the_same_again(inbox, setting, words, steps):
    inbox.write("settings.toml", f"{PRICES}[budget]\n{setting}")
    thread_id, prompt = inbox.run(*[LOOK_UP] * 9)
    [ask] = inbox.asks(thread_id)
    assert words in ask.title
    assert len(inbox.model.requests(prompt)) == steps
    assert inbox.answer(ask, "respond", message="Maybe").status_code == 422

    inbox.client.respond(ask, "go on")
    inbox.client.respond(*inbox.asks(thread_id), picks=["Stop"])

    inbox.reaches(thread_id, "cancelled")
    assert len(inbox.model.requests(prompt)) == 2 * steps


def test_time_at_work_has_a_budget(inbox):
    thread_id, prompt = inbox.run(call("office__look_up", name="Time", hold="time"), "Over.")
    inbox.office.wait_for(name="Time")
    inbox.write("settings.toml", "budget.minutes = 0.000001")
    inbox.office.release("time")

    [ask] = inbox.asks(thread_id)

    assert "minutes of work" in ask.title
    assert len(inbox.model.requests(prompt)) == 1


def test_a_message_in_place_of_an_answer_is_heard(inbox):
    inbox.write("settings.toml", "budget.steps = 1")
    thread_id, _ = inbox.run(LOOK_UP, "In short: forty.")
    inbox.asks(thread_id)

    inbox.client.reply(thread_id, "Sum up what you have.")

    assert inbox.reaches(thread_id, "done").result == "In short: forty."
