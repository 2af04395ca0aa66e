"""Signing in to a server, and answering its questions, from the page."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button, field, region
from tests.harness.desk import Desk, serve_only
from tests.harness.model import call
from tests.harness.programs import until


@pytest.fixture
def desk(tmp_path):
    with closing(Desk(tmp_path / "desk")) as made:
        yield made.start()


def test_a_person_signs_in_from_the_servers_page_and_again_from_an_ask(fresh, desk, visitor, audit):
    fresh.list_servers(desk={"url": f"{desk.url}/locked/mcp"})
    visitor.allows(desk.url)
    visitor.expects("status of 409")
    page = visitor.open(fresh.start(), "/servers")
    card = region(page, "desk")

    button(card, "Trust and connect").click()
    button(card, "Sign in").click()
    page.get_by_role("link", name="Deny").click()
    audit(page.get_by_text("The sign-in was declined."))
    page.get_by_role("link", name="Go to Laterbox").click()
    audit(card.get_by_text("Needs a sign-in"))
    button(card, "Sign in").click()
    page.get_by_role("link", name="Allow").click()
    expect(button(card, "Sign out")).to_be_visible()
    card.get_by_role("button", name="Log").click()
    audit(card.get_by_text("] Connected."))

    thread_id, _ = fresh.run(call("desk__post", text="Hello"), "Posted it.")
    desk.control(forget="access refresh")
    page.goto(f"/action/{thread_id}")
    fresh.client.approve(*fresh.asks(thread_id))
    ask = region(page, "Sign in to desk")
    audit(ask)
    button(ask, "Sign in").click()
    page.get_by_role("link", name="Allow").click()

    expect(page.get_by_text("Posted it.").last).to_be_visible()
    assert page.url.endswith(thread_id)
    assert len(desk.effects()) == 1
    assert page.context.cookies() == []


def test_a_servers_form_is_filled_in_checked_and_kept_over_a_reload(fresh, desk, visitor, audit):
    serve_only(fresh.start(), "desk", {"url": f"{desk.url}/mcp"})
    thread_id, _ = fresh.run(call("desk__check_in"), "Checked in.")
    fresh.client.approve(*fresh.asks(thread_id))
    visitor.expects("status of 422")
    page = visitor.open(fresh, f"/action/{thread_id}")
    form = region(page, "Who is staying?")

    field(form, "Full name").fill("Ann")
    field(form, "Room").select_option("double")
    field(form, "Breakfast").check()
    button(form, "Send answer").click()
    audit(form.get_by_text("'mail' is a required property"))
    page.reload()
    field(form, "Mail").fill("ann@example.com")
    button(form, "Send answer").click()
    expect(form).to_be_hidden()
    page.goto(f"/action/{thread_id}")
    field(page, "Seats").fill("2")
    button(page, "Send answer").click()

    until(lambda: not fresh.client.asks(thread_id=thread_id), "the last answer")
    fresh.reaches(thread_id, "done")
    guest = {"name": "Ann", "mail": "ann@example.com", "room": "double", "breakfast": True}
    assert desk.effects() == [{"tool": "check_in", **guest, "seats": 2}]
