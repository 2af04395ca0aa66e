from playwright.sync_api import expect

from tests.browser.visitor import button, field, queue_link, region
from tests.harness.model import call
from tests.harness.programs import until

SEND = call("office__send", to="a@example.com")


def test_keys_rate_a_result_and_the_page_counts_it(app, designer, visitor, audit):
    own = app.reaches(app.run("The report.")[0], "done").id
    theirs = designer.send("Built", "It builds.").thread_id
    page = visitor.open(app, f"/all/{own}")

    def rated(thread_id, rating):
        until(lambda: app.client.feedback(thread_id).rating == rating, f"the rating {rating}")

    audit(button(page, "Used as is"))
    for key, rating in (("2", "changed"), ("2", None), ("1", "used")):
        page.keyboard.press(key)
        rated(own, rating)
    expect(button(page, "Used as is")).to_have_attribute("aria-pressed", "true")
    page.goto(f"/all/{theirs}")
    button(page, "Not used").click()
    rated(theirs, "unused")

    queue_link(page, "Insights").click()
    adopted = region(page, "Adopted unchanged")
    expect(adopted).to_contain_text("50% 1 of 2")
    expect(adopted.get_by_role("row")).to_have_count(15)
    expect(region(page, "How long a decision took")).to_contain_text("no data")
    audit(page.get_by_role("rowheader", name="Claude Code"))
    with page.expect_download() as saved:
        button(page, "Pilot report").click()
    assert "1 used as is, 0 changed, 1 not used" in saved.value.path().read_text()

    field(page, "From").fill("2020-03-01")
    field(page, "To").fill("2020-03-03")
    button(page, "Show").click()
    expect(page).to_have_url("/insights?from=2020-03-01&to=2020-03-03")
    page.reload()
    expect(adopted.get_by_role("row")).to_have_count(4)
    audit(page.get_by_text("No agent worked in these days"))


def test_reading_adds_up_over_visits_and_pauses_when_nobody_looks(app, visitor):
    thread_id, _ = app.run(SEND, "Sent.")
    [ask] = app.asks(thread_id)
    page = visitor.open(app, "/settings")
    page.clock.install()

    def look():
        page.goto(f"/action/{thread_id}")
        kept = f"localStorage['laterbox.draft/{thread_id}/reading/{ask.id}']"
        before = page.evaluate(kept)
        until(lambda: page.evaluate(kept) != before, "the count to go on")
        page.keyboard.press("Shift")

    # A minute counts, and then the person is taken to have left.
    look()
    page.clock.run_for("05:00")
    page.evaluate("document.hasFocus = () => false")
    page.keyboard.press("Shift")
    page.clock.run_for("01:00")
    page.goto("/settings")
    page.clock.run_for("01:00")
    look()
    page.clock.run_for("00:30")
    with page.expect_request("**/answer") as sent:
        page.get_by_role("button", name="Approve").click()

    # The page's clock also runs by itself. Any stretch counted wrongly would add a minute.
    assert 89 <= sent.value.post_data_json["reading_seconds"] < 149
    app.reaches(thread_id, "done")
    [answered] = app.client.asks(state=None, thread_id=thread_id)
    age = (answered.settled_at - answered.created_at).total_seconds()
    assert answered.answers[0].reading_seconds == min(
        age, sent.value.post_data_json["reading_seconds"]
    )
