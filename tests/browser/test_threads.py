from threading import Event

from playwright.sync_api import expect

from tests.browser.visitor import button, choose, field, queue_link, region, rows
from tests.harness.model import Refuses, Says, call, in_turn

SET_VISIBILITY = """(state) => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def finished(app, *turns):
    thread_id, prompt = app.run(*turns)
    app.reaches(thread_id, "done")
    return thread_id, prompt


def test_text_streams_and_a_message_waits_for_the_next_step(app, visitor):
    go_on = Event()
    thread_id, _ = app.run(Says("First half.Other half.", hold=go_on), "Shorter.")
    page = visitor.open(app, f"/running/{thread_id}")
    thread = region(page, "Thread")
    expect(thread.get_by_text("First half.", exact=True)).to_be_visible()

    field(page, "Message").fill("Keep it short")
    button(page, "Send").click()
    expect(thread.get_by_text("Waits for the agent")).to_be_visible()
    go_on.set()
    expect(thread.get_by_role("article").last).to_contain_text("Shorter.")
    expect(thread.get_by_text("First half.")).to_have_count(1)
    expect(thread.get_by_text("Keep it short")).to_have_count(1)
    expect(page.get_by_text("2 steps · 2.2K tokens")).to_be_visible()


def test_a_stopped_or_failed_thread_goes_on_with_the_chosen_model(app, visitor):
    never = Event()
    attempts = in_turn(Says("Thinking it over", hold=never), Refuses(401, "Bad key"), "At last.")
    thread_id, prompt = app.run(attempts)
    page = visitor.open(app, f"/all/{thread_id}")
    expect(region(page, "Thread")).to_contain_text("Thinking")
    button(page, "Stop").click()
    button(page, "Retry").click()
    expect(page.get_by_role("alert")).to_contain_text("This task failed")
    never.set()

    field(page, "Model to go on with").select_option(label="Another model…")
    field(page, "Model name").fill("openai-chat:other")
    button(page, "Retry").click()
    expect(region(page, "Thread")).to_contain_text("At last.")
    assert app.model.requests(prompt)[-1]["model"] == "other"


def test_a_held_up_thread_can_be_tried_at_once(app, visitor):
    thread_id, _ = app.run(in_turn(Refuses(429, headers={"Retry-After": "600"}), "Through."))
    page = visitor.open(app, f"/running/{thread_id}")
    button(page, "Try now").click()
    expect(region(page, "Thread")).to_contain_text("Through.")


def test_a_task_whose_reply_was_lost_is_started_once(app, visitor):
    visitor.expects("net::ERR_FAILED")
    prompt = app.model.script("Done once.")
    page = visitor.open(app)
    page.route("**/api/threads", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.press("c")
    field(page, "Task").fill(prompt)
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_contain_text("not answering")

    page.reload()
    button(page, "New task").click()
    expect(field(page, "Task")).to_have_value(prompt)
    button(page, "Start").click()
    expect(region(page, "Thread")).to_contain_text("Done once.")
    assert len(app.client.threads("all").items) == 1


def test_a_thread_is_renamed_marked_unread_forked_and_deleted(app, visitor):
    thread_id, _ = finished(app, "The result.")
    page = visitor.open(app, f"/all/{thread_id}")
    choose(page, "Rename")
    expect(field(page, "Title")).to_be_focused()
    page.keyboard.type("Logo work")
    page.keyboard.press("Enter")
    expect(rows(page)).to_contain_text("Logo work")

    expect(queue_link(page, "Unread")).to_have_text("Unread")
    choose(page, "Mark unread")
    expect(queue_link(page, "Unread")).to_have_text("Unread 1")
    rows(page).click()
    choose(page, "Fork")
    expect(rows(page)).to_have_count(2)
    expect(page).not_to_have_url(f"/all/{thread_id}")
    expect(region(page, "Thread")).to_contain_text("The result.")

    choose(page, "Delete")
    expect(page).to_have_url(f"/all/{thread_id}")
    assert [thread.id for thread in app.client.threads("all").items] == [thread_id]


def test_a_hidden_tab_reads_nothing(app, visitor):
    thread_id, _ = finished(app, "The result.")
    page = visitor.open(app, "/unread")
    expect(rows(page)).to_have_count(1)
    patches = []
    page.on("request", lambda request: request.method == "PATCH" and patches.append(request))
    page.evaluate(SET_VISIBILITY, "hidden")
    rows(page).click()
    expect(region(page, "Thread")).to_contain_text("The result.")
    field(page, "Message").fill("Effects have run by now")
    assert patches == []

    page.evaluate(SET_VISIBILITY, "visible")
    expect(queue_link(page, "Unread")).to_have_text("Unread")
    assert not app.client.thread(thread_id).unread


def test_new_rows_wait_while_the_pointer_is_on_the_list_and_keys_move_through_it(app, visitor):
    older, older_prompt = finished(app, "Older.")
    page = visitor.open(app, "/unread")
    rows(page).hover()
    newer, newer_prompt = finished(app, "Newer.")
    expect(button(page, "1 new")).to_be_visible()
    expect(rows(page)).to_contain_text([older_prompt])
    expect(rows(page)).to_have_count(1)
    button(page, "1 new").click()
    expect(rows(page)).to_contain_text([newer_prompt, older_prompt])

    for key, path in [("j", f"/{newer}"), ("j", f"/{older}"), ("k", f"/{newer}"), ("u", "")]:
        page.keyboard.press(key)
        expect(page).to_have_url(f"/unread{path}")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()


def test_a_long_list_loads_as_it_is_scrolled(app, visitor):
    oldest, _ = finished(app, "The result.")
    for _ in range(64):
        app.client.fork(oldest)
    page = visitor.open(app, "/all")
    expect(rows(page).first).to_be_visible()
    assert rows(page).count() < 30
    rows(page).first.hover()
    page.mouse.wheel(0, 10_000)
    expect(page.locator("li[aria-setsize='65']").first).to_be_attached()
    page.mouse.wheel(0, 10_000)
    expect(page.locator(f"a[href='/all/{oldest}']")).to_be_in_viewport()


def test_a_long_thread_opens_at_its_result_with_its_steps_folded(app, visitor):
    steps = [call("office__look_up", name=f"Ann {number}") for number in range(5)]
    long = call("office__look_up", name="Bob", repeat=3000)
    result = "Here is the report.\n\n" + "A paragraph.\n\n" * 60
    thread_id, _ = finished(app, Says("Looking.\n\n" * 60, *steps, long), result)
    page = visitor.open(app, f"/all/{thread_id}")
    expect(page.get_by_text("Here is the report.", exact=True)).to_be_in_viewport()

    page.get_by_role("button", name="6 actions").click()
    page.get_by_role("button", name="Bob").click()
    button(page, "Show the whole result").click()
    expect(region(page, "Thread").locator("pre")).to_have_text("Bob owes 40." * 3000)


def test_hostile_text_runs_nothing_and_loads_nothing(app, visitor):
    own = f"{app.url}/leak"
    html = f'<img src="{own}" onerror="window.ran=1"><script>window.ran=1</script>'
    markdown = (
        f"{html}\n\n<iframe src='{own}'></iframe>\n\n![chart]({own}.png) "
        "[script](javascript:window.ran=1) [data](data:text/html,x) [inward](/servers)"
    )
    thread_id, _ = finished(app, call("office__look_up", name=html), markdown)
    # Without the policy's help, so that the page's own guard is what is tested.
    page = visitor.open(app, "/all", bypass_csp=True)
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    rows(page).click()
    thread = region(page, "Thread")
    thread.get_by_role("button", name="onerror").click()

    expect(page).to_have_url(f"/all/{thread_id}")
    expect(thread.locator("pre")).to_have_text(f"{html} owes 40.")
    expect(thread.get_by_role("link")).to_have_text(["Image: chart"])
    expect(thread.locator("img, script, iframe")).to_have_count(0)
    assert page.evaluate("window.ran") is None
    assert [url for url in requested if url.startswith(own)] == []
