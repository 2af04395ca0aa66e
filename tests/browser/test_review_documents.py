import re

import pytest
from playwright.sync_api import expect

from tests.browser.annotating import drag, write
from tests.browser.visitor import PHONE, button, field, region
from tests.harness.outsiders import agent_in, repository
from tests.harness.reviews import submit

PLAN = """---
owner: exports
---
# Stream the export 🚀

We read **every row** into memory &amp; then write the file.
See [the old design](https://example.com/old) for the reasons.

<!-- also drop the audit table --><script>window.ran = 1</script>

## Steps

1. Add a cursor to the ledger
2. Write the rows in pages of `5_000`,
   and flush the file after each page
   - [x] Measure the memory
3. Remove the old path

> The export must never hold
> a lock for long.

| Case | Rows |
|---|--:|
| Small | 100 |
| Large | 9000000 |

```python
for page in ledger.pages():
    write(page)
```

![chart](https://example.com/chart.png)

[unused]: https://example.com/hidden
"""


@pytest.fixture
def agent(app, tmp_path):
    with agent_in(app, repository(tmp_path / "ledger")) as made:
        yield made


def opened(app, visitor, sent, **options):
    page = visitor.open(app, f"/all/{sent['thread_id']}", **options)
    button(page, "Open review").click()
    expect(region(page, "Document").locator("[data-leaf]").first).to_be_visible()
    return page, region(page, "Document")


def told(page, agent, action):
    with page.expect_response(re.compile("/send$")):
        button(region(page, "Review"), action).click()
    return agent.take("test").replies[-1].text


def test_selected_text_reaches_the_agent_with_its_quote_and_lines(app, visitor, audit, agent):
    data = b"\xef\xbb\xbf" + PLAN.replace("\n", "\r\n").encode()
    sent = submit(agent, "document", "The plan", {"plan.md": data})
    page, document = opened(app, visitor, sent, bypass_csp=True)
    cards = document.get_by_role("article")
    for unseen in ("owner: exports", "drop the audit table", "/old", "/chart.png", "/hidden"):
        expect(document).to_contain_text(unseen)
    assert page.evaluate("window.ran") is None

    drag(document, "every row", "memory &")
    audit(page.get_by_role("toolbar"))
    button(page, "Comment").click()
    page.keyboard.type("How much")
    page.reload()
    expect(document.locator("mark")).to_have_text(["every row", " into memory ", "&"])
    expect(field(page, "Comment")).to_have_value("How much")
    page.keyboard.press("End")
    write(page, " is that?")

    drag(document, "old design")
    button(page, "Strike").click()
    expect(cards).to_have_count(2)
    drag(document, "hold", "a lock")
    button(page, "Replace").click()
    expect(field(page, "Replacement")).to_have_value("hold\n> a lock")
    write(page, "block writers", "Replacement")
    expect(document.get_by_role("insertion")).to_have_text("block writers")
    document.get_by_text("Remove the old path").click(click_count=3)
    page.keyboard.press("s")
    expect(cards).to_have_count(4)

    drag(document, "9000000", "write(page)")
    scrolled = document.evaluate("(it) => it.scrollTop")
    page.keyboard.press("c")
    write(page, "Too many")
    assert document.evaluate("(it) => it.scrollTop") == scrolled
    drag(document, "memory", "then")
    page.keyboard.press("c")
    write(page, "Overlaps")

    page.reload()
    expect(cards).to_have_count(6)
    mark, card = document.get_by_text("old design"), cards.filter(has_text="Line 7")
    card.get_by_text("Line 7").click()
    expect(mark).to_have_attribute("data-current", "true")
    document.locator("mark", has_text="every row").click()
    expect(cards.first).to_have_attribute("data-current", "true")
    text, beside = document.get_by_text("every row").bounding_box(), cards.first.bounding_box()
    assert beside["x"] > text["x"] + text["width"]
    assert abs(beside["y"] - text["y"]) < 20
    audit(cards.first)

    button(page, "Versions and download").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Download as sent").click()
    assert download.value.path().read_bytes() == data
    reply = told(page, agent, "Ask for changes")
    for said in (
        "1. Line 6:\n> **every row** into memory &amp;\nComment: How much is that?",
        "2. Line 6:\n> memory &amp; then\nComment: Overlaps",
        "3. Line 7:\n> old design\nStrike it.",
        "4. Line 17:\n> Remove the old path\nStrike it.",
        "5. Lines 19-20:\n> hold\n> > a lock\nReplace it with:\nblock writers",
        "6. Lines 25-30:\n> 9000000 |\n> \n> ```python\n> for page in ledger.pages():\n",
    ):
        assert said in reply


def test_a_new_version_shows_what_changed_and_keys_alone_comment(app, visitor, audit, agent):
    sent = submit(agent, "document", "The plan", {"plan.md": PLAN})
    page, document = opened(app, visitor, sent)
    for key in "jjjkc":
        page.keyboard.press(key)
    write(page, "A good name")
    for key in ["j", *["Shift+ArrowLeft"] * len(" for the reasons."), "c"]:
        page.keyboard.press(key)
    write(page, "Say why")
    reply = told(page, agent, "Ask for changes")
    assert "Line 4:\n> Stream the export 🚀\nComment: A good name" in reply
    assert "> See [the old design](https://example.com/old)\nComment: Say why" in reply

    revised = PLAN.replace("# Stream", "Read this first.\n\n# Stream").replace("memory &", "RAM &")
    revised = revised.replace("3. Remove the old path\n", "")
    submit(agent, "document", "The plan", {"plan.md": revised}, thread_id=sent["thread_id"])
    button(page, "Show the latest").click()
    expect(region(page, "Review")).to_contain_text("3 changes since version 1")
    added = document.locator("[data-marks~=added]")
    expect(added).to_have_text(["Read this first.", "RAM"])
    expect(document.get_by_role("article").first).to_contain_text(re.compile("Line 6.*good name"))
    outdated = region(page, "Outdated comments")
    expect(outdated).to_contain_text(re.compile(r"Outdated.*into memory &amp;.*Say why", re.S))
    audit(added.first)

    page.get_by_role("radio", name="Changes").check()
    expect(document.get_by_role("deletion")).to_have_text(["memory", "3. Remove the old path"])
    drag(document, "**every", "RAM")
    page.keyboard.press("c")
    write(page, "Better")
    audit(added.first)
    assert "Line 8:\n> **every row** into RAM\nComment: Better" in told(page, agent, "Approve")

    same = "\ufeff" + revised.replace("\n", "\r\n")
    submit(agent, "document", "The plan", {"plan.md": same}, thread_id=sent["thread_id"])
    button(page, "Show the latest").click()
    expect(region(page, "Review")).to_contain_text("No changes since version 2")


def test_an_attachment_takes_comments_on_a_phone_and_again_when_resent(app, visitor, audit, agent):
    notes = agent.folder / "notes.md"
    notes.write_text(PLAN)
    thread_id = agent.send("Notes", attachments=["notes.md"]).thread_id
    page = visitor.open(app, f"/all/{thread_id}", **PHONE)
    chips, document = page.get_by_role("button", name="Open notes.md"), region(page, "Document")
    chips.tap()
    step = document.get_by_text("Add a cursor to the ledger")
    # A long press, which Playwright does not have, leaves such a selection.
    step.select_text()
    audit(page.get_by_role("toolbar"))
    button(page, "Comment").tap()
    write(page, "Which cursor?")
    card = document.get_by_role("article")
    following = document.get_by_text("Write the rows")
    assert step.bounding_box()["y"] < card.bounding_box()["y"] < following.bounding_box()["y"]
    assert document.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    audit(card)
    assert "Line 13:\n> Add a cursor to the ledger\nComment: Which" in told(page, agent, "Send")

    notes.write_text(PLAN.replace("## Steps", "## Steps\n\nIn this order."))
    agent.send("Notes", attachments=["notes.md"], thread_id=thread_id)
    button(page, "Close review").tap()
    expect(chips).to_have_count(2)
    chips.last.tap()
    expect(region(page, "Review")).to_contain_text("1 change since version 1")
    expect(card).to_contain_text(re.compile("Line 15.*Sent.*Which cursor"))


def test_a_long_or_tangled_document_opens_as_source_and_takes_the_same_comments(
    app, visitor, agent
):
    text = "".join(f"🙂 Line **{number}** of a very long plan.\n\n" for number in range(1, 4001))
    page, document = opened(
        app, visitor, submit(agent, "document", "Long", {"long.md": text[:150_000]})
    )
    expect(document).to_contain_text("slow to render")
    drag(document, "**3000**")
    scrolled = document.evaluate("(it) => it.scrollTop")
    page.keyboard.press("s")
    expect(document.locator("mark")).to_have_text("**3000**")
    assert document.evaluate("(it) => it.scrollTop") == scrolled
    assert "Line 5999:\n> **3000**\nStrike it." in told(page, agent, "Ask for changes")

    tangled = submit(agent, "document", "Tangled", {"tangled.md": "*a " * 15_000 + "a* " * 15_000})
    page, document = opened(app, visitor, tangled)
    expect(document).to_contain_text("too intricate to render")
