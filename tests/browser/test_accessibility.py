"""axe-core finds nothing serious on any page or dialog: light and dark, wide and on a phone."""

import json
import threading

import pytest
from playwright.sync_api import expect

from laterbox.schema.automations import NewAutomation
from tests.browser.visitor import PHONE, WIDE, button, field, queue_link, region, rows
from tests.harness.model import Refuses, Says, call
from tests.harness.outsiders import agent_in, repository
from tests.harness.plugins import make, skill
from tests.harness.steps import asked, edit, shell

pytestmark = [
    pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"]),
]

REPORT = """## Overdue

| Customer | Owes |
|---|--:|
| Ann | 40 |

See [the terms](https://example.com/terms) and `INV-7`.

```python
# A line that is far too long for a phone, so that its block has to scroll or to wrap somewhere.
def total(invoices: list[int]) -> str:
    return f"{sum(invoices) + 1} euros" if invoices else None
```

- [x] Looked up
- [ ] Reminded
"""


def audit_and_close(shown, audit):
    audit(shown)
    shown.page.keyboard.press("Escape")
    expect(shown).to_be_hidden()


def test_signing_in_first_run_and_settings(app, visitor, audit, size):
    stranger = visitor.new_browser(app, **size).new_page()
    stranger.goto("/")
    audit(stranger.get_by_role("heading", name="Sign in to Laterbox"))

    page = visitor.open(app, "/settings", **size)
    field(page, "Standing instructions").fill("Be brief.")
    audit(button(page, "Discard changes"))
    page.get_by_role("link", name="What may leave this machine").click()
    audit(region(page, "Stays on this machine"))
    page.goto("/welcome")
    field(page, "Anthropic").check()
    audit(field(page, "API key"))
    page.goto("/models")
    page.get_by_role("button", name="Amazon Bedrock").click()
    audit(field(page, "Region"))
    page.goto("/servers")
    audit(field(page, "Risk of Crash"))


def test_asks(app, visitor, audit, size):
    event = {"title": "Lunch\u202e", "guests": ["ann"], "seats": 2, "place": {"floor": 1}}
    thread_id, _ = app.run(
        Says(
            "Three things.",
            call("office__plan_event", **event),
            call("office__drop_table", table="orders"),
            call("ask_person", question="Which day?", options=["Mon", "Tue"], recommended="Mon"),
        )
    )
    app.asks(thread_id, 3)
    page = visitor.open(app, "/action", **size)
    audit(rows(page))
    rows(page).click()
    field(page, "Title").fill("Dinner")
    field(page, "Seats").fill("many")
    audit(page.get_by_role("insertion").first)
    field(page, "Seats").fill("3")
    button(page, "Show as JSON").first.click()
    button(region(page, "Drop table"), "Reject").click()
    audit(field(page, "Arguments as JSON"))
    button(page, "More actions").click()
    audit(page.get_by_role("menu"))
    page.get_by_role("menuitem", name="Delete").click()
    audit(page.get_by_role("dialog"))


def test_threads_at_work_done_and_failed(app, visitor, audit, size):
    done, _ = app.run(call("office__look_up", name="Ann"), REPORT)
    failed, _ = app.run(Refuses(401))
    hold = threading.Event()
    app.reaches(done, "done")
    app.reaches(failed, "failed")
    page = visitor.open(app, f"/all/{done}", **size)
    page.get_by_role("button", name="Look up").click()
    audit(page.get_by_role("table"))
    page.goto(f"/all/{failed}")
    audit(page.get_by_role("button", name="Retry").first)
    working, _ = app.run(Says("Half of a long answer.", hold=hold))
    page.goto(f"/all/{working}")
    audit(button(page, "Stop"))
    hold.set()


def test_lists_search_and_their_dialogs(app, visitor, audit, size):
    page = visitor.open(app, "/action", **size)
    audit(page.get_by_text("Nothing is waiting for you"))
    for key in ("c", "?", "Control+k"):
        page.keyboard.press(key)
        audit_and_close(page.get_by_role("dialog"), audit)

    project = app.client.create_project("Billing")
    thread = app.client.run(app.model.script("Ann owes 40."), project_id=project.id)
    app.reaches(thread.id, "done")
    page.goto(f"/projects/{project.id}")
    for action in ("Rename project", "Delete project"):
        button(page, "Project actions").click()
        page.get_by_role("menuitem", name=action).click()
        audit_and_close(page.get_by_role("dialog"), audit)

    field(page, f"Select “{thread.title}”").check()
    button(page, "More for the selection").click()
    audit_and_close(page.get_by_role("menu"), audit)
    for key in ("b", "v", "F2"):
        page.keyboard.press(key)
        audit_and_close(page.get_by_role("dialog"), audit)
    page.keyboard.press("#")
    audit(page.get_by_role("button", name="Undo"))
    page.goto(f"/trash/{thread.id}")
    expect(button(page, "More actions")).to_be_visible()
    page.keyboard.press("#")
    audit_and_close(page.get_by_role("dialog"), audit)

    app.reaches(app.run("Bob owes 50.")[0], "done")
    page.goto("/all")
    field(page, "Search").fill("owes")
    audit(region(page, "Search results").get_by_role("link"))
    page.keyboard.press("Control+k")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("zzzz")
    audit_and_close(page.get_by_role("dialog"), audit)


def test_files_and_activity(app, visitor, audit, size):
    made = {"owed.csv": "name,owes\nAnn,40\n", "report.md": REPORT}
    writes = [call("write_file", path=path, content=content) for path, content in made.items()]
    thread_id, _ = app.run(Says(*writes), "Two files.")
    app.reaches(thread_id, "done")
    page = visitor.open(app, f"/all/{thread_id}", **size)
    dialog = page.get_by_role("dialog")

    attachment = {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"Notes"}
    page.locator("input[type=file]").set_input_files(attachment)
    audit(page.get_by_role("button", name="Preview notes.txt"))
    page.get_by_role("button", name="Preview owed.csv").click()
    audit_and_close(dialog.get_by_text("Ann"), audit)
    page.get_by_role("button", name="Open report.md").click()
    audit(region(page, "Document").get_by_text("Ann"))
    button(page, "Close review").click()
    page.get_by_role("button", name="Change model").click()
    audit_and_close(dialog, audit)

    button(page, "Activity").click()
    audit(field(dialog, "Transcript"))
    button(dialog, "Decisions").click()
    audit(field(dialog, "Decisions"))


def test_skills_plugins_and_what_the_agent_may_reach(app, visitor, audit, size, tmp_path):
    app.write("agents/clerk.md", skill(tools=["mcp:office:*", "mcp:pay:refund"]))
    app.client.add_memory("travel", "Trains.")
    app.client.grant_folder(tmp_path)
    kit = make(tmp_path / "kit", {".claude/agents/scout.md": skill()})
    page = visitor.open(app, "/all", **size)
    dialog = page.get_by_role("dialog")

    def go_to(name):
        if size is PHONE:
            button(page, "More places").click()
        page.get_by_role("menuitem" if size is PHONE else "link", name=name, exact=True).click()

    go_to("Skills")
    audit(page.get_by_role("link", name="clerk"))
    page.get_by_role("link", name="clerk").click()
    audit(page.get_by_role("heading", name="What it can reach"))
    page.get_by_role("link", name="Edit").click()
    audit(field(page, "Find a tool"))

    go_to("Plugins")
    audit(button(page, "Look inside browser"))
    button(page, "Look inside browser").click()
    audit_and_close(button(dialog, "Install"), audit)
    page.get_by_label("The path of its folder").fill(str(kit))
    page.keyboard.press("Enter")
    audit_and_close(button(dialog, "Import 1 thing"), audit)

    go_to("Tool servers")
    for opener in ("Add a server", "Edit"):
        button(page, opener).click()
        audit_and_close(field(dialog, "Command"), audit)

    for path, words in (("/folders", "Revoke"), ("/web", "Private hosts"), ("/memory", "Trains.")):
        page.goto(path)
        audit(page.get_by_text(words, exact=True))
        if size is WIDE:
            expect(queue_link(page, "Settings")).to_have_attribute("aria-current", "page")
    page.get_by_role("button", name="travel.md").click()
    audit(field(page, "What to remember"))


def test_diffs_commands_progress_and_structured_output(app, visitor, audit, size, tmp_path):
    (tmp_path / "plan.md").write_text("Rest\n" * 20 + "Swim\n")
    app.client.grant_folder(tmp_path, write=True)
    page = visitor.open(app, "/all", **size)
    for step in (edit(tmp_path / "plan.md", "Swim", "Run"), shell("true", network=True)):
        page.goto(f"/all/{asked(app, step)[0].thread_id}")
        audit(page.get_by_role("figure"))

    todos = [{"text": "Plan", "state": "done"}, {"text": "Remind", "state": "doing"}]
    prompt = app.model.script(call("write_todos", todos=todos), json.dumps([{"owes": 40}]))
    thread = app.client.run(prompt, output_schema={"type": "array"})
    app.reaches(thread.id, "done")
    page.goto(f"/all/{thread.id}")
    expect(region(page, "Progress")).to_be_visible()
    audit(page.get_by_role("figure", name="Structured output"))


def test_automations(app, visitor, audit, size):
    page = visitor.open(app, "/all", **size)
    dialog = page.get_by_role("dialog")
    if size is PHONE:
        button(page, "More places").click()
    page.get_by_role("menuitem" if size is PHONE else "link", name="Automations").click()
    audit(page.get_by_text("Nothing runs by itself yet"))
    page.get_by_role("link", name="New automation").click()
    field(page, "Schedule").select_option("Every week")
    page.get_by_role("button", name="More options").click()
    audit(field(page, "Next times"))

    new = NewAutomation(name="Watch", prompt=app.model.script(REPORT), cron="@yearly", webhook=True)
    made = app.client.add_automation(new)
    sent = app.http.post(made.hook_path, json={"a": 1}, headers={"X-Trigger-Secret": made.secret})
    app.reaches(sent.json()["thread_id"], "done")
    page.goto("/automations")
    audit(page.get_by_role("link", name="Watch"))
    page.get_by_role("link", name="Watch").click()
    page.get_by_role("button", name="How to call it").click()
    audit(field(page, "History"))
    button(page, "Make a new secret").click()
    button(dialog, "Replace the secret").click()
    audit_and_close(field(dialog, "Secret"), audit)
    field(page, "History").get_by_role("link").click()
    page.get_by_role("button", name="payload").click()
    audit(field(page, "Payload"))


def test_coding_agents_and_decisions(app, visitor, audit, size, tmp_path):
    page = visitor.open(app, "/agents", **size)
    dialog = page.get_by_role("dialog")
    with agent_in(app, repository(tmp_path / "shop")) as agent:
        # That of this test at the other size may still count as there.
        title = f"Mend the basket at {size['viewport']['width']} px"
        agent.present(title=title, wakes=True)
        project_id = agent.identity().project_id
    audit(page.get_by_text(title))
    button(page, "Make a token").click()
    field(dialog, "The agent\u2019s name").fill("scout")
    field(dialog, "Project").select_option("shop")
    audit(button(dialog, "Make the token"))
    page.keyboard.press("Enter")
    audit_and_close(field(dialog, "Token"), audit)
    button(page, "Revoke scout in shop").click()
    audit_and_close(dialog, audit)

    app.http.post("/api/decisions", json={"text": "Use\u202e cents.", "project_id": project_id})
    if size is PHONE:
        button(page, "More places").click()
    page.get_by_role("menuitem" if size is PHONE else "link", name="Decisions").click()
    audit(region(page, "shop"))
    for opener in (button(page, "Add a decision"), button(region(page, "shop"), "Edit")):
        opener.click()
        audit_and_close(field(dialog, "What agents should follow"), audit)
