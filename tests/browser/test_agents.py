import json

import pytest
from playwright.sync_api import expect

from laterbox.client import Agent
from laterbox.errors import Unauthorized
from tests.browser.visitor import button, field, queue_link, region, rows
from tests.harness.outsiders import agent_in, over_http, over_stdio, repository

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(page, what):
    button(page, f"Copy the {what}").click()
    expect(button(field(page, what[0].upper() + what[1:]), "Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def server_in(page, what):
    return json.loads(copied(page, what))["mcpServers"]["laterbox"]


def test_a_token_is_shown_once_works_as_copied_and_is_revoked(app, visitor):
    visitor.expects("status of 422")
    project = app.client.create_project("Billing")
    page = visitor.open(app, "/all", **CLIPBOARD)
    queue_link(page, "Coding agents").click()
    button(page, "Make a token").click()
    name, make = field(page, "The agent\u2019s name"), button(page, "Make the token")
    name.fill("a/b")
    expect(make).to_be_disabled()
    name.fill("builtin")
    make.click()
    expect(page.get_by_role("alert")).to_contain_text("choose another")
    name.fill("Night Scout")
    field(page, "Project").select_option("Billing")
    make.click()

    token = copied(page, "token")
    server = server_in(page, "configuration for HTTP")
    assert server["url"] == copied(page, "address") == f"{app.url}/mcp"
    assert server["headers"] == {"Authorization": f"Bearer {token}"}
    button(page, "I have copied it").click()
    with over_http(app, token) as tools:
        sent = tools("send_message", subject="Hello", body="From afar.")
    assert app.client.thread(sent["thread_id"]).project_id == project.id
    expect(region(page, "Connected now")).to_contain_text("night-scout in Billing")
    assert token not in page.content() + page.evaluate("JSON.stringify(localStorage)")

    revoke = button(page, "Revoke night-scout in Billing")
    revoke.click()
    button(page.get_by_role("dialog"), "Revoke").click()
    expect(page.get_by_text("night-scout can no longer")).to_be_hidden()
    expect(revoke).to_be_hidden()
    with Agent("scout", folder=None, url=app.url, token=token) as late, pytest.raises(Unauthorized):
        late.identity()


def test_someone_with_only_coding_agents_is_never_asked_for_a_model(fresh, visitor, tmp_path):
    fresh.env |= {"LATERBOX_MODEL": None, "OPENAI_API_KEY": None, "OPENAI_BASE_URL": None}
    page = visitor.open(fresh.start(), **CLIPBOARD)
    page.get_by_role("link", name="Connect a coding agent").click()
    expect(page.get_by_text("An agent with a shell can read your token")).to_be_visible()
    assert copied(page, "command for Claude Code") == "laterbox connect claude-code"
    server = server_in(page, "configuration for stdio")
    assert [server["command"], server["args"][0]] == ["laterbox", "mcp"]
    queue_link(page, "Action").click()
    nudge = page.get_by_text("Set up a model")
    expect(nudge).to_be_visible()

    shop = repository(tmp_path / "shop")
    with agent_in(fresh, shop, "codex") as agent:
        agent.present(title="Mend the basket", wakes=True)
        expect(nudge).to_be_hidden()
        page.goto("/")
        page.get_by_role("link", name="See who is connected").click()
        connected = region(page, "Connected now")
        expect(connected).to_contain_text("Codex in shopMend the basketA reply wakes it")
        agent.present(ended=True)
        expect(connected).to_contain_text("Nobody")

    with over_stdio(fresh, shop, *server["args"][1:]) as tools:
        tools("send_message", subject="The basket is mended", body="All tests pass.")
    page.goto("/")
    expect(page).to_have_url("/unread")
    expect(rows(page)).to_contain_text("The basket is mended")
    expect(nudge).to_be_hidden()
