from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field, queue_link, region
from tests.harness.model import TITLE

LIGHT, DARK = "rgb(255, 255, 255)", "rgb(26, 26, 25)"


def test_standing_instructions_survive_a_reload_and_reach_the_model(app, visitor):
    page = visitor.open(app)
    queue_link(page, "Settings").click()
    instructions = field(page, "Standing instructions")
    instructions.fill("Write in British English.")
    page.reload()
    expect(instructions).to_have_value("Write in British English.")
    assert app.http.get("/api/preferences").json()["instructions"] == ""

    instructions.press("Control+Enter")
    expect(page.get_by_text("Standing instructions saved.")).to_be_visible()
    thread_id, prompt = app.run("Quite.")
    app.reaches(thread_id, "done")
    assert "Write in British English." in app.model.requests(prompt)[0]["messages"][0]["content"]

    instructions.fill("")
    button(page, "Save").click()
    expect(button(page, "Discard changes")).to_be_hidden()
    assert app.http.get("/api/preferences").json()["instructions"] == ""


def test_model_titles_can_be_turned_off_and_on(app, visitor):
    page = visitor.open(app, "/settings")
    titles = field(page, "Let the model name long tasks")
    with page.expect_response(lambda reply: reply.request.method == "PATCH"):
        titles.uncheck()
    page.reload()
    expect(titles).not_to_be_checked()
    unnamed, _ = app.run("Done.", prompt="The first long task. " * 10)
    app.reaches(unnamed, "done")

    with page.expect_response(lambda reply: reply.request.method == "PATCH"):
        titles.check()
    app.run("Done.", prompt="The second long task. " * 10)
    queue_link(page, "All").click()
    expect(page.get_by_text(TITLE)).to_be_visible()
    assert app.client.thread(unnamed).title.startswith("The first long task.")


def test_a_chosen_theme_is_there_before_the_app_and_reaches_other_tabs(app, visitor):
    page = visitor.open(app, "/settings", color_scheme="light")
    other = page.context.new_page()
    other.goto("/all")
    expect(other.locator("body")).to_have_css("background-color", LIGHT)

    field(page, "Dark").check()
    expect(page.locator("body")).to_have_css("background-color", DARK)
    expect(other.locator("body")).to_have_css("background-color", DARK)

    other.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    other.reload()
    expect(other.locator("#root")).to_be_empty()
    expect(other.locator("body")).to_have_css("background-color", DARK)

    field(page, "Light").check()
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", LIGHT)
    field(page, "System").check()
    expect(page.locator("body")).to_have_css("background-color", DARK)


def test_a_phone_finds_what_may_leave_this_machine(app, visitor):
    # Only listed: nothing is sent to a provider that no thread uses.
    app.write("settings.toml", '[providers.openai]\nbase_url = "https://models.example/v1"\n')
    page = visitor.open(app, "/settings", **PHONE)
    page.get_by_role("link", name="What may leave this machine").click()
    expect(region(page, "Leaves this machine")).to_contain_text("models.example")
    expect(region(page, "Up to the program")).to_contain_text("office")
    expect(region(page, "Stays on this machine")).to_contain_text(app.model.url)
    assert app.env["OPENAI_API_KEY"] not in page.content()
