import re

from playwright.sync_api import expect

from tests.browser.visitor import SERVER_DOWN, button, field, queue_link, region, rows
from tests.harness.model import Says, call
from tests.harness.programs import FILESYSTEM_SERVER, need


def test_delegate_walk_away_survive_a_kill_edit_approve_and_find_the_result(fresh, visitor):
    notes = fresh.folder / "notes"
    notes.mkdir()
    (notes / "monday.txt").write_text("We chose the blue logo.")
    summary = notes / "summary.md"
    fresh.list_servers(
        files={"command": need("node"), "args": [str(FILESYSTEM_SERVER), str(notes)]}
    )
    task = fresh.model.script(
        call("files__list_directory", path=str(notes)),
        call("files__read_text_file", path=str(notes / "monday.txt")),
        Says("One note.", call("files__write_file", path=str(summary), content="A blue logo.")),
        "The summary is in **summary.md**.",
        prompt="Summarise my notes into summary.md",
    )
    fresh.start()
    browser = visitor.new_browser(fresh)

    page = browser.new_page()
    page.goto(re.search(r"http\S+#code=\S+", fresh.cli("--no-browser").stdout)[0])
    page.get_by_role("link", name="Review “files”").click()
    server = region(page, "files")
    expect(server).to_contain_text(f"{FILESYSTEM_SERVER} {notes}")
    button(server, "Trust and start").click()
    expect(field(server, "Risk of Write File")).to_have_value("destructive")

    button(page, "New task").click()
    field(page, "Task").fill(task)
    button(page, "Start").click()
    expect(page.get_by_role("heading", name=task)).to_be_visible()
    page.close()

    [thread] = fresh.client.threads("all").items
    fresh.asks(thread.id)
    assert "We chose the blue logo." in fresh.model.results(task)[-1]
    fresh.kill()
    fresh.start()
    assert not summary.exists()

    page = browser.new_page()
    page.goto("/")
    expect(queue_link(page, "Action")).to_have_text("Action 1")
    rows(page).filter(has_text="summary.md").click()
    card = region(page, "Write File")
    field(card, "Content").fill("A green logo.")
    expect(card.get_by_role("deletion")).to_have_text("blue")
    expect(card.get_by_role("insertion")).to_have_text("green")
    field(card, "Type summary.md to confirm").fill("summary.md")
    button(card, "Approve with 1 edit").click()

    expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
    fresh.reaches(thread.id, "done")
    expect(queue_link(page, "Unread")).to_have_text("Unread 1")
    assert summary.read_text() == "A green logo."
    assert fresh.outcomes(thread.id) == ["done", "done", "done"]
    written = summary.stat().st_mtime_ns

    queue_link(page, "Unread").click()
    rows(page).click()
    expect(region(page, "Thread")).to_contain_text("The summary is in summary.md.")
    expect(queue_link(page, "Unread")).to_have_text("Unread")
    page.get_by_role("button", name="Write File").click()
    expect(region(page, "Thread").get_by_role("insertion")).to_have_text("green")
    expect(region(page, "Thread")).to_contain_text("Decided byYou")

    # An open page rides out another kill by itself, and nothing is written again.
    visitor.expects(SERVER_DOWN)
    field(page, "Message").fill("Half a thought")
    fresh.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    fresh.start()
    fresh.reaches(fresh.run("Finished meanwhile.")[0], "done")
    expect(queue_link(page, "Unread")).to_have_text("Unread 1")
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    expect(field(page, "Message")).to_have_value("Half a thought")
    assert summary.stat().st_mtime_ns == written
