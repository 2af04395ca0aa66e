"""From afar: through a real nginx, signing in at a real OpenID Connect provider."""

import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field, queue_link, region
from tests.harness.model import Says
from tests.harness.proxies import Proxy
from tests.harness.sign_in_providers import RealProvider

PROVIDERS_STYLES = "https://cdn.jsdelivr.net/"


@pytest.fixture
def provider():
    with closing(RealProvider()) as made:
        yield made


@pytest.fixture
def proxy(fresh):
    with closing(Proxy("nginx", fresh)) as made:
        fresh.start()
        yield made.start()


def test_a_provider_is_set_up_and_a_newcomer_signs_in(fresh, proxy, provider, visitor, audit):
    visitor.expects(r"status of 401 .*/oidc/finish$", "SSL certificate error")
    visitor.allows(provider.url)
    visitor.allows(PROVIDERS_STYLES)
    afar = SimpleNamespace(url=proxy.url, http=fresh.http)
    admin = visitor.open(afar, "/settings", ignore_https_errors=True)
    context = visitor.new_browser(afar, ignore_https_errors=True, **PHONE)
    context.route(f"{PROVIDERS_STYLES}**", lambda route: route.fulfill(content_type="text/css"))
    page = context.new_page()
    with page.expect_response("**/api/sign-in/oidc"):
        page.goto("/running")
    offer, notice = (
        button(page, "Sign in with Work"),
        page.get_by_role("main").get_by_role("status"),
    )
    expect(page.get_by_role("button", name="Sign in with")).to_have_count(0)

    admin.get_by_role("link", name="Single sign-on").click()
    expect(region(admin, "Provider")).to_contain_text(f"{proxy.url}/sign-in/callback")
    client_id, secret = provider.register(f"{proxy.url}/sign-in/callback")
    button(admin, "Set up a provider").click()
    for name, value in {
        "Issuer": provider.url,
        "Client ID": client_id,
        "Client secret": secret,
        "Name on the button": "Work",
        "Domains whose people may join": "example.com",
    }.items():
        field(admin, name).fill(value)
    admin.get_by_text("Member", exact=True).click()
    audit(admin.get_by_role("dialog"))
    button(admin, "Check and save").click()
    expect(region(admin, "Provider")).to_contain_text("as member anyone at example.com")

    def signs_in(sub, email):
        provider.has(sub, email=email)
        offer.click()
        page.get_by_placeholder("sub").fill(sub)
        button(page, "Authorize").click()

    page.reload()
    audit(offer)
    offer.click()
    button(page, "Deny").click()
    expect(notice).to_contain_text("did not sign you in (access_denied)")
    signs_in("stranger", "a@example.org")
    expect(notice).to_contain_text("Ask an admin to add you")
    with page.expect_request("**/sign-in/callback?*") as callback:
        signs_in("newcomer", "a@example.com")
    expect(queue_link(page, "Action")).to_be_visible()
    expect(page).to_have_url("/running")

    other = visitor.new_browser(afar, ignore_https_errors=True).new_page()
    other.goto(callback.value.url)
    expect(other.get_by_role("main")).to_contain_text("not started in this browser")
    admin.reload()
    audit(region(admin, "Linked accounts").get_by_text("a@example.com"))

    held = threading.Event()
    thread_id, _ = fresh.run(Says("Halfway there, and then the rest.", hold=held))
    admin.goto(f"/all/{thread_id}")
    expect(admin.get_by_text("Halfway")).to_be_visible()
    held.set()
    expect(admin.get_by_text("and then the rest.").last).to_be_visible()

    tokens = [each.evaluate("localStorage.getItem('laterbox.token')") for each in (admin, page)]
    seen = [proxy.logs, fresh.output, *visitor.addresses, admin.content(), page.content()]
    assert not any(each in "".join(seen) for each in (*tokens, fresh.token, secret))
    assert "code=" not in proxy.logs
