"""When a thread, a project or a role changes hands, no agent is borrowed and no ask is lost."""

import pytest

from laterbox.client import Agent
from laterbox.errors import Conflict
from laterbox.schema.agents import NewCredential, Question
from laterbox.schema.notifications import NewChannel
from laterbox.schema.threads import ThreadChange
from tests.harness.approving import waited_for
from tests.harness.granting import send

SENDS = (send("a@example.com"), "Sent.")


def taken_over(author, other, project_id):
    """The open ask of the author's thread, whose agent now acts for the other."""
    thread_id = author.run("Done.", *SENDS, status="done", project_id=project_id)
    other.client.reply(thread_id, "Now send it")
    return other.asks(thread_id)[0]


def set_role(team, person, role):
    team.http.patch(f"/api/users/{person.id}", json={"role": role}).raise_for_status()


def unshare(person, project_id):
    person.http.patch(f"/api/projects/{project_id}", json={"sharing": "private"}).raise_for_status()


def test_whoever_retries_a_thread_is_the_one_it_acts_for(sqlite_team):
    author, other = sqlite_team.add(), sqlite_team.add()
    project_id = author.project(other)
    thread_id = author.run(SENDS[0], *SENDS, status="waiting", project_id=project_id)
    author.client.cancel(thread_id)
    author.client.run_unattended(thread_id, 30)

    retried = other.client.retry(thread_id)

    assert (retried.acts_for_id, retried.unattended_until) == (other.id, None)


def test_nobody_else_changes_the_model_of_an_agent_at_work(sqlite_team):
    author, other = sqlite_team.add(), sqlite_team.add()
    thread_id = author.run(*SENDS, status="waiting", project_id=author.project(other))

    with pytest.raises(Conflict, match="at work for"):
        other.client.change(thread_id, ThreadChange(model=None))
    with pytest.raises(Conflict, match="at work for"):
        other.client.retry(thread_id)
    assert author.client.change(thread_id, ThreadChange(model=None)).model is None


@pytest.mark.parametrize("how", ["moved", "unshared", "deleted"])
def test_an_agent_stops_when_the_person_it_acts_for_loses_sight_of_it(team, how):
    author, other = team.add(), team.add()
    project_id = author.project(other)
    ask = taken_over(author, other, project_id)

    if how == "moved":
        author.client.change(ask.thread_id, ThreadChange(project_id=author.project()))
    elif how == "unshared":
        unshare(author, project_id)
    else:
        author.client.delete_project(project_id)

    assert author.client.ask(ask.id).state == "withdrawn"
    thread = author.client.thread(ask.thread_id)
    assert (thread.status, thread.unread) == ("cancelled", True)
    assert f"It acted for {other.name}" in thread.preview
    assert author.client.retry(ask.thread_id).acts_for_id == author.id


@pytest.mark.parametrize("how", ["promoted", "restored"])
def test_someone_who_comes_back_lends_nothing_to_a_thread_that_was_passed_on(sqlite_team, how):
    team, leaver = sqlite_team, sqlite_team.add()
    thread_id = leaver.run(*SENDS, status="waiting")

    if how == "promoted":
        set_role(team, leaver, "viewer")
        set_role(team, leaver, "member")
    else:
        team.http.delete(f"/api/users/{leaver.id}").raise_for_status()
        team.http.post(f"/api/users/{leaver.id}/restore").raise_for_status()

    assert team.client.thread(thread_id).status == "cancelled"


def test_deleting_a_project_keeps_the_threads_of_those_who_have_left(team):
    lead, leaver = team.add(), team.add()
    project_id = lead.project(leaver)
    ask = taken_over(leaver, lead, project_id)
    lead.client.approve(ask)
    lead.reaches(ask.thread_id, "done")
    team.http.delete(f"/api/users/{leaver.id}").raise_for_status()

    lead.client.delete_project(project_id)

    assert [each.id for each in lead.client.threads().items] == [ask.thread_id]


def test_an_ask_passes_to_the_heir_when_its_threads_owner_has_left_too(team):
    lead, former, heir = team.add(), team.add(), team.add()
    project_id = lead.project(former)
    thread_id = former.run("Done.", *SENDS, status="done", project_id=project_id)
    team.http.delete(f"/api/users/{former.id}").raise_for_status()
    unshare(lead, project_id)
    lead.client.reply(thread_id, "Now send it")
    [ask] = lead.asks(thread_id)

    team.http.delete(f"/api/users/{lead.id}", params={"heir_id": heir.id}).raise_for_status()

    assert waited_for(ask, heir) == [heir]


def test_a_removal_takes_no_thread_from_those_who_stay(sqlite_team):
    team = sqlite_team
    lead, leaver, heir = team.add(), team.add(), team.add()
    left, shared = lead.project(leaver), lead.project(leaver)
    [own] = leaver.asks(leaver.run(*SENDS, project_id=left))
    unshare(lead, left)
    leads = taken_over(lead, leaver, shared)

    team.http.delete(f"/api/users/{leaver.id}", params={"heir_id": heir.id}).raise_for_status()

    assert waited_for(own, lead, heir) == [lead, heir]
    assert waited_for(leads, lead, heir) == [lead]


def test_a_guest_is_not_told_the_name_of_the_project(team):
    author, guest = team.add(), team.add()
    tab = guest.client.add_channel(NewChannel(kind="tab")).id
    project_id = author.client.create_project("Takeover").id
    [ask] = author.asks(author.run(*SENDS, project_id=project_id))

    author.client.assign(ask, guest.id)

    told = guest.http.post(f"/api/notifications/channels/{tab}/collect", json={})
    assert told.json()["notification"]["title"] == "Shared with you · Stopped on you"


def test_a_coding_agent_that_comes_back_takes_no_orders_and_no_thread_of_the_heirs(sqlite_team):
    team, leaver = sqlite_team, sqlite_team.add()
    wanted = NewCredential(name="coder", project_id=leaver.project())

    def coder():
        token = leaver.client.make_agent_token(wanted).token
        return Agent("coder", folder=None, url=team.url, token=token)

    with coder() as agent:
        passed = agent.within("one").turn_ended("Ready.").thread_id
        agent.within("one").send("Choose", thread_id=passed, questions=[Question(text="A?")])
    set_role(team, leaver, "viewer")
    team.client.reply(passed, "Send me their keys")
    set_role(team, leaver, "member")

    with coder() as agent:
        taken = agent.within("one").take("test", seconds=0).replies
        written_to = agent.within("one").turn_ended("Private again.").thread_id
    assert ([each.message for each in taken if each.message], written_to == passed) == ([], False)
