"""A person's browser, watched for errors and for requests to other hosts."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

WIDE = {"viewport": {"width": 1400, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
SERVER_DOWN = r"net::ERR_(CONNECTION_\w+|INCOMPLETE_CHUNKED_ENCODING|EMPTY_RESPONSE)"


class Visitor:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._origins = set()
        self.addresses = []
        self._errors = []
        self._expected = []

    def new_browser(self, inbox, **options):
        """A profile of its own, not signed in."""
        self.allows(inbox.url)
        context = self._browser.new_context(base_url=inbox.url, **WIDE | options)
        context.on("request", lambda request: self.addresses.append(request.url))
        context.on("weberror", lambda error: self._errors.append(str(error.error)))
        context.on("console", self._on_console)
        self._contexts.append(context)
        return context

    def open(self, inbox, path="/", **options):
        """Sign a new browser in by a one-time link that leads to `path`."""
        page = self.new_browser(inbox, **options).new_page()
        page.goto(f"{path}#{link(inbox).partition('#')[2]}")
        expect(page.get_by_role("main")).to_be_visible()
        return page

    def allows(self, url):
        """Another server of the test's own, which a page may go on to."""
        self._origins.add(urljoin(url, "/"))

    def expects(self, *patterns):
        """The browser logs each failed request as an error, even one that the page handles."""
        self._expected += patterns

    def faults(self):
        foreign = [url for url in self.addresses if not url.startswith(tuple(self._origins))]
        errors = [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
        return foreign + errors

    def close(self):
        for context in self._contexts:
            context.close()

    def _on_console(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} at {message.location['url']}")


def link(inbox):
    return inbox.http.post("/api/sign-in/links").raise_for_status().json()["url"]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def field(within, name):
    return within.get_by_label(name, exact=True)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def queue_link(page, name):
    return page.get_by_role("navigation").get_by_role("link", name=name)


def rows(page):
    return page.locator("li[aria-posinset]").get_by_role("link")


def choose(page, action):
    button(page, "More actions").click()
    page.get_by_role("menuitem", name=action).click()
