from threading import Event

from playwright.sync_api import expect

from tests.browser.lists import change, lists, titled
from tests.browser.visitor import region, rows
from tests.harness.model import Says

# Going offline in Chromium leaves open streams alone, so the page's own is cut by hand.
CUTTABLE = """
const send = window.fetch;
window.cable = new AbortController();
window.fetch = (url, init) => url !== "/api/events" ? send(url, init)
    : send(url, { ...init, signal: AbortSignal.any([init.signal, window.cable.signal]) });
"""


def test_ten_visible_tabs_share_one_stream_and_outlive_the_tab_that_holds_it(app, visitor):
    go_on = Event()
    thread_id, _ = app.run(Says("First half.Other half.", hold=go_on))
    first = visitor.open(app, f"/all/{thread_id}")
    expect(region(first, "Thread").get_by_text("First half.", exact=True)).to_be_visible()
    others = [first.context.new_page() for _ in range(9)]
    streams = []
    for tab in others:
        tab.on("request", lambda sent: sent.url.endswith("/api/events") and streams.append(sent))
        tab.goto(f"/all/{thread_id}")
    for tab in others:
        assert tab.evaluate("document.visibilityState") == "visible"
        expect(region(tab, "Thread").get_by_text("First half.", exact=True)).to_be_visible()
    assert streams == []

    first.close()
    go_on.set()
    app.reaches(thread_id, "done")
    change(app, thread_id, title="Seen by all")
    for tab in others:
        lists(tab, "Seen by all")
        expect(region(tab, "Thread").get_by_text("First half.")).to_have_text(
            ["First half.Other half."]
        )
    assert len(streams) == 1


def test_a_second_client_that_is_cut_off_catches_up_with_nothing_lost_or_doubled(app, visitor):
    _, banana = titled(app, "Apple", "Banana")
    go_on = Event()
    thread_id, _ = app.run(Says("First half.Other half.", hold=go_on), "Second answer.")
    steady = visitor.open(app, f"/all/{thread_id}")
    cut = visitor.open(app, f"/all/{thread_id}")
    cut.add_init_script(CUTTABLE)
    cut.reload()
    expect(region(cut, "Thread").get_by_text("First half.", exact=True)).to_be_visible()
    cut.evaluate("cable.abort()")
    expect(cut.get_by_text("Reconnecting…")).to_be_visible()

    go_on.set()
    app.reaches(thread_id, "done")
    app.http.post(f"/api/threads/{thread_id}/messages", json={"text": "Go on"}).raise_for_status()
    expect(region(steady, "Thread")).to_contain_text("Second answer.")
    change(app, thread_id, title="Cherry")
    change(app, banana, archived=True)
    lists(steady, "Cherry", "Apple")
    expect(rows(cut)).to_have_count(3)

    cut.evaluate("cable = new AbortController()")
    for page in (cut, steady):
        lists(page, "Cherry", "Apple")
        for text in ("Second answer.", "Go on", "First half."):
            expect(region(page, "Thread").get_by_text(text)).to_have_count(1)
    expect(cut.get_by_text("Reconnecting…")).to_be_hidden()
