"""Memories, folders, notifications and automations belong to one person each."""

import json
from contextlib import closing

import pytest

from laterbox.errors import Conflict, Forbidden, Invalid, NotFound
from laterbox.schema.automations import NewAutomation
from laterbox.schema.notifications import NewChannel, NotificationChange
from laterbox.store import tables
from tests.harness.automations import change, first_message, history, run_now
from tests.harness.model import Says, call
from tests.harness.programs import need, until
from tests.harness.team import Teammate


def told(person, *calls, **options):
    """Everything that the model was sent in a thread of theirs that made these calls."""
    model = person.inbox.model
    prompt = model.script()
    person.run(*([Says(*calls)] if calls else []), "Done.", prompt=prompt, status="done", **options)
    return json.dumps(model.requests(prompt)[-1]["messages"])


def automate(person, *turns, **fields):
    new = NewAutomation(name="Watch", prompt=person.inbox.model.script(*turns), **fields)
    return person.client.add_automation(new)


def events_for(team, person, kind):
    rows = [row for row in team.rows(tables.events) if row.kind == kind]
    return {row.subject for row in rows if row.only_for in (None, person.id)}


def test_an_agent_reaches_only_the_memories_folders_and_workspace_of_its_person(
    sqlite_team, tmp_path
):
    need("bwrap")
    team = sqlite_team
    one, other = team.add(), team.add()
    team.client.add_memory("notes", "owners-memory")
    one.client.add_memory("notes", "ones-memory")
    (tmp_path / "a.txt").write_text("ones-file")
    team.client.grant_folder(tmp_path, person_id=one.id)
    writes = call("write_file", path="memories/new.md", content="ones-lesson")
    drafts = call("write_file", path="draft.txt", content="ones-draft")
    thread_id = one.run(Says(writes, drafts), "Saved.", status="done")
    kept = team.home / "people" / one.id / "memories" / "notes.md"
    draft = team.home / "work" / thread_id / "draft.txt"
    looks = [
        *(call("read_file", path=str(path)) for path in ("memories/notes.md", kept, draft)),
        call("read_file", path=f"{tmp_path}/a.txt"),
        call("search_files", pattern="memory", path="memories"),
        call("shell", command=f"cat {tmp_path}/a.txt {kept} {draft} {team.home}/memories/*"),
    ]

    ones, others = told(one, *looks), told(other, *looks)

    assert ones.count("ones-file") == 2
    assert "ones-lesson" in ones
    assert "owners-memory" not in ones
    assert "ones-" not in others
    assert "owners-memory" not in others
    assert [each.name for each in one.client.memories().items] == ["new.md", "notes.md"]
    assert other.client.memories().items == other.client.folders().items == []
    assert (team.home / "memories" / "notes.md").read_text() == "owners-memory"
    assert team.client.folders().items == []
    with pytest.raises(Forbidden):
        one.client.grant_folder(tmp_path.parent)
    with pytest.raises(Forbidden):
        other.client.revoke_folder(tmp_path, person_id=one.id)
    assert str(tmp_path) in team.cli("folders", "--for", one.name).stdout
    one.client.revoke_folder(tmp_path)
    assert "ones-file" not in told(one, *looks)


def test_a_thread_uses_the_things_of_whoever_last_gave_it_a_task(team):
    one, other = team.add(), team.add()
    project_id = one.project(other)
    one.client.add_memory("notes", "ones-memory")
    other.client.add_memory("notes", "others-memory")
    one.client.add_decision("projects-decision", project_id=project_id)
    prompt = team.model.script()
    proposes = call("schedule_task", name="Daily", prompt="Look.", cron="0 7 * * *")
    turns = "First.", proposes, "Scheduled."
    thread_id = one.run(*turns, prompt=prompt, status="done", project_id=project_id)

    other.client.reply(thread_id, "Go on")
    other.client.approve(other.asks(thread_id)[0])

    other.reaches(thread_id, "done")
    first, second, _ = (each["messages"][0]["content"] for each in team.model.requests(prompt))
    assert ("ones-memory" in first, "others-memory" in first) == (True, False)
    assert ("ones-memory" in second, "others-memory" in second) == (False, True)
    assert [each.owner_name for each in one.client.automations().items] == [other.name]

    prompt = team.model.script()
    sends = call("office__send", to="a@example.com")
    thread_id = other.run(sends, "Sent.", prompt=prompt, status="waiting", project_id=project_id)
    one.http.patch(f"/api/projects/{project_id}", json={"member_ids": []})
    other.client.approve(other.asks(thread_id)[0])
    other.reaches(thread_id, "done")
    given = ["projects-decision" in json.dumps(each) for each in team.model.requests(prompt)]
    assert given == [True, False]


@pytest.mark.slow
def test_without_a_sandbox_only_an_admin_runs_commands(unboxed):
    with closing(Teammate(unboxed)) as member, closing(Teammate(unboxed, "admin")) as admin:
        runs = call("shell", command="echo $((6 * 7))")
        assert "only an admin's thread" in told(member, runs)

        prompt, shared = unboxed.model.script(), admin.project(member)
        thread_id = admin.run(runs, runs, "Done.", prompt=prompt, project_id=shared)
        member.client.approve(member.asks(thread_id)[0])
        admin.client.approve(admin.asks(thread_id)[0])

        admin.reaches(thread_id, "done")
        refused, ran = unboxed.model.results(prompt)
        assert "an admin must approve" in refused
        assert ran == "42"


def test_each_person_is_notified_in_their_own_way_of_what_is_theirs(team):
    one, other = team.add(), team.add()
    project_id = one.project(other)
    tabs = {each: each.client.add_channel(NewChannel(kind="tab")).id for each in (one, other)}

    def waiting():
        return [each.client.notifications().channels[0].waiting for each in (one, other)]

    def collected(person):
        path = f"/api/notifications/channels/{tabs[person]}/collect"
        return person.http.post(path, json={}).json()["notification"]

    one.client.change_notifications(NotificationChange(digest_minutes=0, content=False))
    one.run("ones-result", status="done", project_id=project_id)
    assert waiting() == [1, 0]
    assert "ones-result" not in json.dumps(until(lambda: collected(one), "a notification"))
    for untouched in (team, other):
        setup = untouched.client.notifications()
        assert (setup.digest_minutes, setup.content) == (60, True)

    one.run(call("office__send", to="a@example.com"), status="waiting", project_id=project_id)
    assert waiting() == [1, 1]
    one.http.patch(f"/api/projects/{project_id}", json={"member_ids": []})
    assert waiting() == [1, 0]
    assert collected(other) is None

    with pytest.raises(Invalid, match="time zone"):
        one.client.change_notifications(NotificationChange(quiet_hours="22:00-07:00"))
    with pytest.raises(Forbidden, match="only an admin"):
        one.client.change_notifications(NotificationChange(public_url="https://inbox.test"))
    team.add("admin").client.change_notifications(
        NotificationChange(public_url="https://inbox.test", digest_minutes=5)
    )
    assert one.client.notifications().link_base == "https://inbox.test"
    assert team.client.notifications().digest_minutes == 60


def test_a_members_channel_reaches_a_private_host_only_while_that_is_allowed(
    sqlite_team, ntfy, push
):
    team, member = sqlite_team, sqlite_team.add()
    for receiver in (ntfy, push):
        with pytest.raises(Forbidden, match="private address"):
            member.client.add_channel(receiver.channel)

    team.write("settings.toml", f'[web]\nprivate_hosts = ["{ntfy.host}"]')
    for url, cause in [
        (f"xml://{ntfy.host}/hook", "may use xml://"),
        (f"{ntfy.address}&verify=no", "other options"),
        (f"{ntfy.address};%61ttach=a.txt", "other options"),
        (f"mailtos://a:b@{push.host}?from=a@example.com", "private address"),
    ]:
        with pytest.raises(Forbidden, match=cause):
            member.client.add_channel(NewChannel(kind="apprise", url=url))
    channel = member.client.add_channel(ntfy.channel)
    test = f"/api/notifications/channels/{channel.id}/test"
    assert member.http.post(test).status_code == 200
    assert ntfy.host in member.http.get("/api/outbound").text
    assert ntfy.host not in team.http.get("/api/outbound").text

    team.write("settings.toml", "")
    assert "private address" in member.http.post(test).text
    assert (len(ntfy.visits), push.visits) == (1, [])
    assert any(channel.id in row.name for row in team.rows(tables.secrets))
    team.http.delete(f"/api/users/{member.id}")
    assert not any(channel.id in row.name for row in team.rows(tables.secrets))


def test_an_automation_is_its_owners_until_they_leave(team):
    owner, member, admin = team.add(), team.add(), team.add("admin")
    owner.client.add_memory("notes", "owners-memory")
    admin.client.add_memory("notes", "admins-memory")
    made = automate(owner, "private-report", webhook=True, cron="0 7 * * *")
    run_now(owner, made)
    assert made.id in events_for(team, owner, "automations")
    assert made.id not in events_for(team, admin, "automations")
    with pytest.raises(NotFound):
        admin.client.pause_automation(made.id)

    change(owner, made, project_id=owner.project(member, admin))

    [shown] = member.client.automations().items
    assert (shown.owner_name, shown.hook_path, shown.last) == (owner.name, None, None)
    assert (len(history(owner, made)), history(member, made)) == (1, [])
    with pytest.raises(Forbidden, match="they or an admin"):
        member.client.pause_automation(made.id)
    with pytest.raises(Conflict, match="can still look after it"):
        admin.client.take_over_automation(made.id)
    assert admin.client.pause_automation(made.id).paused_because == f"{admin.name} paused it."
    change(owner, made, paused=False)

    def delivered(secret):
        headers = {"Authorization": f"Bearer {secret}"}
        return team.http.post(made.hook_path, headers=headers, json={}).status_code

    team.http.delete(f"/api/users/{owner.id}")
    assert delivered(made.secret) == 409
    taken = admin.client.take_over_automation(made.id)
    assert (taken.owner_id, taken.paused, taken.upcoming) == (admin.id, True, [])
    assert delivered(made.secret) == 401
    assert delivered(taken.secret) == 409

    run_now(admin, made)
    assert "private-report" not in first_message(team, made)
    briefed = [each["messages"][0]["content"] for each in team.model.requests(made.prompt)]
    assert ["owners-memory" in each for each in briefed] == [True, False]
    assert "admins-memory" in briefed[1]


@pytest.mark.slow
def test_a_held_time_starts_nothing_once_its_owner_is_demoted(sqlite_team):
    team, owner = sqlite_team, sqlite_team.add()
    team.write("settings.toml", "[pace]\nmax_open_asks = 1")
    owner.run(call("office__send", to="a@example.com"), status="waiting")
    project_id = owner.project(member_ids=[team.client.me().id], sharing="members")
    made = automate(owner, "Ran.", cron="* * * * *", project_id=project_id)
    until(lambda: owner.client.automation(made.id).held_because, "a held time", seconds=180)

    team.http.patch(f"/api/users/{owner.id}", json={"role": "viewer"})

    assert {each.outcome for each in history(owner, made)} == {"skipped"}
    assert owner.name in team.cli("automations").stdout
    taken = json.loads(team.cli("automations", "take-over", made.id, "--json").stdout)
    assert (taken["owner_name"], taken["paused"], taken["held_because"]) == ("owner", True, None)
    assert team.model.requests(made.prompt) == []
    team.client.delete_automation(made.id)
