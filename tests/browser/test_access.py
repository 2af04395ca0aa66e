from playwright.sync_api import expect

from tests.browser.visitor import button, link, queue_link


def test_a_link_signs_in_one_browser_until_it_signs_out(app, visitor):
    visitor.expects(r"status of 4\d\d .* at .*/api/sign-in$", "status of 401")
    url = link(app)
    page = visitor.new_browser(app).new_page()
    signed_out = page.get_by_role("heading", name="Sign in to Laterbox")
    page.goto("/")
    expect(signed_out).to_be_visible()

    page.goto(url)
    expect(queue_link(page, "Action")).to_be_visible()
    expect(page).to_have_url("/action")

    page.goto(url)
    expect(page).to_have_url("/action")
    expect(queue_link(page, "Action")).to_be_visible()

    stranger = visitor.new_browser(app).new_page()
    stranger.goto(url)
    expect(stranger.get_by_role("main").get_by_role("status")).to_contain_text("link")
    expect(stranger.get_by_role("navigation")).to_have_count(0)

    token = page.evaluate("localStorage.getItem('laterbox.token')")
    button(page, "Sign out").click()
    expect(signed_out).to_be_visible()
    refused = app.http.get("/api/counts", headers={"Authorization": f"Bearer {token}"})
    assert refused.status_code == 401
