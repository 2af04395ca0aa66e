"""The page The web."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, WIDE, button, field, region
from tests.harness.site import Site


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_the_web_is_turned_on_and_a_search_is_chosen_and_tried(app, visitor, audit, screen):
    visitor.expects("status of 422")
    page = visitor.open(app, "/web", **screen)
    audit(page.get_by_role("heading", name="The web is off"))

    with closing(Site()) as site:
        site.searxng({"url": "https://a.test/", "title": "<img src=x> pumps", "content": "Warm."})
        field(page, "Let the agent read and search the web").check()
        field(page, "SearXNG").check()
        field(page, "Address of SearXNG").fill(site.url)
        button(page, "Save").click()
        field(page, "Try a search").fill("heating")
        page.keyboard.press("Enter")
        expect(field(page, "Results")).to_contain_text("<img src=x> pumps")

    field(page, "Host or network").fill("my nas")
    button(page, "Allow").click()
    expect(page.get_by_role("alert")).to_contain_text('"my nas" is not a host')
    for host in ("nas.lan", "Wiki.lan"):
        field(page, "Host or network").fill(host)
        button(page, "Allow").click()
        expect(field(page, "Host or network")).to_be_empty()
    button(page, "Stop allowing nas.lan").click()
    expect(field(page, "Allowed hosts")).to_have_text("wiki.lan")
    audit(page.get_by_role("heading", name="The web is on"))

    page.goto("/settings/outbound")
    expect(region(page, "Leaves this machine")).to_contain_text("Any public address, wiki.lan")
    expect(region(page, "Leaves this machine")).to_contain_text(site.url)


def test_a_search_key_is_stored_unseen_and_forgotten(app, visitor):
    page = visitor.open(app, "/web")

    field(page, "Tavily").check()
    field(page, "Key").fill("a-key-for-searching")
    button(page, "Store").click()

    expect(field(page, "Try a search")).to_be_visible()
    expect(field(page, "Key")).to_be_empty()
    assert app.client.web().keys["tavily"] == "stored"
    button(page, "Forget").click()
    expect(field(page, "Try a search")).to_be_hidden()
