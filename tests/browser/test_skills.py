"""The Skills page."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field

BILLING = """---
name: Billing
# Owned by finance.
description: Issues refunds.
color: green
tools: mcp:office:look_up, mcp:office:drop_*, mcp:pay:refund
---
Be exact.
"""
FILE = "skills/billing/SKILL.md"


def save(page):
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", name="What it can reach")).to_be_visible()


def test_a_specialist_is_written_without_touching_a_file(sqlite_inbox, visitor):
    page = visitor.open(sqlite_inbox, "/skills")
    page.get_by_role("link", name="New skill").click()
    field(page, "Name").fill("Front Désk")
    expect(page.get_by_role("alert")).to_contain_text("it has no description")
    field(page, "Description").fill("Greets: politely.")
    page.get_by_role("radio", name="Specialist").check()
    field(page, "Find a tool").fill("send")
    field(page, "Send mail").check()
    field(page, "Must ask: Send mail").check()

    page.reload()
    expect(page.get_by_text("office Send mail 1 asks")).to_be_visible()
    save(page)

    expect(page.get_by_text("interruptOn of front-desk")).to_be_visible()
    assert (sqlite_inbox.home / "skills/front-desk/SKILL.md").read_text() == (
        "---\nname: Front Désk\ndescription: 'Greets: politely.'\ntools:\n  - mcp:office:send\n"
        "interruptOn:\n  mcp:office:send: true\n---\n"
    )


def test_a_change_on_disk_meanwhile_is_shown_and_both_changes_are_kept(sqlite_inbox, visitor):
    sqlite_inbox.write(FILE, BILLING)
    page = visitor.open(sqlite_inbox, "/skills?edit=billing")
    field(page, "Description").fill("Refunds twice.")

    sqlite_inbox.write(FILE, BILLING.replace("Be exact.", "Be quick."))

    expect(page.get_by_text("The file has changed since you began")).to_be_visible()
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    button(page, "Keep my changes").click()
    save(page)
    both = BILLING.replace("Be exact.", "Be quick.").replace("Issues refunds.", "Refunds twice.")
    assert (sqlite_inbox.home / FILE).read_text() == both


def test_a_plugins_broken_skill_is_mended_as_text_and_the_copy_deleted(sqlite_inbox, visitor):
    gate = "interruptOn:\n  mcp:office:look_up: {allowedDecisions: [aprove]}\n---\nBe"
    broken = BILLING.replace("---\nBe", gate)
    sqlite_inbox.write(f"plugins/kit/{FILE}", broken)
    page = visitor.open(sqlite_inbox, "/skills?edit=billing")
    expect(page.get_by_role("alert")).to_contain_text('Line 8: "aprove" is not a decision')

    page.get_by_role("textbox").fill(broken.replace("aprove", "approve"))
    page.get_by_role("radio", name="Form").click()
    field(page, "Name").fill("Mended")
    save(page)

    assert "# Owned by finance." in (sqlite_inbox.home / FILE).read_text()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mended")
    button(page, "Go back to the original").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_text("Plugin kit")).to_be_visible()


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "phone"])
def test_a_long_list_is_searched_and_each_row_shows_its_reach(sqlite_inbox, visitor, audit, screen):
    sqlite_inbox.write(FILE, BILLING)
    sqlite_inbox.write("agents/broken.md", "No frontmatter.")
    for number in range(120):
        sqlite_inbox.write(f"skills/p{number}/SKILL.md", "---\ndescription: Helps.\n---\n")
    page = visitor.open(sqlite_inbox, "/skills", **screen)
    rows = page.get_by_role("list", name="Skills").get_by_role("link")
    expect(rows).to_have_count(50)
    audit(rows.filter(has_text="line 1: it has no frontmatter"))
    button(page, "Show more").click()
    expect(rows).to_have_count(100)

    field(page, "Search skills").fill("issues refunds")

    expect(rows).to_have_count(1)
    expect(rows).to_contain_text(
        "office Drop table, Look up 1 unasked 1 asks some cannot be undone"
    )
    expect(rows).to_contain_text("pay not set up")
    rows.click()
    audit(page.get_by_text("default for destructive tools"))
    page.get_by_role("link", name="Edit").click()
    page.get_by_role("button", name="office 2 of").click()
    audit(button(page, "Remove mcp:pay:refund"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
