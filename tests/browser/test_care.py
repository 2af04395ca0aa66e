"""Retention and the check-up, in Settings."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from laterbox.agent import trial
from tests.browser.visitor import button, field
from tests.harness.clock import MovedClock
from tests.harness.model import Refuses
from tests.harness.programs import until


def test_a_setting_says_what_it_erases_and_a_check_says_what_to_mend(fresh, visitor, audit):
    clock = MovedClock(fresh)
    inbox = fresh.start()
    inbox.reaches(inbox.run("Done.")[0], "done")
    clock.set((datetime.now(UTC) + timedelta(days=3)).isoformat())
    page = visitor.open(inbox, "/settings")
    page.get_by_role("link", name="Care").click()

    expect(field(page, "The trash")).to_have_value("7")
    field(page, "Finished threads").fill("2")
    button(page, "Save").click()
    expect(page.get_by_text("Retention saved.")).to_be_visible()
    field(page, "Erase unread threads too").check()
    button(page, "Save").click()
    dialog = page.get_by_role("dialog", name="Erase 1 thread now?")
    audit(dialog)
    assert not inbox.client.retention().erase_unread
    button(dialog, "Save and erase").click()
    until(lambda: not inbox.client.threads("all").items)

    inbox.model.script(Refuses(401), prompt=trial.TASK)
    button(page, "Check").click()
    first = field(page, "Check-up").get_by_role("listitem").first
    expect(first).to_contain_text("Enter a working key", timeout=60_000)
    audit(first)
