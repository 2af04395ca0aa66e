"""Reading a change on the page, taken from a real git repository."""

import pytest
from playwright.sync_api import expect

from laterbox.schema.submissions import NewSection
from tests.browser.visitor import PHONE, button, field, region
from tests.harness.outsiders import agent_in, git, repository
from tests.harness.reviews import commit, write

SETTINGS = "".join(f"LIMIT_{n} = {n}\n" for n in range(1, 41))
WRITER = '''def export(ledger, out):
    """Write every row,
    for any ledger."""
    writer = csv.writer(out, quoting=MINIMAL)
    rows = list(ledger.rows())
    writer.writerows(rows)
    return out
'''
PAGED = WRITER.replace("MINIMAL", "ALL").replace(
    "    rows = list(ledger.rows())\n    writer.writerows(rows)\n",
    "    for page in ledger.pages(size=5_000):\n        writer.writerows(page)\n",
)
SECTIONS = [
    NewSection(title="Limits", summary="One limit **rises**.", files=["settings.py"]),
    NewSection(title="Writer", files=["writer.py"], hardest=True),
    NewSection(title="Tests", files=["test_a.py", "test_b.py"]),
]


@pytest.fixture
def agent(app, tmp_path):
    with agent_in(app, repository(tmp_path / "ledger")) as made:
        yield made


@pytest.fixture
def sent(agent):
    commit(agent.folder, {"settings.py": SETTINGS, "writer.py": WRITER})
    changed = {"settings.py": SETTINGS.replace("= 10\n", "= 1000\n"), "writer.py": PAGED}
    write(agent.folder, changed | {"test_a.py": "a = 1\n", "test_b.py": "b = 2\n", "extra": "x\n"})
    return agent.submit_review("Stream the export", "It no longer loads every row.", SECTIONS)


def opened(visitor, app, sent, **options):
    page = visitor.open(app, f"/all/{sent.thread_id}", **options)
    button(page, "Open review").click()
    expect(region(page, "Diff")).to_be_visible()
    return page


def pill(page, name):
    return page.get_by_role("navigation", name="Sections").get_by_role("button", name=name)


def line(page, text):
    return page.locator("[data-line]", has_text=text)


def number(page, side, at):
    return button(page, f"Comment on {side} line {at}")


def header(page, path):
    return page.locator(f'[data-file="{path}"]')


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def save(page, text, name="Comment"):
    field(page, name).fill(text)
    page.keyboard.press("Control+Enter")
    expect(field(page, name)).to_have_count(0)


def test_sections_are_read_in_any_order_on_two_devices_and_again_only_where_revised(
    app, visitor, agent, sent, audit
):
    page = opened(visitor, app, sent)
    diff = region(page, "Diff")
    expect(diff).to_contain_text("Checked against the real diff: 4 of 5 files placed")
    expect(diff).to_contain_text("It no longer loads every row.")
    expect(diff.locator("strong")).to_have_text("rises")
    expect(line(page, "LIMIT_6 ")).to_have_count(0)
    button(page, "Show 6 unchanged lines").click()
    audit(line(page, "LIMIT_6 "))

    pill(page, "2 Writer · look hardest here").click()
    expect(line(page, "for any ledger").locator(".hljs-string")).to_be_visible()
    expect(line(page, "quoting=").locator("[data-changed]")).to_have_text(["MINIMAL", "ALL"])
    press(page, "s")
    expect(line(page, "return out")).to_have_count(2)
    audit(line(page, "quoting=ALL"))
    press(page, "{vv")
    expect(pill(page, "3 Tests")).to_have_attribute("aria-current", "step")

    phone = opened(visitor, app, sent, **PHONE)
    expect(pill(phone, "3 Tests")).to_have_attribute("aria-current", "step")
    field(phone, "Reviewed: test_a.py").tap()
    expect(line(page, "a = 1")).to_have_count(0)
    press(page, "]]x")
    expect(pill(phone, "3 Tests · reviewed")).to_be_visible()
    pill(phone, "4 Not mentioned").tap()
    audit(phone.get_by_text("Not mentioned by the agent"))

    raised = SETTINGS.replace("= 10\n", "= 1000\n").replace("= 30\n", "= 3000\n")
    write(agent.folder, {"settings.py": raised})
    (agent.folder / "extra").unlink()
    agent.submit_review("Stream the export", "", SECTIONS, thread_id=sent.thread_id)
    button(page, "Show the latest").click()
    expect(pill(page, "1 Limits · revised")).to_have_attribute("aria-current", "step")
    expect(diff).to_contain_text("No longer changed in this version: extra")
    expect(header(page, "settings.py")).to_contain_text("Changed since you reviewed it")
    expect(diff.locator("[data-seen] code")).to_have_text(["LIMIT_10 = 10", "LIMIT_10 = 1000"])
    press(page, "n")
    audit(diff.locator("[data-selected]", has_text="LIMIT_30 = 3000"))
    press(page, "v")
    expect(diff).to_contain_text("Every section is reviewed.")
    pill(page, "2 Writer").click()
    expect(field(page, "Reviewed: writer.py")).to_be_checked()
    expect(diff.locator("[data-line]")).to_have_count(0)
    page.reload()
    expect(button(page, "Unified view")).to_be_visible()


def test_comments_by_mouse_keyboard_and_touch_reach_the_agent(app, visitor, agent, sent, audit):
    page = opened(visitor, app, sent)
    button(page, "Show 6 unchanged lines").click()
    number(page, "new", 1).click()
    field(page, "Comment").fill("Are these")
    number(page, "new", 2).click(modifiers=["Shift"])
    page.reload()
    expect(field(page, "Comment")).to_have_value("Are these")
    save(page, "Are these used?")
    expect(line(page, "LIMIT_1 =")).to_be_visible()

    press(page, "}")
    number(page, "old", 5).hover()
    page.mouse.down()
    number(page, "new", 5).hover()
    page.mouse.up()
    audit(field(page, "Comment"))
    save(page, "Can a row move between pages?")
    press(page, "jC")
    expect(field(page, "Replacement")).to_have_value("        writer.writerows(page)")
    save(page, "        writer.writerows(sorted(page))", "Replacement")
    press(page, "pJc")
    save(page, "Why did these go?")
    button(page, "Comment on writer.py").click()
    save(page, "Add a test.")

    phone = opened(visitor, app, sent, **PHONE)
    number(phone, "new", 11).tap()
    number(phone, "new", 12).tap()
    audit(phone.get_by_role("toolbar"))
    button(phone, "Comment").tap()
    field(phone, "Comment").fill("Raise these too.")
    button(phone, "Save draft").tap()
    expect(region(phone, "Diff").get_by_role("article")).to_have_count(2)
    button(phone, "Ask for changes").tap()
    [reply] = agent.take("t").replies
    for said in (
        "settings.py, lines 1-2:\n>  LIMIT_1 = 1\n>  LIMIT_2 = 2\nComment: Are these used?",
        "settings.py, lines 11-12:",
        "writer.py, the whole file:\nComment: Add a test.",
        "writer.py, lines 4-5 of the old file:",
        "writer.py, from old line 5 to new line 5:\n> -    rows = list(ledger.rows())",
        "writerows(page)\nReplace it with:\n        writer.writerows(sorted(page))",
    ):
        assert said in reply.text

    write(agent.folder, {"writer.py": PAGED.replace("(page)", "(sorted(page))")})
    agent.submit_review("Stream the export", "", SECTIONS, thread_id=sent.thread_id)
    button(page, "Show the latest").click()
    pill(page, "2 Writer").click()
    outdated = region(page, "Diff").get_by_role("article").filter(has_text="Outdated")
    expect(outdated.locator("blockquote")).to_have_text("+ writer.writerows(page)")


def test_every_kind_of_changed_file_says_what_happened_to_it(app, visitor, agent, audit):
    folder = agent.folder
    old = {"old name.py": SETTINGS, "gone": "bye\n", "run.sh": "ls\n", "logo.bin": b"\0a"}
    commit(folder, old | {"dos": "one\r\ntwo\r\n", "ends": "same\n", "last": "end\n"})
    git(folder, "mv", "old name.py", "größe neu.py")
    (folder / "gone").unlink()
    (folder / "run.sh").chmod(0o755)
    (folder / "link").symlink_to("run.sh")
    repository(folder / "inner")
    new = {"dos": "one\r\n2\r\n", "ends": "same\r\n", "last": "end", "logo.bin": b"\0b"}
    sly = {"sly.py": "admin = '\u202eon'\n", "long": "x" * 1500 + "tail\n"}
    write(folder, new | sly | {"empty": "", "uv.lock": "locked\n"})
    sent = agent.submit_review("Odds", "", [NewSection(title="Rename", files=["größe neu.py"])])
    page = opened(visitor, app, sent, viewport={"width": 1400, "height": 1800})
    expect(header(page, "größe neu.py")).to_contain_text("old name.py → größe neu.pyRenamed")
    press(page, "}")
    for path, said in {
        "dos": "CRLF",
        "gone": "Deleted",
        "inner": "Submodule",
        "link": "Symbolic link",
        "logo.bin": "Binary",
        "run.sh": "Plain file → executable (100644 → 100755)",
        "uv.lock": "Generated",
    }.items():
        expect(header(page, path)).to_contain_text(said)
    expect(page.get_by_text("The file is empty.")).to_be_visible()
    texts = page.locator("[data-line] code")
    expect(texts.filter(has_text="LF")).to_have_text(["sameLF", "sameCRLF"])
    expect(texts.filter(has_text="No newline")).to_have_text("endNo newline at the end")
    expect(line(page, "admin").locator("mark")).to_have_text("U+202E")
    button(page, "Show 504 more characters").click()
    expect(line(page, "xtail")).to_be_visible()
    expect(line(page, "locked")).to_have_count(0)
    header(page, "uv.lock").get_by_role("button", expanded=False).click()
    audit(line(page, "locked"))


def test_a_long_patch_in_fifty_sections_draws_only_what_is_in_sight(app, visitor, agent, audit):
    rest = {f"f{n}.txt": "x\n" for n in range(49)}
    write(agent.folder, {"big.py": "".join(f"n{n} = {n}\n" for n in range(1, 5001))} | rest)
    git(agent.folder, "add", "-A")
    sections = [NewSection(title=f"All about {path}", files=[path]) for path in ["big.py", *rest]]
    sent = agent.submit_review("Big", "", sections, patch=git(agent.folder, "diff", "--cached"))
    page = opened(visitor, app, sent)
    diff = region(page, "Diff")
    expect(diff).to_contain_text("The agent supplied this patch")
    expect(diff).to_contain_text(sent.warnings[0])
    for _ in range(81):
        page.keyboard.down("j")
    page.keyboard.up("j")
    expect(diff.locator("[data-selected] code")).to_have_text("n80 = 80")
    expect(diff.locator("[data-selected]")).to_be_in_viewport()
    diff.evaluate("(diff) => diff.scrollTo(0, diff.scrollHeight)")
    expect(line(page, "n5000 ")).to_be_in_viewport()
    expect(header(page, "big.py")).to_be_in_viewport()
    assert diff.locator("[data-line]").count() < 100
    pill(page, "50 All about f48.txt").click()
    audit(header(page, "f48.txt"))
