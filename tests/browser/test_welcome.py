from contextlib import closing

import pytest
from playwright.sync_api import expect

from laterbox.agent import trial
from tests.browser.visitor import PHONE, button, field, queue_link, region
from tests.harness.model import Refuses, call, in_turn
from tests.harness.ollama import UNKNOWN, Ollama

CONFIRMS = call(trial.TOOL, word="ready")


@pytest.fixture
def new(fresh):
    """An inbox with no thread and no model, not yet started."""
    fresh.env |= {"LATERBOX_MODEL": None, "OPENAI_API_KEY": None, "OPENAI_BASE_URL": None}
    return fresh


def test_a_pasted_key_is_tested_and_leads_to_a_first_task(new, visitor, audit):
    replies = in_turn(Refuses(401, "Incorrect API key"), "I only talk.", CONFIRMS)
    new.model.script(replies, prompt=trial.TASK)
    page = visitor.open(new.start())
    expect(page).to_have_url("/welcome")

    field(page, "Any Chat Completions endpoint").check()
    field(page, "Address").fill(new.model.url)
    field(page, "API key").fill("a-mistyped-key")
    field(page, "Model").fill("scripted")
    button(page, "Connect and test").click()
    audit(page.get_by_text("scripted did not answer"))
    expect(region(page, "Connect a model")).to_contain_text("Incorrect API key")

    field(page, "API key").fill(" a-pasted-key ")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It did not use the tool")).to_be_visible()
    expect(button(page, "Use it anyway")).to_be_visible()
    assert new.http.get("/api/models").json()["default"] is None
    assert "a-pasted-key" not in page.content() + page.evaluate("JSON.stringify(localStorage)")

    button(page, "Connect and test").click()
    audit(page.get_by_text("It can use tools"))
    expect(field(page, "Task")).to_be_focused()
    button(page, "Draft an agenda").click()
    task = new.model.script("Here is the agenda.", prompt=field(page, "Task").input_value())
    page.keyboard.press("Control+Enter")
    expect(region(page, "Thread")).to_contain_text("Here is the agenda.")
    assert new.model.requests(task)[0]["authorization"] == "Bearer a-pasted-key"

    page.goto("/")
    expect(page).to_have_url("/action")
    queue_link(page, "Models").click()
    expect(page.get_by_text("New tasks use openai-chat:scripted")).to_be_visible()
    button(page, "Test").click()
    audit(page.get_by_text("It can use tools"))


def test_ollama_is_waited_for_and_a_model_is_pulled_or_picked(new, visitor, audit):
    new.model.script(CONFIRMS, prompt=trial.TASK)
    page = visitor.open(new.start(), **PHONE)
    field(page, "Ollama").check()
    audit(page.get_by_text("Waiting for Ollama"))

    port = int(new.env["OLLAMA_HOST"].partition(":")[2])
    with closing(Ollama(new.model, port)) as ollama:
        field(page, "Another…").check()
        field(page, "Name in Ollama\u2019s library").fill(UNKNOWN)
        button(page, "Download").click()
        expect(page.get_by_role("alert")).to_contain_text("file does not exist")

        field(page, "Name in Ollama\u2019s library").fill("tiny")
        button(page, "Download").click()
        expect(page.get_by_role("progressbar")).to_have_attribute("value", "25")
        page.reload()
        audit(page.get_by_text("1.0 of 4.0 GB"))
        expect(page.get_by_role("progressbar")).to_be_in_viewport()
        ollama.go_on.set()
        audit(page.get_by_text("tiny:latest answered"))
        expect(page.get_by_text("It can use tools")).to_be_visible()

        ollama.install("larger:8b")
        page.reload()
        field(page, "Ollama").check()
        field(page, "Model").select_option("larger:8b")
        button(page, "Connect and test").click()
        task = new.model.script("Done on this machine.")
        field(page, "Task").fill(task)
        button(page, "Start").click()
        expect(region(page, "Thread")).to_contain_text("Done on this machine.")
        assert new.model.requests(task)[0]["model"] == "larger:8b"

        page.goto("/models")
        page.get_by_role("button", name="Ollama").click()
        field(page, "qwen3:4b").check()
        button(page, "Download").click()
        expect(page.get_by_text("qwen3:4b is downloaded.")).to_be_visible()
        button(page.get_by_role("form", name="Ollama"), "Test").click()
        audit(page.get_by_text("larger:8b answered"))


def test_the_demo_opens_from_the_first_page_and_leaves_the_inbox_empty(new, visitor):
    page = visitor.open(new.start())
    with page.expect_request(lambda request: request.is_navigation_request(), timeout=90_000) as to:
        button(page, "Open the demo").click()
    visitor.allows(to.value.url)
    expect(page.get_by_text("Demo: the model is scripted.")).to_be_visible()
    expect(page.get_by_role("link", name="Chase the overdue invoices")).to_be_visible()

    page.go_back()
    expect(button(page, "Open the demo")).to_be_enabled()
    expect(page.get_by_text("Demo: the model is scripted.")).to_be_hidden()
    assert new.client.threads("all").items == []
