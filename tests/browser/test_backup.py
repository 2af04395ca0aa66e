from playwright.sync_api import expect

from tests.browser.visitor import button, region
from tests.harness.backups import members


def test_settings_download_a_backup_and_the_ledger_says_so(app, visitor):
    thread_id, _ = app.run("Kept.")
    app.reaches(thread_id, "done")
    page = visitor.open(app, "/settings")

    with page.expect_download() as started:
        button(region(page, "Backup"), "Download a backup").click()

    assert started.value.url.startswith("blob:")
    assert started.value.suggested_filename.endswith(".zip")
    assert thread_id.encode() in members(started.value.path())["database/threads.jsonl"]
    (line,) = app.client.ledger_page(order="newest", limit=1).items
    assert (line.decision, line.program) == ("backup", "page")
    expect(button(page, "Download a backup")).to_be_visible()
