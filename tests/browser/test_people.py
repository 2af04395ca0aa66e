"""Several people, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import button, choose, field, queue_link, region, rows
from tests.harness.model import Says, call

MAIL = call("office__send", to="ann@example.com")


def act_on(page, name, action):
    button(page, f"Actions for {name}").click()
    page.get_by_role("menuitem", name=action).click()


def copied(page, name):
    secret = page.get_by_role("figure", name=name, exact=True).locator("pre").inner_text()
    button(page, "I have copied it").click()
    return secret


def paste(page, text):
    field(page, "Paste a sign-in link or a token").fill(text)
    button(page, "Sign in").click()


def share(page, project_id, how, *names):
    page.goto(f"/projects/{project_id}")
    button(page, "Project actions").click()
    page.get_by_role("menuitem", name="Share project").click()
    page.get_by_role("radio", name=how).check()
    for name in names:
        field(page, name).check()


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_one_person_alone_sees_one_way_to_add_someone_and_nothing_else(app, visitor):
    project = app.client.create_project("Launch")
    page = visitor.open(app, f"/projects/{project.id}")
    button(page, "Project actions").click()
    expect(page.get_by_role("menuitem", name="Rename project")).to_be_visible()
    expect(page.get_by_role("menuitem", name="Share")).to_have_count(0)
    page.goto("/settings")
    expect(page.get_by_role("link", name="Add someone")).to_be_visible()
    expect(page.get_by_role("link", name="People")).to_have_count(0)
    page.get_by_role("link", name="Your account").click()
    expect(page.get_by_text("This browser")).to_be_visible()
    expect(page.get_by_text("Role", exact=True)).to_have_count(0)


def test_an_admin_adds_changes_removes_and_brings_back_someone(sqlite_team, visitor, audit):
    visitor.expects("status of 401")
    heir = sqlite_team.add()
    admin = visitor.open(sqlite_team, "/settings/people")
    button(admin, "Add someone").click()
    field(admin, "Name").fill("Newcomer")
    audit(admin.get_by_role("dialog"))
    button(admin, "Add and get a link").click()
    theirs = visitor.new_browser(sqlite_team).new_page()
    theirs.goto("/")
    audit(field(theirs, "Paste a sign-in link or a token"))
    paste(theirs, copied(admin, "Sign-in link"))
    expect(theirs.get_by_role("button", name="New task")).to_be_visible()

    act_on(admin, "Newcomer", "Change name, email or role")
    admin.get_by_role("radio", name="Viewer").check()
    expect(admin.get_by_role("dialog")).to_contain_text("automations are paused")
    button(admin, "Save").click()
    expect(theirs.get_by_role("button", name="New task")).to_have_count(0)

    act_on(admin, "Newcomer", "Browsers and tokens")
    expect(region(admin, "Signed-in browsers")).to_contain_text("Chrome on ")
    admin.go_back()
    act_on(admin, "Newcomer", "Remove")
    field(admin, "Who takes over").select_option(label=heir.name)
    audit(admin.get_by_text(f"{heir.name} gets their shared projects"))
    button(admin, "Remove").click()
    expect(admin.get_by_text(f"passed to {heir.name}")).to_be_visible()
    expect(theirs.get_by_role("heading", name="Sign in to Laterbox")).to_be_visible()

    button(admin, "Bring back Newcomer").click()
    theirs.goto(copied(admin, "Sign-in link"))
    expect(queue_link(theirs, "Action")).to_be_visible()
    [person] = [each for each in sqlite_team.client.people().items if each.name == "Newcomer"]
    sqlite_team.client.remove_person(person.id)


def test_a_pasted_token_is_not_kept_and_drafts_do_not_reach_the_next_person(sqlite_team, visitor):
    visitor.expects("status of 401")
    first, second = sqlite_team.add(), sqlite_team.add()
    account = visitor.open(first, "/settings/account")
    button(account, "Make a token").click()
    field(account, "What it is for").fill("kiosk")
    button(account, "Make the token").click()
    token = copied(account, "Token")
    assert token not in account.content()

    page = visitor.new_browser(sqlite_team).new_page()
    page.goto("/")
    paste(page, "lbx_not-a-token")
    expect(page.get_by_role("alert")).to_contain_text("not known here")
    paste(page, token)
    page.get_by_role("button", name="New task").click()
    field(page, "Task").fill("Draft my resignation")
    assert token not in stored(page)

    button(account, "Revoke kiosk").click()
    button(account, "Revoke").click()
    paste(page, first.token)
    expect(field(page, "Task")).to_have_value("Draft my resignation")

    page.goto(second.client.sign_in_link().url)
    page.get_by_role("button", name="New task").click()
    expect(field(page, "Task")).to_have_value("")
    assert "resignation" not in stored(page)


def test_a_project_is_shared_worked_in_by_two_and_taken_back(sqlite_team, visitor, audit):
    visitor.expects("status of 404")
    owner, other = sqlite_team.add(), sqlite_team.add()
    project = owner.client.create_project("Launch")
    other.client.create_project("Launch")
    thread_id = owner.run(MAIL, "Sent.", "Noted.", project_id=project.id, status="waiting")
    owners, others = visitor.open(owner), visitor.open(other, "/action")

    share(owners, project.id, "Chosen people", other.name)
    audit(owners.get_by_text("They will see all of it"))
    button(owners, "Save").click()
    expect(queue_link(owners, "Launch (shared)")).to_be_visible()
    owners.get_by_role("button", name="New task").click()
    expect(owners.get_by_role("dialog")).to_contain_text(f"Shared with {other.name}")

    queue_link(others, f"Launch ({owner.name}) (shared)").click()
    expect(button(others, "Project actions")).to_have_count(0)
    rows(others).click()
    expect(others.get_by_text(f"{owner.name}\u2019s thread · Shared with you")).to_be_visible()
    expect(others.locator("[data-said] strong").first).to_have_text(owner.name)
    audit(others.get_by_text(f"The agent is at work for {owner.name}"))
    expect(field(others, "Message").or_(button(others, "Allow again…"))).to_have_count(0)
    button(others, "More actions").click()
    expect(others.get_by_role("menuitem", name="Pin")).to_be_visible()
    expect(others.get_by_role("menuitem", name=re.compile("Delete|Move|without"))).to_have_count(0)
    others.keyboard.press("Escape")
    others.get_by_role("button", name="Approve").click()
    owner.reaches(thread_id, "done")

    expect(others).to_have_url("/action")
    others.goto(f"/all/{thread_id}")
    field(others, "Message").fill("Thank you.")
    others.keyboard.press("Control+Enter")
    owners.goto(f"/all/{thread_id}")
    expect(region(owners, "Thread")).to_contain_text(f"By {other.name}")
    speakers = owners.locator("[data-said] strong")
    expect(speakers).to_have_text(["You", "Laterbox", other.name, "Laterbox"])

    share(owners, project.id, "Private")
    button(owners, "Save").click()
    expect(others.get_by_text("This thread is not here")).to_be_visible()
    expect(others.get_by_text("Thank you.")).to_have_count(0)
    expect(queue_link(others, "(shared)")).to_have_count(0)


def test_a_guest_answers_and_forks_a_thread_whose_project_they_cannot_see(sqlite_team, visitor):
    owner, guest = sqlite_team.add(), sqlite_team.add()
    project = owner.client.create_project("Secret plans")
    questions = [call("ask_person", question=text) for text in ("Which day?", "Which room?")]
    thread_id = owner.run(Says(*questions), "Booked.", project_id=project.id)
    for ask in owner.asks(thread_id, 2):
        owner.client.assign(ask, guest.id)

    page = visitor.open(guest, f"/action/{thread_id}")
    expect(page.get_by_text("You are a guest in this thread")).to_be_visible()
    expect(page.get_by_text(re.compile("Secret plans|Record as a decision"))).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("^(Archive|Snooze|Stop)$"))).to_have_count(0)
    field(page, "Your answer").first.fill("Monday")
    field(page, "Your answer").last.fill("The loft")
    button(page, "Send 2 answers").click()
    owner.reaches(thread_id, "done")

    expect(page).to_have_url("/action")
    page.goto(f"/all/{thread_id}")
    choose(page, "Fork")
    expect(field(page, "Message")).to_be_visible()
