"""Opening a prototype, and finding one's way around it."""

from playwright.sync_api import expect

from tests.browser import annotating
from tests.browser.visitor import region
from tests.harness.reviews import submit


def address(agent, files, **more):
    sent = submit(agent, "prototype", "Shop", files, **more)
    return sent["thread_id"], f"/all/{sent['thread_id']}?review={sent['review_id']}"


def inside(page):
    return page.frame_locator("iframe[title=Prototype]")


def middle(page, selector):
    """Where an element of the prototype is on the screen."""
    frame = page.locator("iframe").bounding_box()
    x, y = (
        inside(page)
        .locator(selector)
        .evaluate("""(element) => {
            const { x, y, width, height } = element.getBoundingClientRect();
            return [(x + width / 2) / innerWidth, (y + height / 2) / innerWidth];
        }""")
    )
    return frame["x"] + x * frame["width"], frame["y"] + y * frame["width"]


def write(page, text):
    annotating.write(page, text)
    expect(region(page, "Pins").get_by_role("article").last).to_contain_text(text)


def until(page, condition):
    for _ in range(600):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never came true.")
