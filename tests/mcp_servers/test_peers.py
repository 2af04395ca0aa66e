"""The protocol's own test server and Playwright MCP, through real runs."""

import pytest

from tests.harness.desk import EVERYTHING_SERVER, serve_only
from tests.harness.model import Says, call
from tests.harness.programs import NODE_MODULES, need


@pytest.fixture
def everything(inbox):
    return serve_only(inbox, "all", {"command": need("node"), "args": [str(EVERYTHING_SERVER)]})


def test_server_everything_gives_text_images_resources_and_a_form(inbox, everything):
    document = "demo://resource/static/document/architecture.md"
    reads = Says(
        call("all__get-sum", a=2, b=3),
        call("all__get-tiny-image"),
        call("all__list_resources"),
        call("all__read_resource", uri=document),
    )
    thread_id, prompt = inbox.run(reads, call("all__trigger-elicitation-request"), "Done.")
    inbox.client.approve(*inbox.asks(thread_id))
    [form] = inbox.asks(thread_id)

    inbox.client.fill_in(form, {"name": "Ann"})

    inbox.reaches(thread_id, "done")
    total, image, listing, text, answered = inbox.model.results(prompt)
    assert "is 5" in total
    assert "[Image: get-tiny-image.png]" in image
    assert document in listing
    assert "Architecture" in text
    assert "Name: Ann" in answered
    assert '"integer": 42' in answered
    made = [f for e in inbox.client.entries(thread_id) if e.kind == "result" for f in e.files]
    assert [inbox.client.download(file.id)[:4] for file in made] == [b"\x89PNG"]
    assert "Starting default (STDIO) server" in inbox.client.server_log("all").text


@pytest.mark.slow
def test_a_page_to_visit_is_asked_in_both_of_its_forms_and_only_if_it_is_a_page(inbox, everything):
    visit = "all__trigger-url-elicitation"
    inbox.write("policy.toml", '[[rule]]\neffect = "allow"\ntool = "mcp:all:*"')
    thread_id, prompt = inbox.run(
        call(visit, url="https://shop.test/pay", errorPath=True),
        call(visit, url="mailto:someone@shop.test"),
        "Done.",
    )
    [parked] = inbox.asks(thread_id)
    inbox.reaches(thread_id, "waiting")
    inbox.client.respond(parked, "done")
    [held] = inbox.asks(thread_id)

    inbox.client.respond(held, "done")

    inbox.reaches(thread_id, "done")
    (inbox.home / "policy.toml").unlink()
    assert (parked.url, held.url) == ("https://modelcontextprotocol.io", "https://shop.test/pay")
    completed, refused = inbox.model.results(prompt)
    assert "completed the URL elicitation" in completed
    assert "not http or https" in refused


def test_playwright_is_proposed_the_risks_that_its_tools_really_have(inbox):
    entry = {"command": need("node"), "args": [str(NODE_MODULES / "@playwright/mcp/cli.js")]}

    risks = {tool.name: tool.risk for tool in serve_only(inbox, "browser", entry).tools}

    assert risks["browser_snapshot"] == risks["browser_take_screenshot"] == "read"
    assert risks["browser_click"] == risks["browser_navigate"] == "consequential"
    assert risks["browser_evaluate"] == risks["browser_run_code_unsafe"] == "destructive"
    [ask] = inbox.asks(inbox.run(call("browser__browser_snapshot", filename="policy.toml"))[0])
    assert ask.risk == "consequential"
