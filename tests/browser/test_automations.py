"""Automations, for someone who never opens a terminal."""

import re
import shlex
import threading
from datetime import UTC, datetime

import httpx
from playwright.sync_api import expect

from laterbox.schema.automations import AutomationChange, NewAutomation
from laterbox.store.tables import automations
from tests.browser.visitor import PHONE, button, choose, field, queue_link, region, rows
from tests.harness.model import Refuses, Says, call, in_turn


def add(app, *turns, name="Watch", **options):
    prompt = app.model.script(*turns)
    return app.client.add_automation(NewAutomation(name=name, prompt=prompt, **options))


def run(app, automation, status="done"):
    thread_id = app.client.run_automation(automation.id).thread_id
    app.reaches(thread_id, status)
    return thread_id


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def history(page):
    return field(page, "History").get_by_role("listitem")


def saved_change(page):
    with page.expect_request(lambda request: request.method == "PATCH") as sent:
        button(page, "Save").click()
    expect(button(page, "Run now")).to_be_visible()
    return sent.value.post_data_json


def test_a_schedule_is_made_edited_paused_run_and_deleted(app, visitor):
    visitor.expects(r"422.*/preview", r"404.*/api/automations/")
    project = app.client.create_project("Billing")
    page = visitor.open(app, "/all", timezone_id="Asia/Tokyo", locale="en-GB")
    queue_link(page, "Automations").click()
    link(page, "New automation").click()
    expect(button(page, "Create")).to_be_disabled()
    field(page, "Name").fill("Briefing")
    field(page, "Task").fill(app.model.script("All is calm."))

    field(page, "Schedule").select_option("By a cron line")
    field(page, "Cron line").fill("0 25 * * *")
    expect(field(page, "Cron line")).to_have_accessible_description(re.compile('"25" is no hour'))
    field(page, "Schedule").select_option("Every week")
    field(page, "Thu").check()
    field(page, "Time").fill("07:30")
    expect(field(page, "Time zone")).to_have_value("Asia/Tokyo")
    field(page, "Time zone").fill("Berlin")
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "Europe/Berlin"?')
    expect(field(page, "Time zone")).to_have_attribute("aria-invalid", "true")
    field(page, "Time zone").fill("Europe/Berlin")
    page.get_by_role("button", name="More options").click()
    field(page, "Project").select_option("Billing")
    field(page, "Most dollars").fill("0.5")
    field(page, "A run that still waits for me gives way to the next").check()

    page.reload()
    times = field(page, "Next times").get_by_role("listitem")
    expect(times).to_have_text([re.compile(r"(Mon|Thu).* 0?7:30")] * 5)
    button(page, "Create").click()
    expect(page.get_by_role("heading", name="Briefing")).to_be_visible()
    [made] = app.client.automations().items
    assert (made.cron, made.timezone) == ("30 7 * * 1,4", "Europe/Berlin")
    assert (made.project_id, made.budget.cost, made.replace_waiting) == (project.id, 0.5, True)

    link(page, "Edit").click()
    expect(field(page, "Thu")).to_be_checked()
    expect(button(page, "Save")).to_be_disabled()
    field(page, "Tell me only when something matters").check()
    app.client.change_automation(made.id, AutomationChange(name="News", cron="0 6 1 1 *"))
    expect(field(page, "Cron line")).to_have_value("0 6 1 1 *")
    assert saved_change(page) == {"quiet": True}

    button(page, "Pause").click()
    expect(times).to_have_count(0)
    button(page, "Resume").click()
    expect(times).to_have_count(5)
    button(page, "Run now").click()
    expect(region(page, "Thread")).to_contain_text("All is calm.")
    expect(region(page, "Thread")).to_contain_text("This automation was started by")
    thread = page.url
    link(page, "an automation").click()
    expect(history(page)).to_contain_text(["All is calm."])
    button(page, "Delete").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_text("Nothing runs by itself yet")).to_be_visible()

    page.goto(thread)
    expect(page.get_by_text("Started by a deleted automation")).to_be_visible()
    link(page, "Open the automation that started it").click()
    expect(page.get_by_text("This automation is not here")).to_be_visible()


def test_one_time_keeps_its_hour_in_another_zone_and_can_be_taken_away(app, visitor):
    made = add(app, at="2100-01-01T09:00", timezone="Asia/Tokyo")
    page = visitor.open(app, f"/automations/{made.id}/edit", **PHONE)
    expect(field(page, "Date and time")).to_have_value("2100-01-01T09:00")
    field(page, "Time zone").fill("UTC")
    saved_change(page)
    assert app.client.automation(made.id).at == datetime(2100, 1, 1, 9, tzinfo=UTC)
    link(page, "Edit").click()
    field(page, "Schedule").select_option("No schedule")
    assert saved_change(page) == {"at": None}
    expect(page.get_by_text("Only when you run it")).to_be_visible()


def test_a_secret_is_shown_once_and_a_payload_is_inert(app, visitor):
    page = visitor.open(app, "/automations/new", permissions=["clipboard-read", "clipboard-write"])
    field(page, "Name").fill("Builds")
    field(page, "Task").fill(app.model.script("It failed."))
    field(page, "Schedule").select_option("No schedule")
    page.get_by_label("by webhook").check()
    button(page, "Create").click()
    button(page, "Copy the command to try it").click()
    expect(button(page, "Copied")).to_be_visible()
    _, address, _, header, *_ = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    secret = header.split()[-1]
    button(page, "I have copied it").click()
    assert secret not in page.content() + page.evaluate("JSON.stringify(localStorage)")

    def deliver(token, text="{}"):
        return httpx.post(address, content=text, headers={"Authorization": f"Bearer {token}"})

    markup = "<b>bold</b> **strong** [a link](/settings)"
    assert deliver(secret, f"{markup}\u202e{' more' * 11_000}").status_code == 202
    expect(history(page)).to_contain_text(["It failed."])
    button(page, "Make a new secret").click()
    button(page, "Replace the secret").click()
    fresh = field(page, "Secret").locator("pre").inner_text()
    assert [deliver(each).status_code for each in (secret, fresh)] == [401, 202]

    page.reload()
    expect(history(page)).to_have_count(2)
    assert fresh not in page.content()
    history(page).last.click()
    page.get_by_role("button", name="Untrusted").click()
    expect(field(page, "Payload")).to_contain_text(f"{markup}U+202E")
    expect(page.get_by_role("button", name="Preview payload.txt")).to_be_visible()


def test_the_history_is_live_paged_and_shows_late_runs_and_misses(app, visitor):
    hold = threading.Event()
    ask = Says(call("ask_person", question="Which?"), hold=hold)
    year = datetime.now(UTC).year
    made = add(app, ask, "Fine.", cron="0 0 1 1 *", timezone="UTC", catch_up_minutes=530_000)
    page = visitor.open(app, f"/automations/{made.id}")
    expect(page.get_by_text("It has not run yet")).to_be_visible()
    # As if the machine had slept through thirty of its times.
    slept = automations.update().values(next_at=datetime(year - 30, 1, 1, tzinfo=UTC))
    engine = app.engine()
    with engine.begin() as connection:
        connection.execute(slept)
    engine.dispose()

    expect(history(page).first).to_contain_text(re.compile(r"Running.*\d+ \w+ late"))
    hold.set()
    expect(history(page).first).to_contain_text("Stopped on you")
    expect(history(page)).to_have_count(25)
    button(page, "Show earlier").click()
    expect(history(page)).to_have_count(31)
    expect(history(page).last).to_contain_text(re.compile("Missed.*the machine was asleep"))
    field(page, "Outcome").select_option("Stopped on you")
    expect(history(page)).to_have_count(1)
    [waiting] = app.asks(app.client.automation(made.id).last.thread_id)
    app.client.respond(waiting, "That one.")
    expect(page.get_by_text("No run has this outcome.")).to_be_visible()


def test_the_list_says_why_laterbox_paused_one(app, visitor):
    made = add(app, Refuses(401), cron="0 0 1 1 *")
    page = visitor.open(app, "/automations")
    row = field(page, "Automations").get_by_role("link")
    expect(row).to_contain_text(re.compile("It has not run yet.*Next: "))
    for _ in range(5):
        run(app, made, "failed")
    expect(row).to_contain_text(re.compile("Paused.*It failed 5 times in a row.*Failed"))


def test_a_quiet_run_reads_as_words(app, visitor):
    replies = in_turn("Two are **late**.", "**[silent]**", call("nothing_to_report"))
    made = add(app, replies, quiet=True)
    run(app, made)
    page = visitor.open(app, "/all")
    thread = region(page, "Thread")
    for _ in range(2):
        page.goto(f"/all/{run(app, made)}")
        expect(thread.get_by_text("Nothing to report")).to_have_text(["Nothing to report."])
        expect(thread).not_to_contain_text("silent", ignore_case=True)
        expect(button(page, "Retry")).to_be_hidden()
        expect(rows(page).first).to_contain_text("Nothing to report.")
    page.get_by_role("button", name="The last report").click()
    expect(thread).to_contain_text("Two are late.")


def test_a_thread_is_repeated_by_the_person_or_at_the_agents_suggestion(app, visitor):
    proposal = call("schedule_task", name="Mondays", prompt="Count.", cron="0 9 * * MON")
    prompt = app.model.script(proposal, "[]")
    thread = app.client.run(prompt, output_schema={"type": "array"})
    page = visitor.open(app, f"/all/{thread.id}")
    card = region(page, "Schedule a task")
    expect(card.get_by_text("At 09:00 on Monday").first).to_be_in_viewport()
    field(card, "Cron").fill("30 8 * * MON")
    expect(card).to_contain_text(re.compile(r"At 08:30 on Monday.*First run: .*\d"))
    button(card, "Approve with 1 edit").click()
    app.reaches(thread.id, "done")

    page.goto(f"/all/{thread.id}")
    choose(page, "Repeat this…")
    expect(field(page, "Task")).to_have_value(prompt)
    button(page, "Create").click()
    link(page, "All automations").click()
    expect(field(page, "Automations").get_by_role("link")).to_contain_text(["Mondays", prompt])
    assert app.client.automations().items[1].output_schema == {"type": "array"}
