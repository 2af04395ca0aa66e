from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from laterbox.server.page import FOLDER
from laterbox.store import tables
from tests.browser import axe
from tests.browser.visitor import Visitor
from tests.harness.outsiders import agent_in, repository
from tests.harness.programs import need

expect.set_options(timeout=30_000)


# Not for the session: Playwright keeps an event loop running, which other tests cannot have.
@pytest.fixture(scope="package")
def browser():
    chromium = need("chromium")
    assert (FOLDER / "index.html").exists(), "The web app has not been built. Run `make web`."
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


@pytest.fixture
def visitor(browser):
    with closing(Visitor(browser)) as made:
        yield made
    assert made.faults() == []


@pytest.fixture
def audit():
    """Wait for a locator, then run axe-core on its page. All findings are reported at the end."""
    found = []

    def run(shown):
        expect(shown).to_be_visible()
        found.extend(axe.findings(shown.page))

    yield run
    assert not found, "\n".join(found)


@pytest.fixture
def app(sqlite_inbox):
    """The shared inbox, emptied, so that counts and lists hold only this test's threads."""
    for automation in sqlite_inbox.client.automations().items:
        sqlite_inbox.client.delete_automation(automation.id)
    for queue in ("all", "snoozed", "archived", "trash"):
        while threads := sqlite_inbox.client.threads(queue).items:
            for thread in threads:
                sqlite_inbox.http.delete(f"/api/threads/{thread.id}").raise_for_status()
    for project in sqlite_inbox.http.get("/api/projects").json()["items"]:
        if not project["is_default"]:
            sqlite_inbox.http.delete(f"/api/projects/{project['id']}").raise_for_status()
    # Earlier tests' decisions would add up to a notice.
    engine = sqlite_inbox.engine()
    with engine.begin() as connection:
        connection.execute(tables.sittings.delete())
    engine.dispose()
    return sqlite_inbox


@pytest.fixture
def designer(app, tmp_path):
    with agent_in(app, repository(tmp_path / "shop")) as made:
        yield made
