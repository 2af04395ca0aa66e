"""Specialists, progress and structured output, in the page."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import button, field, region
from tests.harness.model import Says, call
from tests.harness.skills import install


def test_a_specialist_asks_under_its_name_and_its_transcript_is_in_activity(app, visitor, audit):
    install(app, "agents/billing.md", name="Billing clerk", tools=["mcp:office:*"])
    task = app.model.script(
        call("office__look_up", name="Acme"),
        Says("They are late.", call("office__send", to="a@example.com")),
        "Reminded.",
    )
    todos = [{"text": "Plan", "state": "done"}, {"text": "Remind", "state": "doing"}]
    thread_id, _ = app.run(
        call("write_todos", todos=todos), call("delegate", skill="billing", task=task), "All done."
    )
    app.reaches(thread_id, "waiting")
    page = visitor.open(app, f"/all/{thread_id}")
    thread = region(page, "Thread")
    expect(region(page, "Progress")).to_contain_text("1 of 2 done")
    expect(region(page, "Send mail")).to_contain_text("asked by Billing clerk")
    expect(thread.get_by_role("article").last).to_contain_text("They are late.")
    expect(thread).not_to_contain_text("Look up")

    delegation = thread.get_by_role("button", name="Delegate")
    expect(delegation).to_contain_text("Stopped on you")
    delegation.click()
    button(page, "Show its transcript").click()

    transcript = page.get_by_role("list", name="Transcript")
    expect(transcript).to_contain_text("Acme owes 40.")
    app.client.approve(*app.asks(thread_id))
    expect(transcript).to_contain_text("Reminded.")
    expect(transcript).not_to_contain_text("All done.")
    audit(transcript)


def test_a_task_is_given_an_agent_and_a_schema_and_its_value_is_a_table(app, visitor):
    install(app, "agents/billing.md")
    app.write("agents/broken.md", "No frontmatter.")
    rows = [{"invoice": "<b>A</b>", "paid": True}, {"invoice": "B", "euros": 9007199254740993}]
    prompt = app.model.script(json.dumps(rows))
    page = visitor.open(app, "/all")
    page.get_by_role("button", name="New task").first.click()
    field(page, "Task").fill(prompt)
    page.get_by_role("button", name="Agent and output").click()
    expect(page.locator("datalist option[value=billing]")).to_be_attached()
    expect(page.locator("datalist option[value=broken]")).to_have_count(0)
    field(page, "Skill or agent to do the work").fill("billing")
    schema = field(page, "JSON Schema that the result must meet")
    schema.fill('{"type": "array"')
    expect(page.get_by_role("button", name="Start")).to_be_disabled()
    schema.fill('{"type": "array"}')

    page.get_by_role("button", name="Start").click()

    table = page.get_by_role("figure", name="Structured output")
    expect(table.get_by_role("columnheader")).to_have_text(["invoice", "paid", "euros"])
    expect(table.get_by_role("cell")).to_have_text(
        ["<b>A</b>", "Yes", "", "B", "", "9007199254740993"]
    )
    assert app.client.threads().items[0].agent == "billing"
