from playwright.sync_api import expect

from tests.browser.visitor import button, field, region
from tests.harness.history import long_thread
from tests.harness.model import Says, call

CODE = 'def greet():\n    return "<b>hello</b>"'


def open_finished(app, visitor, *turns, **options):
    thread_id, prompt = app.run(*turns)
    app.reaches(thread_id, "done")
    return visitor.open(app, f"/all/{thread_id}", **options), thread_id, prompt


def test_code_is_highlighted_and_copied_as_it_was_written(app, visitor):
    reply = f"```python\n{CODE}\n```\n\n```nonesuch\nas it is\n```"
    clipboard = ["clipboard-read", "clipboard-write"]
    page, _, _ = open_finished(app, visitor, reply, permissions=clipboard)
    expect(page.locator(".hljs-keyword")).to_have_text(["def", "return"])
    expect(page.locator("pre")).to_have_text([CODE, "as it is"])
    button(page, "Copy code").first.click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == CODE


def test_activity_holds_the_transcript_the_totals_and_the_decisions_as_they_come(app, visitor):
    send = call("office__send", to="ann@example.com")
    thread_id, _ = app.run(call("office__look_up", name="Ann"), send, "Reminded.")
    [ask] = app.asks(thread_id)
    page = visitor.open(app, f"/all/{thread_id}")
    button(page, "Activity").click()
    page.reload()
    panel = page.get_by_role("dialog", name="Activity")
    expect(field(panel, "Transcript")).to_contain_text("Ann owes 40.")
    page.keyboard.press("Control+Enter")
    button(panel, "Decisions").click()
    expect(field(panel, "Decisions")).to_be_attached()

    app.answer(ask, "edit", args={"to": "bob@example.com"}).raise_for_status()
    edit = panel.get_by_role("listitem").filter(has_text="Approved with edits")
    expect(edit).to_contain_text("bob@example.com")
    expect(edit).to_contain_text("Decided byYou")
    expect(panel).to_contain_text("Steps3Tokens in3,000Of those, cached1,200Tokens out300")
    page.keyboard.press("Escape")
    expect(page).to_have_url(f"/all/{thread_id}")
    page.keyboard.press("A")
    expect(field(panel, "Transcript")).to_contain_text("Sent to bob@example.com.")


def test_a_fork_ends_at_the_turn_that_it_was_made_from(app, visitor):
    first = Says("Looking.", call("office__look_up", name="Ann"))
    page, thread_id, _ = open_finished(app, visitor, first, "Owes 40.")
    button(page, "Fork from here").first.click()
    expect(page).not_to_have_url(f"/all/{thread_id}")
    expect(region(page, "Thread").get_by_role("article").last).to_contain_text("Looking.")
    copy = app.client.entries(page.url.rpartition("/")[2])
    assert [entry.kind for entry in copy] == ["message", "turn", "result"]


def test_a_turn_that_waits_for_approval_offers_no_fork(app, visitor):
    thread_id, _ = app.run(Says("Sending.", call("office__send", to="ann@example.com")))
    app.asks(thread_id)
    page = visitor.open(app, f"/all/{thread_id}")
    expect(button(page, "Copy text")).to_be_attached()
    expect(button(page, "Fork from here")).to_have_count(0)


def test_a_thread_goes_on_with_the_model_that_it_is_changed_to(app, visitor):
    page, _, prompt = open_finished(app, visitor, "First.", "Second.")
    field(page, "Message").fill("Again")
    button(page, "Change model: scripted").click()
    field(page, "Model").select_option(label="Another model…")
    field(page, "Model name").fill("openai-chat:other")
    page.keyboard.press("Enter")
    expect(button(page, "Change model: other")).to_be_visible()
    button(page, "Send").click()
    expect(region(page, "Thread")).to_contain_text("Second.")
    assert [request["model"] for request in app.model.requests(prompt)] == ["scripted", "other"]


def test_a_task_starts_in_the_chosen_project(app, visitor):
    project = app.http.post("/api/projects", json={"name": "Invoices"}).raise_for_status().json()
    page = visitor.open(app)
    page.keyboard.press("c")
    field(page, "Task").fill(app.model.script("Filed."))
    field(page, "Project").select_option(label="Invoices")
    button(page, "Start").click()
    expect(region(page, "Thread")).to_contain_text("Filed.")
    assert [thread.project_id for thread in app.client.threads("all").items] == [project["id"]]
    app.http.delete(f"/api/projects/{project['id']}").raise_for_status()


def test_a_long_thread_opens_at_its_end_and_all_of_it_can_be_reached(app, visitor):
    page = visitor.open(app, f"/all/{long_thread(app, 300)}")
    expect(page.get_by_text("Report 30:").last).to_be_in_viewport()
    questions = region(page, "Thread").get_by_text("who is late")
    expect(questions).to_have_count(5)

    button(page, "Show earlier").click()
    expect(questions).to_have_count(15)
    expect(page.get_by_text("Question 26:")).to_be_in_viewport()
    button(page, "Show the start").click()
    expect(page.get_by_text("Question 1:")).to_be_in_viewport()
    button(page, "Show earlier").click()
    expect(questions).to_contain_text([f"Question {number}:" for number in range(1, 31)])
    expect(questions).to_have_count(30)
    expect(button(page, "Show earlier")).to_have_count(0)


def test_many_steps_do_not_push_the_task_out_of_what_is_loaded(app, visitor):
    steps = [call("office__look_up", name=f"Ann {number}") for number in range(52)]
    page, _, prompt = open_finished(app, visitor, Says(*steps), "All owe 40.")
    expect(page.get_by_role("button", name="52 actions")).to_be_visible()
    expect(region(page, "Thread").get_by_text(prompt)).to_be_in_viewport()


def test_an_address_opens_at_its_entry_even_a_folded_one(app, visitor):
    thread_id = long_thread(app, 300)
    page = visitor.open(app, f"/all/{thread_id}?seq=71")
    sought = region(page, "Thread").locator("[aria-current]")
    expect(sought).to_contain_text("Question 8:")
    expect(sought).to_be_in_viewport()

    page.goto(f"/all/{thread_id}?seq=125")
    expect(sought).to_contain_text("Customer 13.1")
    expect(page.get_by_text("Customer 13.1 owes 40.")).to_be_in_viewport()
    page.goto(f"/all/{thread_id}?seq=9999")
    expect(page.get_by_text("Report 30:").last).to_be_in_viewport()
