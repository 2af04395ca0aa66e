import re
from contextlib import closing

from playwright.sync_api import expect

from laterbox.chain import exports
from tests.browser.visitor import button, field
from tests.harness.model import call
from tests.harness.site import Site


def test_a_decision_is_found_read_verified_exported_and_sent(app, visitor, audit, tmp_path):
    app.write("policy.toml", '[[rule]]\neffect = "ask"\ntool = "mcp:office:send"\n')
    thread_id, _ = app.run(call("office__send", to="all@example.com", body="Hello"), "Sent.")
    app.client.approve(app.asks(thread_id)[0], {"to": "team@example.com", "body": "Hello"})
    app.reaches(thread_id, "done")
    page = visitor.open(app, f"/ledger?thread={thread_id}")
    lines, dialog = field(page, "Lines").get_by_role("link"), page.get_by_role("dialog")
    expect(lines).to_have_text([re.compile("Done"), re.compile("Approved with editsDone")])
    audit(lines.first)

    field(page, "Decision").select_option("edit")
    field(page, "Rule").fill("rule 1")
    expect(lines).to_have_count(1)
    lines.click()
    page.reload()
    expect(dialog.locator("del")).to_contain_text("all")
    expect(dialog).to_contain_text("by its own claimThe Python client")
    dialog.get_by_role("button", name="The policy in force").click()
    audit(dialog.get_by_text('+effect = "ask"'))
    page.keyboard.press("Escape")
    expect(lines).to_have_count(1)

    head = app.client.verify_ledger().head
    button(page, "Verify").click()
    audit(dialog.get_by_text(head))
    field(dialog, "A head that you kept").fill("a" * 64)
    button(dialog, "Check").click()
    expect(dialog.get_by_role("alert")).to_contain_text("The kept head is not in it")
    button(dialog, "Done").click()
    button(page, "Export").click()
    field(dialog, "Only the lines that match the filters").uncheck()
    with page.expect_download() as download:
        button(dialog, "Download").click()
    assert exports.verify(download.value.path(), head).complete

    with closing(Site()) as receiver:
        button(page, "Webhook").click()
        field(dialog, "Address").fill(receiver.page("/hook"))
        button(dialog, "Start sending").click()
        expect(dialog).to_contain_text("whsec_")
        button(dialog, "I have copied it").click()
        button(dialog, "Send a test").click()
        audit(dialog.get_by_text("The test arrived."))
        button(dialog, "Remove").click()
        button(page, "Stop sending").click()
        expect(button(page, "Start sending")).to_be_visible()
    line = app.client.ledger()[-1]
    assert (line.decision, line.client, line.program) == ("remove_webhook", "browser", "page")
    assert "Chrome" in line.user_agent
