import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.lists import lists, opens, press, says, titled
from tests.browser.visitor import button, field, region


def hits(page):
    return region(page, "Search results").get_by_role("link")


def test_search_shows_snippets_takes_filters_and_opens_at_the_hit(app, visitor):
    [thread_id] = titled(app, "Walnut orders", result="Don't pay the café for walnut-oil (yet).")
    page = visitor.open(app, "/models")
    press(page, "/")
    page.keyboard.type("waln")
    expect(hits(page)).to_have_count(2)
    button(page, "Filters").click()
    field(page, "Written by").select_option("agent")
    expect(hits(page).locator("mark")).to_have_text([re.compile("^waln")])
    field(page, "To").fill("2020-01-01")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    field(page, "To").fill("")

    search = page.get_by_role("searchbox")
    for typed in ["cafe", '"pay the café"', "don't", "(yet", "walnut-oil", '"pay the']:
        search.fill('"café the pay"')
        expect(page.get_by_text("Nothing found")).to_be_visible()
        search.fill(typed)
        expect(hits(page)).to_have_count(1)

    press(page, "Enter", "j")
    seq = app.client.entries(thread_id)[-1].seq
    expect(page).to_have_url(re.compile(rf"/search/{thread_id}\?.*seq={seq}$"))
    page.reload()
    expect(hits(page)).to_have_attribute("aria-current", "true")
    expect(region(page, "Thread").get_by_text("Don't pay")).to_be_in_viewport()


def test_nothing_is_searched_for_while_an_input_method_composes(app, visitor):
    titled(app, "Trip", result="来週は東京に行きます。")
    page = visitor.open(app, "/all")
    asked = []
    page.on("request", lambda sent: asked.extend(parse_qs(urlsplit(sent.url).query).get("q", [])))
    page.clock.install()
    ime = page.context.new_cdp_session(page)
    page.get_by_role("searchbox").focus()
    ime.send(
        "Input.imeSetComposition", {"text": "とうきょう", "selectionStart": 5, "selectionEnd": 5}
    )
    page.get_by_role("searchbox").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    page.clock.run_for(1000)
    expect(page).to_have_url("/all")

    ime.send("Input.insertText", {"text": "東京"})
    expect(hits(page)).to_contain_text("東京に")
    assert asked == ["東京*"]
    press(page, "Escape")
    expect(page).to_have_url("/all")

    press(page, "Control+k")
    palette = page.get_by_role("combobox", name="Find a command")
    for key in ("Enter", "Escape"):
        palette.dispatch_event("keydown", {"key": key, "isComposing": True})
    expect(palette).to_be_focused()


def test_the_palette_finds_threads_actions_and_places(app, visitor):
    titled(app, "Quince jam", "Banana")
    page = visitor.open(app, "/action")
    chosen = page.get_by_role("option", selected=True)

    def run(typed, choice):
        press(page, "Control+k")
        page.get_by_role("combobox", name="Find a command").fill(typed)
        expect(chosen).to_contain_text(choice)
        press(page, "Enter")
        expect(page.get_by_role("dialog", name="Commands")).to_have_count(0)

    run("quin", "Quince jam")
    opens(page, "Quince jam")
    field(page, "Message").focus()
    run("archive", "This thread")
    says(page, "Thread archived.")
    run("archived", "Go to")
    lists(page, "Quince jam")
    run("search", "Actions")
    expect(page.get_by_role("searchbox")).to_be_focused()
    run("shortcuts", "Keyboard shortcuts")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Snooze")
