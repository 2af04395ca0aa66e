"""Commenting as a person does."""

from playwright.sync_api import expect

from tests.browser.visitor import field

_EDGES = """(within, [first, last]) => {
    const nodes = [...within.querySelectorAll("[data-start]")].map((each) => each.firstChild);
    const text = nodes.map(({ data }) => data).join("");
    const from = text.indexOf(first);
    const boxes = [from, text.indexOf(last, from) + last.length - 1].map((at, end) => {
        const node = nodes.find(({ length }) => (at -= length) < 0);
        if (!end) node.parentElement.scrollIntoView({ block: "center" });
        const range = new Range();
        range.setStart(node, at + node.length);
        range.setEnd(node, at + node.length + 1);
        return range.getBoundingClientRect();
    });
    return boxes.map((box, end) => [end ? box.right - 1 : box.left + 1, box.y + box.height / 2]);
}"""


def drag(document, first, last=None):
    """With the mouse, from the start of some words to the end of others."""
    start, end = document.evaluate(_EDGES, [first, last or first])
    mouse = document.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=4)
    mouse.up()


def write(page, text, label="Comment"):
    expect(field(page, label)).to_be_focused()
    page.keyboard.type(text)
    page.keyboard.press("Control+Enter")
    expect(field(page, label)).to_have_count(0)
