"""Structured output."""

import json

import pytest

from laterbox.oversight import outputs
from tests.harness.model import call
from tests.harness.skills import install, instructions

SCHEMA = {"type": "object", "properties": {"owed": {"type": "integer"}}, "required": ["owed"]}


def test_a_reply_that_misses_the_schema_is_sent_back_with_the_cause(inbox):
    turns = [call("office__look_up", name="Acme"), "Forty.", '{"owed": "40"}', '{"owed": 40}']
    prompt = inbox.model.script(*turns)

    thread = inbox.reaches(inbox.client.run(prompt, output_schema=SCHEMA).id, "done")

    assert (thread.output, thread.preview) == ({"owed": 40}, "owed: 40")
    assert inbox.client.entries(thread.id)[-1].output.value == {"owed": 40}
    requests = inbox.model.requests(prompt)
    assert json.dumps(SCHEMA) in instructions(requests[0])
    assert "not JSON" in requests[2]["messages"][-1]["content"]
    assert "owed: '40' is not of type 'integer'" in requests[3]["messages"][-1]["content"]


def test_a_model_that_never_meets_it_fails_the_run_and_a_retry_goes_on(inbox):
    prompt = inbox.model.script(*["{}"] * 5, '{"owed": 1}')
    thread = inbox.reaches(inbox.client.run(prompt, output_schema=SCHEMA).id, "failed")
    assert "'owed' is a required property" in thread.error
    assert (thread.output, thread.unread, len(inbox.model.requests(prompt))) == (None, True, 4)

    inbox.client.retry(thread.id)

    assert inbox.reaches(thread.id, "done").output == {"owed": 1}


def test_a_skills_schema_holds_when_it_is_delegated_to_or_given_the_thread(sqlite_inbox):
    inbox = sqlite_inbox
    install(inbox, "skills/debts/SKILL.md", output_schema=SCHEMA)
    task = inbox.model.script("Forty.", '{"owed": 40}')
    thread_id, _ = inbox.run(call("delegate", skill="debts", task=task), "In words: forty.")

    assert inbox.reaches(thread_id, "done").output is None
    assert inbox.client.entries(thread_id)[-2].output.value == {"owed": 40}
    assert inbox.reaches(inbox.client.run(task, agent="debts").id, "done").output == {"owed": 40}


def test_a_pattern_that_would_never_end_is_given_up_and_the_run_goes_on(sqlite_inbox):
    inbox = sqlite_inbox
    words = {"type": "string", "pattern": r"^(\w+\s?){1,50}$"}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "anyOf": [words, {"type": "array", "items": {"$ref": "#"}}],
    }
    prompt = inbox.model.script(json.dumps(["1234567890" * 6 + "!"] * 100), '["No!"]', '["Yes"]')

    thread = inbox.reaches(inbox.client.run(prompt, output_schema=schema).id, "done")

    assert thread.output == ["Yes"]
    _, slow, wrong = (each["messages"][-1]["content"] for each in inbox.model.requests(prompt))
    assert "in time" in slow
    assert "does not match" in wrong


def test_the_command_prints_the_value_alone(sqlite_inbox, tmp_path):
    file = tmp_path / "schema.json"
    file.write_text(json.dumps(SCHEMA, indent=2).replace("\n", "\r\n"), encoding="utf-16")
    prompt = sqlite_inbox.model.script('Here:\n```json\n{"owed": 4, "by": "\\u202e"}\n```')

    printed = sqlite_inbox.cli("run", prompt, "--schema", str(file), "--wait").stdout

    assert printed.isascii()
    assert json.loads(printed) == {"owed": 4, "by": "\u202e"}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"type": "objet"}, "at type"),
        ({"$schema": []}, "at $schema"),
        ({"properties": {"a": {"pattern": "("}}}, "at properties.a.pattern"),
        ({"items": {"$ref": "#/$defs/none"}}, "#/$defs/none"),
        ({"$ref": "http://localhost/schema"}, "Nothing is fetched"),
        ({"description": "x" * 50_000}, "50,000"),
    ],
)
def test_a_faulty_schema_is_refused_before_any_work(sqlite_inbox, schema, cause):
    refused = sqlite_inbox.http.post("/api/threads", json={"prompt": "A", "output_schema": schema})

    assert refused.status_code == 422
    assert cause in refused.json()["error"]["message"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("null", None),
        (" [1]\n", [1]),
        ("```\nfalse\n```", False),
        ('```JSON\r\n"a"\r\n```\r\nAs asked.', "a"),
        ('{"code": "```py\\nx\\n```"}', {"code": "```py\nx\n```"}),
    ],
)
def test_a_value_is_read_bare_or_from_one_fence(text, value):
    assert outputs.read({}, text).value == value


@pytest.mark.parametrize(
    "text", ["", "NaN", "1e999", "```\n1\n```\n```\n2\n```", "[" * 99 + "]" * 99]
)
def test_what_is_not_one_storable_value_is_not_taken(text):
    assert "not JSON" in outputs.read({}, text)
