"""Diffs and commands on the approval card, and the Folders and Memory pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, button, field
from tests.harness.programs import need
from tests.harness.steps import asked, edit, results, shell, write

PLAN = "".join(f"Day {day}: rest\n" for day in range(1, 31))


def card_of(visitor, app, ask, **options):
    return visitor.open(app, f"/action/{ask.thread_id}", **options).locator("[data-ask]")


def gate(app, tool, decisions):
    app.write(
        "skills/strict/SKILL.md",
        f"---\ndescription: Strict.\ninterruptOn:\n  {tool}:\n"
        f"    allowedDecisions: {decisions}\n---\nBe careful.\n",
    )


def test_a_file_change_is_a_diff_that_follows_the_edit_and_is_what_is_written(
    app, visitor, tmp_path
):
    file = tmp_path / "plan.md"
    file.write_text(PLAN)
    app.client.grant_folder(tmp_path, write=True)
    ask, _ = asked(app, edit(file, "Day 20: rest", "Day 20: work\u202e"))
    card = card_of(visitor, app, ask)
    diff = card.get_by_role("figure")

    expect(diff.locator("del")).to_have_text(["Day 20: rest"])
    expect(diff.locator("ins")).to_have_text(["Day 20: workU+202E"])
    expect(diff).not_to_contain_text("Day 2:")
    button(diff, "Show 16 unchanged lines").click()
    expect(diff).to_contain_text("Day 2:")

    button(card, "Edit").click()
    field(card, "Old").fill("rest")
    expect(card).to_contain_text("is in the file 30 times")
    field(card, "Old").fill("Day 21: rest")
    field(card, "New").fill("Day 21: $& swim")
    expect(diff.locator("ins")).to_have_text(["Day 21: $& swim"])
    button(card, "Approve with 2 edits").click()

    app.reaches(ask.thread_id, "done")
    assert file.read_text() == PLAN.replace("Day 21: rest", "Day 21: $& swim")


def test_a_command_is_shown_as_one_and_can_be_kept_off_the_network(app, visitor, audit):
    need("bwrap")
    ask, prompt = asked(app, shell("echo one\u200b\ngrep -c : /proc/net/dev", network=True))
    card = card_of(visitor, app, ask, **PHONE)
    command = card.get_by_role("figure", name="The command")

    expect(command.locator("pre")).to_contain_text("echo oneU+200B")
    audit(command.get_by_text("Uses the network"))
    button(card, "Edit").click()
    field(card, "Network").uncheck()
    expect(command).not_to_contain_text("Uses the network")
    button(card, "Approve with 1 edit").click()

    app.reaches(ask.thread_id, "done")
    assert app.model.results(prompt)[0].endswith("\n1")


@pytest.mark.parametrize(
    ("allowed", "offered"),
    [
        ("[approve, reject]", ["Approve", "Reject", "Allow again…"]),
        ("[approve]", ["Approve", "Allow again…"]),
        ("[reject]", ["Reject"]),
        ("[edit, respond]", ["Approve once edited", "Reply instead"]),
    ],
)
def test_no_button_or_key_offers_a_decision_that_is_not_allowed(app, visitor, allowed, offered):
    gate(app, "builtin:write_file", allowed)
    ask, _ = asked(app, write("memories/a.md", "A\n"))
    card = card_of(visitor, app, ask)
    sent = []
    card.page.on("request", lambda request: "/answer" in request.url and sent.append(request))

    expect(card.locator("footer").get_by_role("button")).to_contain_text(offered)
    expect(card.locator("footer").get_by_role("button")).to_have_count(len(offered))
    expect(button(card, "Edit")).to_have_count(int("edit" in allowed))
    expect(field(card, "Content")).to_have_count(int("edit" in allowed))
    card.focus()
    if "approve" not in allowed:
        card.press("Control+Enter")
    card.press("r")

    expect(field(card, "Reason")).to_have_count(int("reject" in allowed))
    assert sent == []


def test_a_folder_is_granted_changed_and_revoked_on_its_page(app, visitor, audit, tmp_path):
    visitor.expects("status of 422")
    page = visitor.open(app, "/folders")
    path = field(page, "Its path, on the machine where Laterbox runs")
    audit(page.get_by_text("No folder is granted"))

    path.fill(f"{tmp_path}/missing")
    button(page, "Grant").click()
    expect(page.get_by_role("alert")).to_contain_text("There is no such folder")
    path.fill(f'"{tmp_path}" ')
    path.press("Enter")
    field(page, f"What the agent may do in {tmp_path}").select_option("write")
    audit(button(page, f"Revoke {tmp_path}"))
    assert [(each.path, each.write) for each in app.client.folders().items] == [
        (str(tmp_path), True)
    ]

    button(page, f"Revoke {tmp_path}").click()
    expect(page.get_by_text("No folder is granted")).to_be_visible()
    assert app.client.folders().items == []


def test_a_memory_is_added_edited_and_deleted_and_no_change_is_lost(app, visitor, audit):
    visitor.expects("status of 404", "status of 409")
    page = visitor.open(app, "/memory")
    text = field(page, "What to remember")
    audit(page.get_by_text("Nothing is remembered yet"))

    button(page, "Add a memory").click()
    field(page, "Name").fill("trips/rail")
    text.fill("Aisle seats.\n")
    button(page, "Add").click()
    page.get_by_role("button", name="trips/rail.md").click()
    expect(text).to_have_value("Aisle seats.\n")
    text.fill("Window seats.\n")
    results(app, write("memories/trips/rail.md", "Night trains.\n"))

    audit(page.get_by_text("It was changed while you wrote"))
    expect(page.locator("del")).to_have_text(["Night trains."])
    button(page, "Save mine anyway").click()
    row = page.get_by_role("button", name="Window seats.")
    audit(row)
    assert app.client.memory("trips/rail").text == "Window seats.\n"

    row.click()
    expect(text).to_have_value("Window seats.\n")
    button(page, "Delete").click()
    button(page.get_by_role("dialog", name="Delete this memory?"), "Delete").click()
    expect(page.get_by_text("Nothing is remembered yet")).to_be_visible()
    assert app.client.memories().items == []
