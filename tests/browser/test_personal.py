"""The pages for what belongs to one person."""

from playwright.sync_api import expect

from laterbox.schema.automations import NewAutomation
from tests.browser.visitor import button, field, region


def test_a_member_has_their_own_and_an_admin_looks_after_the_rest(
    sqlite_team, visitor, audit, tmp_path
):
    team = sqlite_team
    member, admin = team.add(), team.add("admin")
    new = NewAutomation(
        name="Watch", prompt="Look.", webhook=True, project_id=member.project(admin)
    )
    made = member.client.add_automation(new)
    admins = visitor.open(admin, "/folders")
    field(admins, "Whose folders").select_option(label=member.name)
    field(admins, "Its path, on the machine where Laterbox runs").fill(str(tmp_path))
    button(admins, "Grant").click()
    expect(region(admins, "Granted folders")).to_contain_text(str(tmp_path))
    audit(region(admins, "Granted folders"))
    assert admin.client.folders().items == []

    members = visitor.open(member, "/folders")
    expect(button(members, "Grant")).to_have_count(0)
    button(members, f"Give up {tmp_path}").click()
    expect(region(members, "Granted folders")).to_contain_text("No folder is granted")
    members.goto("/settings/notifications")
    field(members, "One reminder of an ask").select_option(label="Never")
    button(members, "Save").click()
    expect(members.get_by_text("Saved.")).to_be_visible()
    assert member.client.notifications().remind_minutes == 0
    members.close()

    admins.goto(f"/automations/{made.id}")
    main = admins.get_by_role("main")
    button(main, "Pause").click()
    expect(main).to_contain_text(f"{admin.name} paused it.")
    expect(main).to_contain_text(f"It runs as {member.name}")
    expect(main).not_to_contain_text(made.hook_path)
    expect(button(main, "Run now")).to_have_count(0)
    team.http.delete(f"/api/users/{member.id}")
    audit(button(main, "Take over"))
    button(main, "Take over").click()
    button(admins, "I have copied it").click()
    expect(button(main, "Run now")).to_be_visible()
