from playwright.sync_api import expect

from tests.browser.visitor import button, field, queue_link, region
from tests.harness.model import call


def test_an_inbox_with_nothing_set_up_leads_to_a_model_and_to_tools(fresh, visitor):
    fresh.env |= {"LATERBOX_MODEL": None, "OPENAI_API_KEY": None, "OPENAI_BASE_URL": None}
    page = visitor.open(fresh.start())

    page.get_by_role("link", name="skip to the inbox").click()
    expect(page.get_by_role("link", name="Set up a model")).to_be_visible()
    queue_link(page, "Models").click()
    page.get_by_role("button", name="Chat Completions").click()
    field(page, "Address").fill(fresh.model.url)
    field(page, "API key").fill("a-pasted-key")
    button(page, "Save").click()
    expect(page.get_by_role("button", name="Chat Completions")).to_contain_text("Key stored")
    expect(page.get_by_text("Where your keys are kept")).to_be_visible()
    assert "a-pasted-key" not in page.content() + page.evaluate("JSON.stringify(localStorage)")
    field(page, "Default model").select_option(label="Another model…")
    field(page, "Model name").fill("openai-chat:scripted")
    button(page, "Set as default").click()
    expect(page.get_by_text("New tasks use openai-chat:scripted")).to_be_visible()

    queue_link(page, "Tool servers").click()
    expect(page.get_by_role("heading", name="Add your first server")).to_be_visible()
    fresh.write(".mcp.json", "{\n  broken")
    page.reload()
    expect(page.get_by_role("alert").first).to_contain_text("line 2")
    fresh.list_servers(office=fresh.office.entry)
    page.reload()
    button(region(page, "office"), "Trust and start").click()
    with page.expect_response("**/tools/crash"):
        field(page, "Risk of Crash").select_option("destructive")

    prompt = fresh.model.script(call("office__crash", name="Ann"), "Noted.")
    button(page, "New task").click()
    field(page, "Task").fill(prompt)
    button(page, "Start").click()
    expect(region(page, "Crash")).to_contain_text("Cannot be undone")
    assert fresh.model.requests(prompt)[0]["authorization"] == "Bearer a-pasted-key"

    # The server dies in the middle of the call, so its outcome is the person's to say.
    expect(button(page, "Approve")).to_be_disabled()
    field(page, "Type Ann to confirm").fill("Ann")
    button(page, "Approve").click()
    queue_link(page, "Action").click()
    page.get_by_role("link", name="Did this happen?").click()
    question = region(page, "Did this happen?")
    expect(question).to_contain_text("NameAnn")
    question.get_by_role("radio", name="It happened").check()
    button(question, "Send answer").click()
    expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
    [thread] = fresh.client.threads("all").items
    assert fresh.reaches(thread.id, "done").result == "Noted."
    assert len(fresh.office.effects(tool="crash")) == 1
