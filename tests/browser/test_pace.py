"""The sitting in the sidebar, its notice, and scheduled work that waits."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field
from tests.harness.automations import automate, comes_to
from tests.harness.model import Says, call

SEND = call("office__send", to="a@example.com", body="Hello,\nthere.")


def test_limits_are_set_a_sitting_is_told_once_and_held_work_says_why(app, visitor, audit):
    first, second, *_ = app.asks(app.run(Says(*[SEND] * 4), "Sent.")[0], 4)
    page = visitor.open(app, "/settings")
    expect(field(page, "Lines in a sitting")).to_have_value("400")
    field(page, "Decisions in a sitting").fill("2")
    field(page, "Minutes in a sitting").fill("")
    field(page, "Open asks").fill("2")
    field(page, "US dollars a day").fill("2.5")
    button(page, "Set limits").click()
    expect(page.get_by_text("Action has reached its limit of 2 open asks")).to_be_visible()
    assert (app.client.pace().daily_cost, app.client.pace().sitting_minutes) == (2.5, 0)

    notice = page.get_by_role("complementary", name="Review budget")
    app.client.reject(first)
    expect(page.get_by_role("navigation")).to_contain_text("This sitting: 1 decision, 3 lines")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.5")
    expect(notice).to_have_count(0)
    app.client.reject(second)
    expect(notice).to_contain_text("This sitting has reached 2 decisions.")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    audit(notice)
    page.reload()
    expect(page.get_by_role("navigation")).to_contain_text("This sitting: 2 decisions, 6 lines")
    expect(notice).to_have_count(0)

    soon = automate(app, "Done.", at=datetime.now(UTC) + timedelta(seconds=5))
    comes_to(app, soon, "held")
    phone = visitor.open(app, f"/automations/{soon.id}", **PHONE)
    expect(field(phone, "History")).to_contain_text("limit of 2 open asks")
    audit(phone.get_by_text("It is due, and waits"))
    expect(phone.get_by_role("complementary", name="Review budget")).to_have_count(0)
    app.client.reject(app.asks(first.thread_id, 2)[0])
    expect(field(phone, "History")).to_contain_text("Done")
    expect(phone.get_by_text("It is due, and waits")).to_have_count(0)
