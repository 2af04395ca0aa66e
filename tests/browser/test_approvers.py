"""Assigning an ask, and approving one as the second of two people."""

import pytest
from playwright.sync_api import expect

from laterbox.schema.automations import NewAutomation
from tests.browser.visitor import button, field, region
from tests.harness.approving import needs
from tests.harness.granting import send
from tests.harness.model import call
from tests.harness.skills import install


@pytest.fixture
def team(sqlite_team):
    return sqlite_team


def test_an_ask_is_assigned_edited_and_approved_by_two(team, visitor, audit):
    author, other = team.add(), team.add()
    team.write("policy.toml", needs(approvals=2))
    thread_id = author.run(send("a@example.com", body="Pay up."), "Sent.", status="waiting")
    page = visitor.open(author, f"/action/{thread_id}")
    card = region(page, "Send mail")
    expect(card).to_contain_text("2 different people must approve")

    button(card, "Assign…").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("will see the whole thread")
    field(dialog, "It waits for").select_option(label=other.name)
    audit(dialog)
    button(dialog, "Assign").click()
    expect(card).to_contain_text(f"Assigned to {other.name}")

    other.client.approve(*other.asks(thread_id), {"to": "b@example.com", "body": "Pay up."})

    expect(card).to_contain_text(f"{other.name} edited what the agent proposed")
    expect(card).to_contain_text(f"Approved by {other.name}")
    expect(field(card, "To")).to_have_value("b@example.com")
    expect(button(card, "Approve")).to_be_disabled()
    audit(card)
    button(card, "I have read the change").click()
    button(card, "Approve").click()
    team.office.wait_for(to="b@example.com")


def test_the_page_says_stopped_on_you_and_offers_assign_only_to_the_right_people(team, visitor):
    author, guest = team.add(), team.add()
    team.write("policy.toml", needs(guest))
    install(team, "agents/clerk.md", name="Clerk", tools=["mcp:office:*"])
    task = team.model.script(send("a@example.com"), "Sent.")
    prompt = team.model.script(call("delegate", skill="clerk", task=task), "Done.")
    automation = author.client.add_automation(NewAutomation(name="Remind", prompt=prompt))
    thread_id = author.client.run_automation(automation.id).thread_id
    author.asks(thread_id)

    page = visitor.open(guest, f"/all/{thread_id}")
    expect(page.get_by_role("button", name="Delegate")).to_contain_text("Stopped on you")
    expect(region(page, "Send mail")).to_contain_text("Waits for you")
    expect(button(page, "Assign…")).to_have_count(0)
    expect(page.get_by_text("Started by an automation")).to_be_visible()

    page = visitor.open(author, f"/all/{thread_id}")
    expect(page.get_by_role("button", name="Delegate")).to_contain_text("Waits for an answer")
    expect(button(page, "Assign…")).to_be_visible()
    page.goto("/automations")
    expect(page.get_by_role("link", name="Remind")).to_contain_text("Waits for an answer")


def test_a_first_approval_says_that_it_is_not_the_last(team, visitor):
    author, other = team.add(), team.add()
    team.write("policy.toml", needs(author, other, approvals=2) + needs("nobody", tool="a:b"))
    thread_id = author.run(send("a@example.com"), "Sent.", status="waiting")
    page = visitor.open(author, f"/action/{thread_id}")

    button(region(page, "Send mail"), "Approve").click()

    expect(page.get_by_text("Your approval is in.")).to_be_visible()
    page.goto(f"/all/{thread_id}")
    expect(button(region(page, "Send mail"), "You have approved")).to_be_disabled()
    expect(page.locator(f'[data-thread="{thread_id}"]')).to_contain_text(f"Waits for {other.name}")
    page.goto("/rules")
    saved = page.get_by_role("list", name="Saved rules")
    expect(saved).to_contain_text(f"from among {author.name} and {other.name}")
    expect(saved).to_contain_text('names "nobody"')
