"""Reviewing like asks together, and what a card points out."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field, region, rows
from tests.harness.model import call


def remind(app, to, more=""):
    body = f"Invoice {len(to)}41 is overdue. Could you pay it this week?{more}"
    sending = call("office__send", to=to, body=body)
    return app.asks(app.run(sending, "Done.")[0])[0]


def test_a_batch_answers_the_rows_shown_and_keeps_edits(app, visitor, audit):
    names = ("ann", "billing", "carol", "debtor")
    plain, edited, rejected, late = (remind(app, f"{name}@example.com") for name in names)
    odd = remind(app, "ann@examp1e.com", "\u202e")
    page = visitor.open(app, "/action")
    batch = page.get_by_role("link", name="The same action in 5 threads")
    audit(batch)
    expect(rows(page)).to_have_count(0)
    button(page, "Show threads").click()
    expect(rows(page)).to_have_count(5)
    batch.click()

    def row(ask):
        return page.locator("tbody").filter(has=page.locator(f"a[href$='{ask.thread_id}']"))

    expect(row(odd)).to_contain_text("Another domain than the rest: examp1e.com")
    expect(row(odd).locator("mark")).to_contain_text(["examp1e", "U+202E"])
    expect(row(odd).get_by_role("checkbox")).not_to_be_checked()
    button(row(edited), "Edit").click()
    field(row(edited), "Body").fill("Please call us.")
    button(row(rejected), "Reject").click()
    field(row(rejected), "Reason").fill("Paid.")
    page.reload()
    expect(field(row(edited), "Body")).to_have_value("Please call us.")
    for key in ("Enter", "Space", "a", "y"):
        page.keyboard.press(key)

    unseen = remind(app, "eve@example.com")
    app.client.reject(late)
    expect(row(late)).to_contain_text("No longer waiting")
    audit(button(page, "1 new"))
    page.set_viewport_size(PHONE["viewport"])
    assert page.locator("table").evaluate("table => table.scrollWidth") <= 390
    expect(button(page, "Approve 2, reject 1")).to_be_in_viewport(ratio=1)
    button(page, "Approve 2, reject 1").click()

    for ask in (plain, edited, rejected):
        app.reaches(ask.thread_id, "done")
    assert sorted(each["to"] for each in app.office.effects()) == [
        "ann@example.com",
        "billing@example.com",
    ]
    assert app.office.effects(body="Please call us.")
    assert app.client.ask(rejected.id).answers[0].message == "Paid."
    assert {ask.id for ask in app.client.asks()} == {odd.id, unseen.id}
    expect(row(unseen)).to_have_count(0)
    button(page, "1 new").click()
    expect(row(unseen)).to_be_visible()


def test_a_card_marks_its_field_and_a_destructive_one_has_it_typed(app, visitor, audit):
    mail = remind(app, "newcomer@first.example")
    page = visitor.open(app, f"/all/{mail.thread_id}")
    mark = region(page, "Send mail").get_by_text("First time for this recipient", exact=True)
    audit(mark)
    expect(region(page, "Send mail")).to_contain_text(mail.rule)
    field(page, "To").fill("other@second.example")
    expect(mark).to_have_count(0)

    [drop] = app.asks(app.run(call("office__drop_table", table="orders"), "Dropped.")[0])
    page.goto(f"/all/{drop.thread_id}")
    expect(button(page, "Approve")).to_be_disabled()
    page.keyboard.press("Control+Enter")
    expect(field(page, "Type orders to confirm")).to_be_focused()
    page.keyboard.type("orders")
    expect(button(page, "Approve")).to_be_enabled()
    field(page, "Table").fill("orders_old")
    expect(button(page, "Approve with 1 edit")).to_be_disabled()
    field(page, "Type orders_old to confirm").fill("orders_old")
    audit(button(page, "Approve with 1 edit"))
    button(page, "Approve with 1 edit").click()
    app.office.wait_for(table="orders_old")


def test_running_a_destructive_call_again_is_confirmed_too(fresh, visitor):
    app = fresh.with_office()
    app.client.set_risk("office", "crash", "destructive")
    thread_id, _ = app.run(call("office__crash", name="ledger"), "Done.")
    app.client.approve(*app.asks(thread_id))
    [unknown] = app.asks(thread_id)
    page = visitor.open(app, f"/all/{thread_id}")
    page.get_by_role("radio", name="Run it again").check()
    expect(button(page, "Send answer")).to_be_disabled()
    field(page, "Type ledger to confirm").fill("ledger")
    with page.expect_response("**/send"):
        button(page, "Send answer").click()
    [line] = [each for each in app.client.ledger() if each.ask_id == unknown.id]
    assert line.detail["confirmed"] is True
