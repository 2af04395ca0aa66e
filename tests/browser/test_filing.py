import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.lists import change, lists, opens, press, says, tick, titled
from tests.browser.visitor import PHONE, button, choose, field, queue_link, region, rows
from tests.harness.model import call


def waiting(app, title):
    thread_id, _ = app.run(call("office__send", to="ann@example.com"), "Sent.")
    app.asks(thread_id)
    change(app, thread_id, title=title)
    return thread_id


def for_selection(page, action):
    button(page, "More for the selection").click()
    page.get_by_role("menuitem", name=action).click()


def test_action_puts_what_is_stopped_first_and_no_single_key_approves(app, visitor):
    stopped = waiting(app, "Send the mail")
    later, _ = app.run(call("ask_person", question="Which font?", wait=False), "Went on.")
    app.reaches(later, "done")
    change(app, later, title="Pick a font")
    page = visitor.open(app, f"/action/{stopped}")
    lists(page, "Send the mail", "Pick a font")
    groups = region(page, "Action").get_by_role("heading", level=3)
    expect(groups).to_have_text(["Stopped on you", "When you have time"])

    expect(button(page, "Approve")).to_be_visible()
    press(page, "Enter", "Space", "a", "y", "e")
    says(page, "stays in Action")
    lists(page, "Send the mail", "Pick a font")
    assert app.client.thread(stopped).status == "waiting"


def test_keys_file_the_open_thread_and_z_undoes_each_step(app, visitor):
    _, _, cherry = titled(app, "Apple", "Banana", "Cherry")
    page = visitor.open(app, "/all")
    rows(page).first.click()
    opens(page, "Apple")
    press(page, "e")
    opens(page, "Banana")
    press(page, "#")
    opens(page, "Cherry")
    lists(page, "Cherry")
    press(page, "p")
    says(page, "Thread pinned.")
    press(page, "F2")
    field(page, "Title").fill("Damson")
    press(page, "Enter")
    lists(page, "Damson")
    expect(page.get_by_role("dialog")).to_have_count(0)

    press(page, "g", "e")
    lists(page, "Apple")
    press(page, "g", "t")
    lists(page, "Banana")
    press(page, "z", "z", "z", "z")
    opens(page, "Apple")
    lists(page, "Apple", "Banana", "Cherry")
    assert not app.client.thread(cherry).pinned
    press(page, "z")
    says(page, "nothing to undo")


def test_a_selection_is_filed_together_and_put_back_together(app, visitor):
    titled(app, "Apple", "Banana", "Cherry", "Damson")
    page = visitor.open(app, "/all")
    tick(page, "Banana").click()
    tick(page, "Damson").click(modifiers=["Shift"])
    expect(page.get_by_role("heading", name="3 selected")).to_be_visible()
    for_selection(page, "Pin")
    lists(page, "Banana", "Cherry", "Damson", "Apple")
    for_selection(page, "Mark unread")
    expect(queue_link(page, "Unread")).to_have_text("Unread 3")
    for_selection(page, "Mark read")
    says(page, "3 threads marked read.")
    expect(queue_link(page, "Unread")).to_have_text("Unread")
    for_selection(page, "Rename")
    field(page, "Title of “Cherry”").fill("Citron")
    button(page, "Rename").click()
    lists(page, "Banana", "Citron", "Damson", "Apple")
    button(page, "Archive").click()
    lists(page, "Apple")
    button(page, "Undo").click()
    lists(page, "Banana", "Citron", "Damson", "Apple")

    press(page, "x")
    expect(tick(page, "Banana")).to_be_checked()
    press(page, "Escape")
    expect(tick(page, "Banana")).not_to_be_checked()
    rows(page).nth(2).click(modifiers=["Shift"])
    expect(page.get_by_role("heading", name="3 selected")).to_be_visible()


def test_a_change_or_an_undo_that_gets_no_reply_says_so_and_can_be_tried_again(app, visitor):
    visitor.expects("net::ERR_FAILED")
    titled(app, "Apple")
    page = visitor.open(app, "/all")
    tick(page, "Apple").click()
    for key, before, after in [("e", ["Apple"], []), ("z", [], ["Apple"])]:
        page.route("**/api/threads/changes", lambda route: route.abort(), times=1)
        press(page, key)
        says(page, "not answering")
        lists(page, *before)
        press(page, key)
        lists(page, *after)


def test_select_all_reaches_past_the_rows_that_are_loaded(app, visitor):
    [first] = titled(app, "Apple")
    for _ in range(54):
        app.client.fork(first)
    page = visitor.open(app, "/all")
    expect(page.locator("li[aria-setsize='50']").first).to_be_attached()
    press(page, "*")
    expect(page.get_by_role("heading", name="55 selected")).to_be_visible()
    press(page, "e")
    expect(page.get_by_text("No threads yet")).to_be_visible()
    press(page, "z")
    says(page, "Undone.")
    assert app.client.threads("archived").items == []


def test_a_thread_is_snoozed_to_a_preset_or_to_a_chosen_local_time(app, visitor):
    _, banana = titled(app, "Apple", "Banana")
    page = visitor.open(app, "/all", timezone_id="Asia/Tokyo")
    rows(page).first.click()
    opens(page, "Apple")
    press(page, "b")
    page.get_by_role("button", name="Tomorrow").click()
    opens(page, "Banana")

    button(page, "Snooze").click()
    field(page, "Another time").fill("2020-01-01T09:00")
    button(page.get_by_role("dialog"), "Snooze").click()
    expect(page.get_by_role("alert")).to_contain_text("That time has passed")
    year = datetime.now(UTC).year + 3
    field(page, "Another time").fill(f"{year}-01-01T09:00")
    button(page.get_by_role("dialog"), "Snooze").click()
    expect(queue_link(page, "Snoozed")).to_have_text("Snoozed 2")
    assert app.client.thread(banana).snoozed_until == datetime(year, 1, 1, tzinfo=UTC)

    queue_link(page, "Snoozed").click()
    rows(page).filter(has_text=str(year)).click()
    choose(page, "End snooze")
    lists(page, "Apple")


def test_deleting_warns_of_stopping_a_run_and_the_trash_erases_for_good(app, visitor):
    visitor.expects("status of 404")
    thread_id = waiting(app, "Send the mail")
    page = visitor.open(app, f"/action/{thread_id}")
    choose(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("stops the unfinished work")
    button(page, "Stop and delete").click()
    expect(page).to_have_url("/action")
    assert app.client.thread(thread_id).status == "cancelled"

    queue_link(page, "Trash").click()
    rows(page).click()
    button(page, "Restore").click()
    lists(page)
    button(page, "Undo").click()
    button(page, "Erase for good").click()
    button(page, "Erase").click()
    expect(page).to_have_url("/trash")
    assert app.http.get(f"/api/threads/{thread_id}").status_code == 404


def test_a_project_groups_threads_without_hiding_them(app, visitor):
    thread_id = waiting(app, "Send the mail")
    page = visitor.open(app)
    button(page, "New project").click()
    field(page, "Name").fill("Sales")
    button(page, "Create").click()
    expect(region(page, "Sales")).to_contain_text("No threads in this project")

    queue_link(page, "Action").click()
    rows(page).click()
    choose(page, "Move to a project")
    page.get_by_role("combobox", name="Find a project").fill("sal")
    press(page, "Enter")
    expect(region(page, "Action").get_by_role("listitem")).to_contain_text("Sales")
    expect(queue_link(page, "Sales")).to_have_text("Sales 1 waiting")
    queue_link(page, "Sales").click()
    lists(page, "Send the mail")

    button(page, "Project actions").click()
    page.get_by_role("menuitem", name="Rename project").click()
    field(page, "Name").fill("Deals")
    button(page, "Rename").click()
    expect(region(page, "Deals")).to_be_visible()
    button(page, "Project actions").click()
    page.get_by_role("menuitem", name="Delete project").click()
    button(page, "Delete").click()
    expect(queue_link(page, "Deals")).to_have_count(0)
    expect(page).to_have_url("/all")
    lists(page, "Send the mail")
    [default] = app.http.get("/api/projects").json()["items"]
    assert app.client.thread(thread_id).project_id == default["id"]


def test_a_thread_is_exported_as_markdown_and_as_json(app, visitor):
    [thread_id] = titled(app, "Café: plans/2", result="The whole result.")
    page = visitor.open(app, f"/all/{thread_id}")
    with page.expect_download() as markdown:
        choose(page, "Export as Markdown")
    assert markdown.value.suggested_filename == "Café plans 2.md"
    assert "The whole result." in markdown.value.path().read_text()
    with page.expect_download() as document:
        choose(page, "Export as JSON")
    assert json.loads(document.value.path().read_text())["thread"]["id"] == thread_id


def test_a_phone_selects_files_undoes_and_searches(app, visitor):
    titled(app, "Apple", "Banana", "Cherry")
    page = visitor.open(app, "/all", **PHONE)
    tick(page, "Apple").tap()
    tick(page, "Banana").tap()
    button(page, "Archive").tap()
    lists(page, "Cherry")
    rows(page).tap()
    choose(page, "Archive")
    says(page, "Thread archived.")
    button(page, "Undo").tap()
    opens(page, "Cherry")
    page.get_by_role("link", name="Back to the list").tap()

    button(page, "More places").tap()
    page.get_by_role("menuitem", name="Archived").tap()
    lists(page, "Apple", "Banana")
    page.get_by_role("searchbox").fill("banana")
    region(page, "Search results").get_by_role("link").tap()
    opens(page, "Banana")
    page.get_by_role("link", name="Back to the list").tap()
    expect(page.get_by_role("searchbox")).to_have_value("banana")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
