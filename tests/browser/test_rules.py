"""Allowing again from a card, the Rules page, and running without approvals."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button, choose, field, queue_link, region, rows
from tests.harness.granting import Project, rule, send


@pytest.fixture
def project(app):
    return Project(app)


def test_a_card_allows_again_and_the_next_call_leads_to_its_grant(app, project, visitor, audit):
    visitor.expects("422")
    app.client.reject(project.asks(send("eve@example.com", body="No")))
    ask = project.asks(send("ann@example.com", body="Hello"))
    page = visitor.open(app, f"/all/{ask.thread_id}")
    expect(page.get_by_text("Rule: default for consequential tools.")).to_be_visible()
    field(page, "To").fill("bob@example.com")
    button(page, "Allow again…").click()
    dialog = page.get_by_role("dialog")
    field(dialog, "Where").select_option("project")
    expect(dialog).to_contain_text("Would have covered none of your last 1")
    field(dialog, "Limit on to").select_option('like "*@example.com"')
    dialog.get_by_role("button", name="1 call where it would have differed").click()
    audit(dialog.get_by_text("eve@example.com"))

    field(dialog, "Limit on to").select_option("pattern")
    field(dialog, "Pattern for to").fill("c*@example.com")
    # The card's own shortcut would approve without the grant.
    page.keyboard.press("Control+Enter")
    field(dialog, "Uses").fill("3")
    button(dialog, "Approve edited and allow again").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Nothing was approved")
    field(dialog, "Pattern for to").fill("b*@example.com")
    button(dialog, "Approve edited and allow again").click()
    app.reaches(ask.thread_id, "done")
    assert app.client.ask(ask.id).answers[0].args["to"] == "bob@example.com"

    page.goto(f"/all/{project.passes(send('bea@example.com', body='Other')).id}")
    name = app.client.grants()[0].name
    page.get_by_role("button", name=f"By {name}").click()
    page.get_by_role("link", name=name).click()
    grant = region(page, "Grants").get_by_role("listitem").filter(has_text=name)
    expect(grant).to_contain_text('Used 1 of 3to is like "b*@example.com"')
    button(grant, "Revoke").click()
    page.get_by_role("link", name="Show all grants").click()
    button(page, "Past grants").click()
    audit(grant.get_by_text("Revoked by"))
    assert project.asks(send("bea@example.com", body="Other")).state == "open"


def test_suggestions_grants_by_hand_and_the_policy_editor(app, project, visitor, audit):
    with project.agent() as agent:
        for command in ("git status", "git diff") * 5:
            asked = agent.request_approval("Bash", {"command": command})
            app.client.approve(app.client.ask(asked.ask_id))
    page = visitor.open(app, "/action")
    page.get_by_role("link", name="2 suggestions").click()
    suggested = region(page, "Suggestions").get_by_role("listitem")
    status = suggested.filter(has_text="git status", has=button(page, "Accept"))
    audit(status.get_by_text("covered 5 of your last 10"))
    field(status, "Uses").fill("9")
    button(status, "Accept").click()
    expect(field(page, "Grants in force")).to_contain_text("Used 0 of 9")
    with project.agent() as agent:
        allowed = agent.request_approval("Bash", {"command": "git status"})
    expect(field(page, "Grants in force")).to_contain_text("Used 1 of 9")
    button(suggested.filter(has_text="git diff"), "Dismiss").click()
    expect(page.get_by_text("Nothing to suggest")).to_be_visible()

    dialog = page.get_by_role("dialog")

    def describe(command):
        field(dialog, "Tool").fill("claude-code:Bash")
        field(dialog, "Argument 1").fill("command")
        field(dialog, "Pattern for argument 1").fill(command)

    button(page, "Add a grant").click()
    describe("python *")
    field(dialog, "Project").select_option(project.id)
    audit(dialog.get_by_text("it can do anything"))
    describe("git log *")
    button(dialog, "Grant").click()
    expect(field(page, "Grants in force")).to_contain_text('command is like "git log *"')

    button(page, "Try a rule").click()
    dialog.get_by_role("radio", name="Deny").check()
    describe("git diff")
    expect(dialog).to_contain_text("of which you approved 5")
    button(dialog, "Put it in the editor").click()
    app.write("policy.toml", rule("ask", "builtin:shell"))
    page.reload()
    audit(field(page, "Rules that this adds").get_by_text("of which you approved 5"))
    expect(button(page, "Save")).to_be_disabled()
    button(page, "Keep mine").click()
    button(page, "Save").click()
    expect(field(page, "Saved rules")).to_contain_text("Denyclaude-code:Bash")
    expect(field(page, "policy.toml")).to_be_hidden()
    assert [each.effect for each in app.client.rules().items] == ["deny"]

    page.goto(f"/all/{allowed.thread_id}")
    expect(page.get_by_role("button", name="By grant")).to_contain_text("git status")


def test_running_without_approvals_is_chosen_shown_and_ended(app, visitor, audit):
    page = visitor.open(app, "/all")
    page.get_by_role("button", name="New task").first.click()
    field(page, "Task").fill(app.model.script(send("ann@example.com"), "Sent."))
    tick = page.get_by_role("checkbox", name="Run without approvals")
    tick.click()
    button(page, "Cancel").click()
    expect(tick).not_to_be_checked()
    tick.click()
    field(page, "Ask again after").select_option("15 min")
    audit(page.get_by_text("Your deny and ask rules"))
    button(page, "Run without approvals for 15 min").click()
    expect(tick).to_be_checked()
    assert app.client.threads().items == []
    button(page, "Start").click()

    banner = page.get_by_role("status").filter(has_text="Running without approvals until")
    audit(page.get_by_role("button", name="Without approval"))
    expect(rows(page)).to_contain_text(["No approvals"])
    button(banner, "Ask again now").click()
    expect(banner).to_be_hidden()
    assert app.client.threads().items[0].unattended_until is None

    choose(page, "Run without approvals…")
    button(page, "Run without approvals for 1 h").click()
    expect(banner).to_be_visible()
    queue_link(page, "Rules").click()
    audit(page.get_by_text("No rules yet"))
