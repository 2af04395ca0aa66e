"""One day's reviews, between a real browser, a real MCP client and a real git repository."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from laterbox.demo import day
from tests.browser.annotating import drag, write
from tests.browser.prototypes import inside, middle
from tests.browser.visitor import PHONE, button, field, queue_link, region, rows
from tests.harness.model import call
from tests.harness.outsiders import git, over_stdio, repository


@pytest.fixture
def folder(tmp_path):
    made = repository(tmp_path / "ledger")
    shutil.copytree(day.FILES / "before", made, dirs_exist_ok=True)
    git(made, "add", ".")
    git(made, "commit", "-m", "Export the ledger")
    return made


def plain(*models):
    return [each.model_dump(mode="json") for each in models]


def counts(page):
    return field(page, "Goes with this Send").get_by_role("listitem").filter(visible=True)


def section(page, name):
    return page.get_by_role("navigation", name="Sections").get_by_role("button", name=name)


def test_a_plan_a_decision_a_prototype_and_a_change_in_one_day(app, visitor, audit, folder):
    with over_stdio(app, folder, "--agent", "pi") as tools:

        def reply_to(sent):
            [reply] = tools("wait_for_reply", thread_id=sent["thread_id"])["replies"]
            return reply["text"]

        def go_to(sent, page):
            page.goto(f"/action/{sent['thread_id']}")

        text = (day.FILES / "plan.md").read_text()
        plan = tools("submit_plan", title=day.PLAN, plan=text, questions=plain(*day.PLAN_QUESTIONS))
        page = visitor.open(app, "/action")
        rows(page).filter(has_text="22 lines, about 2 min").click()
        audit(button(page, "Open review"))
        expect(button(page, "Approve")).to_have_count(0)
        button(page, "Open review").click()
        expect(region(page, "Document")).to_contain_text("Drop the")
        drag(region(page, "Document"), "Drop the", "table")
        button(page, "Comment").click()
        write(page, "Keep it for one release.")
        page.get_by_role("radio", name="Yes, with gzip").check()
        page.get_by_role("radio", name="Everyone").check()
        page.reload()
        expect(counts(page)).to_have_text(["2 picks", "1 annotation"])
        assert (
            tools("wait_for_reply", thread_id=plan["thread_id"], timeout_seconds=0)["replies"] == []
        )
        button(page, "Send").click()
        told = reply_to(plan)
        assert "Changes are asked for" in told
        assert (
            "Line 11:\n> Drop the `export_cache` table\nComment: Keep it for one release." in told
        )
        assert re.findall("Picked: (.*)", told) == ["Yes, with gzip", "Everyone"]

        text = (day.FILES / "plan-revised.md").read_text()
        tools("submit_plan", title=day.PLAN, plan=text, thread_id=plan["thread_id"])
        go_to(plan, page)
        expect(page.get_by_role("button", name="version 1")).to_contain_text("Changes asked for")
        button(page, "Open review").click()
        expect(region(page, "Document").get_by_role("article")).to_contain_text("Outdated")
        button(page, "Approve").click()
        assert "Approved" in reply_to(plan)

        stop = tools("send_message", subject=day.STOP, body="", questions=plain(day.STOP_QUESTION))
        go_to(stop, page)
        expect(page.get_by_text("Stopped on you").first).to_be_visible()
        page.get_by_role("radio", name="No, remove it").check()
        field(page, "Record as a decision for ledger").check()
        field(page, "Wording of the decision").fill("Replaced code is removed, not flagged.")
        button(page, "Send answer").click()
        assert "Picked: No, remove it" in reply_to(stop)
        [decision] = tools("list_decisions")["decisions"]
        assert decision["text"] == "Replaced code is removed, not flagged."

        site = shutil.copytree(
            day.FILES,
            folder / "site",
            ignore=lambda _, names: [n for n in names if not n.startswith("export.")],
        )
        prototype = tools(
            "submit_prototype", title=day.PROTOTYPE, path="site/export.html", files=["site"]
        )
        shutil.rmtree(site)
        go_to(prototype, page)
        button(page, "Open review").click()
        expect(inside(page).locator("#status")).to_be_visible()
        page.mouse.click(*middle(page, "#start"))
        expect(inside(page).locator("#status")).to_have_text("Done: 18,400 rows.")
        button(page, "Pin").click()
        page.mouse.click(*middle(page, "#start"))
        write(page, "Say how large it will be.")
        x, y = middle(page, "main")
        page.mouse.click(x - 350, y)
        write(page, "List earlier exports here.")
        expect(counts(page)).to_have_text(["2 pins"])
        button(page, "Ask for changes").click()
        told = reply_to(prototype)
        assert "> Selector: #start\n> Text: Export as CSV\nComment: Say how large" in told
        assert re.search(r"2\. A pin on empty space of export.html, at x=\d+, y=\d+", told)

        shutil.copytree(day.FILES / "after", folder, dirs_exist_ok=True)
        given = {"title": day.CHANGE, "summary": "It streams.", "sections": plain(*day.SECTIONS)}
        change = tools("submit_review", **given)
        go_to(change, page)
        button(page, "Open review").click()
        section(page, "4 Tests").click()
        page.keyboard.press("v")
        section(page, "2 Writer · look hardest here").click()
        button(page, "Comment on new line 19").click()
        write(page, "Does this hang if the client leaves?")
        page.keyboard.press("v")
        expect(section(page, "reviewed")).to_have_count(2)
        page.context.close()

        phone = visitor.open(app, f"/action/{change['thread_id']}", **PHONE)
        expect(region(phone, day.CHANGE)).to_contain_text("2 of 4 files reviewed")
        button(phone, "Open review").tap()
        for name in ("1 Row cursor", "3 Endpoint"):
            expect(section(phone, name)).to_have_attribute("aria-current", "step")
            button(phone, "Mark reviewed").last.tap()
        expect(section(phone, "reviewed")).to_have_count(4)
        expect(counts(phone)).to_have_text(["1 comment"])
        button(phone, "Ask for changes").tap()
        assert "export/writer.js, line 19:\n> +    if (!hasRoom)" in reply_to(change)

        shutil.copytree(day.FILES / "revised", folder, dirs_exist_ok=True)
        tools("submit_review", thread_id=change["thread_id"], **given)
        go_to(change, phone)
        expect(region(phone, day.CHANGE)).to_contain_text("3 of 4 files reviewed")
        button(phone, "Open review").tap()
        expect(section(phone, "2 Writer")).to_have_attribute("aria-current", "step")
        button(phone, "Approve").tap()
        assert "Approved" in reply_to(change)
        assert app.client.counts().action == 0


def test_a_task_is_started_as_plan_first_and_a_project_refuses_large_reviews(app, visitor, audit):
    send = call("office__send", to="a@example.com")
    plan = call("submit_plan", title="Chase Acme", plan="Mail Acme once.")
    prompt = app.model.script(send, plan, send)
    page = visitor.open(app, "/action")
    page.keyboard.press("c")
    field(page, "Task").fill(prompt)
    field(page, "Plan first").check()
    button(page, "Start").click()
    expect(page.get_by_text("Held for the plan")).to_be_visible()
    thread = page.url
    button(page, "Open review").click()
    audit(region(page, "Document").get_by_text("Mail Acme once."))
    field(page, "Message").fill("Be polite.")
    with page.expect_response(re.compile("/send$")):
        button(page, "Approve").click()
    page.goto(thread)
    expect(region(page, "Send mail")).to_be_visible()
    expect(page.get_by_text("Plan approved")).to_be_visible()
    assert "Approved. Go ahead, heeding any comments.\n\nBe polite." in app.model.results(prompt)[1]

    project = app.client.create_project("Strict")
    queue_link(page, "Strict").click()
    button(page, "Project actions").click()
    page.get_by_role("menuitem", name="Refuse large reviews").click()
    expect(page.get_by_text("sent back to be split")).to_be_visible()
    assert [each.id for each in app.client.projects().items if each.refuses_large_reviews] == [
        project.id
    ]
