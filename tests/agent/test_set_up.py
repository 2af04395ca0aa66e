"""Trying a model, standing instructions, and what may leave the machine."""

import pytest

from laterbox.agent import trial
from tests.harness.model import Refuses, call


@pytest.mark.parametrize(
    ("reply", "answered", "problem"),
    [
        (call(trial.TOOL, word="ready"), True, None),
        ("Ready!", True, "did not call a tool"),
        (Refuses(401), False, "did not accept the key"),
    ],
)
def test_a_trial_says_whether_the_model_answers_and_uses_tools(
    sqlite_inbox, reply, answered, problem
):
    sqlite_inbox.model.script(reply, prompt=trial.TASK)

    found = sqlite_inbox.client.try_model()

    assert (found.answered, found.used_tool) == (answered, problem is None)
    assert problem in found.problem if problem else found.problem is None


def test_standing_instructions_reach_the_model(sqlite_inbox):
    words = 'Write "briefly".\nSign as Ünit 7.'
    sqlite_inbox.cli("instructions", "-", stdin=words)

    thread_id, prompt = sqlite_inbox.run("Done.")

    sqlite_inbox.reaches(thread_id, "done")
    assert sqlite_inbox.model.requests(prompt)[0]["messages"][0]["content"].endswith(words)


def test_every_provider_that_is_set_up_and_every_running_server_is_listed(inbox):
    inbox.write("settings.toml", 'providers.openai-chat.base_url = "https://models.test/v1"')

    found = [(each.kind, each.where, each.reach) for each in inbox.client.outbound().items]

    assert found[:2] == [
        ("provider", inbox.model.url, "this_machine"),
        ("provider", "https://models.test/v1", "elsewhere"),
    ]
    assert found[2][::2] == ("server", "unknown")
    postgres = [("database", "postgresql://localhost", "this_machine")]
    assert found[3:] == (postgres if inbox.env["LATERBOX_DATABASE_URL"] else [])
