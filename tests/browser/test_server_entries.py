"""Adding, editing and removing tool servers on their page."""

import json
import shlex

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, WIDE, button, field, region

KEY = "s3cr3t-Value"


@pytest.fixture
def inbox(app):
    yield app
    if any(server.name == "crm" for server in app.client.servers().items):
        app.client.remove_server("crm")


def written(inbox):
    return json.loads((inbox.home / ".mcp.json").read_text())["mcpServers"].get("crm")


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_a_command_is_added_trusted_turned_off_and_removed(inbox, visitor, audit, screen):
    office = inbox.office.entry
    page = visitor.open(inbox, "/servers", **screen)
    dialog, card = page.get_by_role("dialog"), region(page, "crm")

    button(page, "Add a server").click()
    field(dialog, "Name").fill("crm")
    field(dialog, "Command").fill(shlex.join([office["command"], *office["args"]]))
    button(dialog, "Add a variable").click()
    page.keyboard.type("ACCOUNT")
    field(dialog, "Value of variable 1").fill(KEY)
    field(dialog, "Secret: variable 1").check()
    audit(dialog)
    button(dialog, "Add").click()

    expect(card).to_contain_text("Waits for your trust")
    assert written(inbox) == office | {"env": {"ACCOUNT": "${CRM_ACCOUNT}"}}
    assert KEY not in page.content() + page.evaluate("JSON.stringify(localStorage)")
    button(card, "Trust and start").click()
    expect(card).to_contain_text("Connected")

    button(card, "Edit").click()
    field(dialog, "Turned on").uncheck()
    button(dialog, "Save").click()
    expect(card).to_contain_text("Turned off")

    button(card, "Remove").click()
    button(dialog, "Remove").click()
    expect(dialog).to_be_hidden()
    expect(card).to_be_hidden()
    assert written(inbox) is None


def test_a_pasted_server_asks_for_the_key_that_its_readme_left_out(inbox, visitor, audit):
    entry = inbox.office.entry | {"env": {"CRM_TOKEN": "<YOUR_TOKEN>"}}
    page = visitor.open(inbox, "/servers")
    dialog, card = page.get_by_role("dialog"), region(page, "crm")

    button(page, "Add a server").click()
    field(dialog, "JSON from a README").check()
    field(dialog, "JSON").fill(json.dumps({"mcpServers": {"crm": entry}}, indent=2))
    button(dialog, "Add").click()
    button(card, "Trust and start").click()
    expect(card).to_contain_text("${CRM_TOKEN} is not set")

    button(card, "Set 1 missing variable").click()
    field(dialog, "CRM_TOKEN").fill(KEY)
    audit(dialog)
    button(dialog, "Store").click()

    expect(card).to_contain_text("Connected")
    expect(button(card, "Variables")).to_be_visible()


def test_an_edit_is_refused_if_the_file_changed_and_then_keeps_a_masked_key(inbox, visitor, audit):
    visitor.expects("status of 409")
    entry = {"url": "http://127.0.0.1:1/mcp", "headers": {"X-Key": KEY}}
    inbox.list_servers(office=inbox.office.entry, crm=entry)
    page = visitor.open(inbox, "/servers")
    dialog, card = page.get_by_role("dialog"), region(page, "crm")
    button(card, "Edit").click()
    expect(field(dialog, "Value of header 1")).to_have_value("••••••")

    inbox.list_servers(office=inbox.office.entry, crm=entry | {"timeout": 9000})
    button(dialog, "Save").click()

    audit(dialog.get_by_text("has changed in .mcp.json meanwhile"))
    button(dialog, "Cancel").click()
    button(card, "Edit").click()
    expect(field(dialog, "Seconds that a call may take")).to_have_value("9")
    field(dialog, "Type").select_option("sse")
    button(dialog, "Save").click()
    expect(dialog).to_be_hidden()
    assert written(inbox) == entry | {"timeout": 9000, "type": "sse"}


def test_a_plugins_server_that_came_without_an_address_is_given_one(inbox, visitor):
    address = "http://127.0.0.1:1/mcp"
    inbox.write("plugins/kit/.mcp.json", json.dumps({"crm": {"type": "http", "url": ""}}))
    page = visitor.open(inbox, "/servers")
    dialog, card = page.get_by_role("dialog"), region(page, "crm")

    expect(card).to_contain_text("Not configured yet")
    expect(card).not_to_contain_text("Environment")
    button(card, "Give it an address").click()
    field(dialog, "Address").fill(address)
    button(dialog, "Add").click()

    expect(card).to_contain_text("Waits for your trust")
    assert written(inbox)["url"] == address
