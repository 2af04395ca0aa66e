"""What the tests of lists, filing and search share."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import rows


def titled(app, *titles, result="The result."):
    """Finished, read threads with these titles, listed in this order. Returns their ids."""
    first, _ = app.run(result)
    app.reaches(first, "done")
    ids = [first, *(app.client.fork(first).id for _ in titles[1:])][::-1]
    for thread_id, title in zip(ids, titles, strict=True):
        change(app, thread_id, title=title, unread=False)
    return ids


def change(app, thread_id, **fields):
    app.http.patch(f"/api/threads/{thread_id}", json=fields).raise_for_status()


def lists(page, *titles):
    """The list holds exactly these rows."""
    expect(rows(page)).to_have_text([re.compile(f"^{re.escape(title)}") for title in titles])


def opens(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def says(page, text):
    expect(page.get_by_role("status").filter(has_text=text)).to_be_visible()


def tick(page, title):
    return page.get_by_role("checkbox", name=f"Select “{title}”")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
