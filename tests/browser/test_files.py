import json

from playwright.sync_api import expect

from laterbox.schema import limits
from tests.browser.prototypes import inside
from tests.browser.visitor import button, field, region
from tests.harness import documents
from tests.harness.model import Says, call

HAND_OVER = """(target, [how, name, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([text], name));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    target.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, init));
}"""


def made(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def pick(page, within, *files):
    with page.expect_file_chooser() as chooser:
        button(within, "Attach files").click()
    chooser.value.set_files(files)


def chip(within, name):
    return within.get_by_role("button", name=f"Preview {name},")


def preview(page, name):
    chip(page, name).click()
    return page.get_by_role("dialog", name=name)


def open_finished(app, visitor, *turns, **options):
    thread_id, prompt = app.run(*turns)
    app.reaches(thread_id, "done")
    return visitor.open(app, f"/all/{thread_id}", **options), prompt


def test_picked_dropped_and_pasted_files_survive_a_reload_and_reach_the_model(app, visitor):
    page, prompt = open_finished(app, visitor, "Send them.", "Read them.")
    message = field(page, "Message")
    message.fill("Here they are")
    pick(page, page, made("picked.txt", b"By picker"), made("spare.txt", b"Not wanted"))
    region(page, "Thread").evaluate(HAND_OVER, ["drop", "dropped.txt", "By drop"])
    message.evaluate(HAND_OVER, ["paste", "a&b #1.txt", "By paste"])
    expect(chip(page, "a&b #1.txt")).to_be_visible()
    button(page, "Remove spare.txt").click()

    page.reload()
    names = ["picked.txt", "dropped.txt", "a&b #1.txt"]
    expect(field(page, "Files to send").get_by_role("listitem")).to_contain_text(names)
    button(page, "Send").click()
    expect(region(page, "Thread")).to_contain_text("Read them.")
    expect(field(page, "Attached files").get_by_role("listitem")).to_contain_text(names)
    expect(field(page, "Files to send")).to_have_count(0)
    told = json.dumps(app.model.requests(prompt)[-1]["messages"])
    assert all(text in told for text in ("By picker", "By drop", "By paste"))
    assert "Not wanted" not in told


def test_a_new_task_takes_the_drop_and_waits_for_its_uploads(app, visitor):
    page, _ = open_finished(app, visitor, "Another thread.")
    held = []
    page.route("**/api/files?name=slow*", lambda route: held.append(route))
    button(page, "New task").click()
    task = page.get_by_role("dialog", name="New task")
    field(task, "Task").fill("Read this")
    task.evaluate(HAND_OVER, ["drop", "notes.txt", "Some notes"])
    pick(page, task, made("slow.txt", b"Never arrives"))
    expect(chip(task, "notes.txt")).to_be_visible()
    expect(task.get_by_role("progressbar", name="Uploading slow.txt")).to_be_visible()
    expect(button(task, "Start")).to_be_disabled()

    button(task, "Remove slow.txt").click()
    button(task, "Start").click()
    expect(field(page, "Attached files").get_by_role("listitem")).to_have_text(["notes.txt 10 B"])


def test_a_file_too_large_or_unreadable_is_refused_by_name_and_the_draft_is_kept(
    app, visitor, tmp_path
):
    visitor.expects("status of 422")
    huge, broken, good = (tmp_path / name for name in ("huge.txt", "broken.pdf", "good.txt"))
    with huge.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    broken.write_bytes(b"%PDF-1.7\n\x00\x01 and no more")
    good.write_text("Fine")
    page = visitor.open(app)
    button(page, "New task").click()
    field(page, "Task").fill("Keep these words")
    pick(page, page.get_by_role("dialog"), huge, broken, good)

    expect(chip(page, "good.txt")).to_be_visible()
    expect(page.get_by_role("alert").locator("p")).to_contain_text(["huge.txt", "broken.pdf"])
    expect(page.get_by_role("alert")).to_contain_text("larger than 50 MB")
    expect(field(page, "Files to send").get_by_role("listitem")).to_have_count(1)
    expect(field(page, "Task")).to_have_value("Keep these words")


def test_images_and_the_text_of_documents_are_previewed(app, visitor):
    page, _ = open_finished(app, visitor, "Show me.")
    files = {
        "red.png": documents.image(),
        "bill.pdf": documents.pdf("Pay by Friday"),
        "terms.docx": documents.word(),
        "debts.xlsx": documents.excel(),
    }
    pick(page, page, *(made(name, content) for name, content in files.items()))
    image = preview(page, "red.png").get_by_role("img", name="red.png")
    expect(image).to_have_js_property("naturalWidth", 40)
    page.keyboard.press("Escape")
    expect(preview(page, "bill.pdf")).to_contain_text("Pay by Friday")
    page.keyboard.press("Escape")
    expect(preview(page, "terms.docx")).to_contain_text("Signed in Zürich.")
    page.keyboard.press("Escape")
    sheets = preview(page, "debts.xlsx").get_by_role("table")
    expect(sheets).to_contain_text(["Acme, Inc.", "None yet"])


def test_files_that_the_agent_makes_stand_outside_the_fold_to_preview_and_download(app, visitor):
    script = "<script>window.ran = 1</script>"
    files = {
        "late.csv": 'Name,Owes\n"Lee, Ann",40\n',
        "report.md": "# Late payers\n\nOnly **Ann**.",
        "page.html": f"<h1>Hello</h1>{script}",
        "chart.svg": f'<svg xmlns="http://www.w3.org/2000/svg">{script}</svg>',
    }
    writes = [call("write_file", path=name, content=text) for name, text in files.items()]
    page, _ = open_finished(app, visitor, Says(*writes), "Written.", bypass_csp=True)
    expect(page.get_by_role("button", name="4 actions")).to_have_attribute("aria-expanded", "false")

    expect(preview(page, "late.csv").get_by_role("cell")).to_have_text(["Lee, Ann", "40"])
    page.keyboard.press("Escape")
    expect(chip(page, "late.csv")).to_be_focused()
    page.get_by_role("button", name="Open report.md,").click()
    expect(region(page, "Document").get_by_role("heading", name="Late payers")).to_be_visible()
    button(page, "Close review").click()
    page.get_by_role("button", name="Open page.html,").click()
    expect(inside(page).get_by_role("heading")).to_have_text("Hello")
    button(page, "Close review").click()
    page.get_by_role("button", name="Open chart.svg,").click()
    expect(page.get_by_role("img", name="chart.svg")).to_be_visible()
    expect(region(page, "Review").locator("iframe, script")).to_have_count(0)
    button(page, "Close review").click()
    assert page.evaluate("window.ran") is None

    with page.expect_download() as download:
        button(page, "Download late.csv").click()
    assert download.value.suggested_filename == "late.csv"
    assert download.value.path().read_text() == files["late.csv"]
