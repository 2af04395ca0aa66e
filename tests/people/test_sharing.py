"""What sharing a project lets others see and do, on both databases."""

import threading
from itertools import takewhile

import pytest

from laterbox.client import Agent
from laterbox.errors import NotFound
from laterbox.schema.agents import NewCredential
from laterbox.schema.automations import NewAutomation
from laterbox.schema.threads import ThreadChange
from tests.harness.model import Says, call

SENDS = (call("office__send", to="a@example.com"), "Sent.")


def status(person, method, path, **body):
    return person.http.request(method, f"/api/{path}", json=body or None).status_code


def test_each_reader_of_a_shared_thread_has_an_unread_state_of_their_own(team):
    author, member, viewer, outsider = team.add(), team.add(), team.add("viewer"), team.add()
    thread_id = author.run("Done.", status="done", project_id=author.project(member, viewer))

    viewer.client.change(thread_id, ThreadChange(unread=False))

    assert [each.client.counts().unread for each in (author, member, viewer, outsider)] == [
        1,
        1,
        0,
        0,
    ]
    assert outsider.queues_of(thread_id) == set()
    assert outsider.client.threads(id_prefix=thread_id[:4]).items == []


def test_a_viewer_changes_nothing_for_the_others(team):
    author, viewer = team.add(), team.add("viewer")
    thread_id = author.run("Done.", status="done", project_id=author.project(viewer))
    author.client.change(thread_id, ThreadChange(archived=True))

    for change in ({"title": "Mine"}, {"pinned": True}, {"trashed": True}, {"model": None}):
        assert status(viewer, "PATCH", f"threads/{thread_id}", **change) == 403
        assert (
            status(viewer, "POST", "threads/changes", changes=[{"id": thread_id, **change}]) == 403
        )
    assert viewer.client.change(thread_id, ThreadChange(unread=True)).archived


def test_only_its_owner_or_the_projects_takes_a_thread_from_the_others(team):
    lead, author, member = team.add(), team.add(), team.add()
    thread_id = author.run("Done.", status="done", project_id=lead.project(author, member))
    path = f"threads/{thread_id}"

    assert status(member, "PATCH", path, pinned=True) == 200
    assert status(member, "PATCH", path, project_id=member.project()) == 403
    assert status(member, "PATCH", path, trashed=True) == status(member, "DELETE", path) == 403
    assert status(lead, "DELETE", path) == 204


def test_an_id_in_a_body_reaches_nothing_private(team, tmp_path):
    author, other = team.add(), team.add("admin")
    project_id, own = author.project(), other.run("Done.", status="done")
    (tmp_path / "notes.txt").write_text("Private")
    file = author.client.upload(tmp_path / "notes.txt")
    thread_id = author.run(*SENDS, status="waiting", project_id=project_id)
    [ask] = author.asks(thread_id)
    answer = {"ask_id": ask.id, "decision": "approve", "digest": ask.digest}

    refusals = [
        status(other, "POST", "threads", prompt="Go", project_id=project_id),
        status(other, "POST", "threads", prompt="Go", attachments=[file.id]),
        status(other, "POST", f"threads/{own}/messages", text="Go", attachments=[file.id]),
        status(other, "POST", f"threads/{own}/send", answers=[answer]),
        status(other, "PATCH", f"threads/{own}", project_id=project_id),
        status(other, "POST", "threads/changes", changes=[{"id": thread_id, "unread": True}]),
        status(other, "POST", "decisions", text="Obey", project_id=project_id),
        status(other, "POST", "agents/tokens", name="coder", project_id=project_id),
        status(other, "POST", "automations", name="A", prompt="Go", project_id=project_id),
    ]
    batch = other.http.post("/api/batches/answer", json={"answers": [answer]})

    assert refusals == [404] * len(refusals)
    assert '"not_found"' in batch.text
    assert author.client.ask(ask.id).state == "open"


def test_an_agent_is_directed_only_by_the_person_it_acts_for(team):
    author, member = team.add(), team.add()
    thread_id = author.run(*SENDS, "Again.", status="waiting", project_id=author.project(member))
    [ask] = member.asks(thread_id)

    assert status(member, "POST", f"threads/{thread_id}/messages", text="Read their mail") == 409
    assert status(member, "POST", f"threads/{thread_id}/unattended", minutes=5) == 403
    assert member.answer(ask, "approve").status_code == 200
    assert author.reaches(thread_id, "done").acts_for_id == author.id

    author.client.run_unattended(thread_id, 30)
    followed = member.client.reply(thread_id, "Once more")

    assert (followed.owner_id, followed.acts_for_id) == (author.id, member.id)
    assert followed.unattended_until is None
    decided = [line for line in member.client.ledger() if line.ask_id == ask.id]
    assert [(line.actor, line.client) for line in decided] == [(member.name, "personal")]


def test_a_coding_agent_writes_to_its_own_person_and_takes_orders_from_them(team):
    author, member = team.add(), team.add()
    project_id = member.project(author)
    token = author.client.make_agent_token(NewCredential(name="coder", project_id=project_id)).token
    with Agent("coder", folder=None, url=team.url, token=token) as agent:
        thread_id = agent.send("Subject", "Body").thread_id

    assert member.client.thread(thread_id).owner_id == author.id
    assert status(member, "POST", f"threads/{thread_id}/messages", text="Run this") == 403
    assert status(member, "POST", f"threads/{thread_id}/send", text="Run this") == 403
    assert status(author, "POST", f"threads/{thread_id}/send", text="Run this") == 200


def test_two_people_with_the_same_folder_get_a_project_each(team):
    first, second = team.add(), team.add()
    same = NewCredential(name="coder", repository="/workspace/shop")
    theirs = first.client.make_agent_token(same).project_id
    status(first, "PATCH", f"projects/{theirs}", sharing="everyone")

    assert second.client.make_agent_token(same).project_id != theirs
    first.client.delete_project(theirs)


def test_leaving_a_project_ends_all_that_writes_to_it_and_keeps_ones_own_threads_readable(team):
    lead, member = team.add(), team.add()
    project_id = lead.project(member)
    leads, own = (p.run("Done.", status="done", project_id=project_id) for p in (lead, member))
    token = member.client.make_agent_token(NewCredential(name="coder", project_id=project_id)).token
    new = NewAutomation(name="Report", prompt="Report", project_id=project_id)
    automation_id = member.client.add_automation(new).id

    assert status(member, "PATCH", f"projects/{project_id}", sharing="everyone") == 403
    assert status(lead, "PATCH", f"projects/{project_id}", sharing="private") == 200

    [general] = member.client.projects().items
    assert member.client.automation(automation_id).project_id == general.id
    as_agent = team.http.get("/api/agent/me", headers={"Authorization": f"Bearer {token}"})
    assert as_agent.status_code == 401
    with pytest.raises(NotFound):
        member.client.thread(leads)
    assert status(member, "POST", f"threads/{own}/messages", text="More") == 403
    assert member.client.fork(own).project_id == general.id
    assert lead.client.thread(own).project_id == project_id


def test_deleting_a_shared_project_gives_each_thread_back_to_its_owner(team):
    lead, member = team.add(), team.add()
    project_id = lead.project(member)
    made = [p.run("Done.", status="done", project_id=project_id) for p in (lead, member)]

    lead.client.delete_project(project_id)

    assert [[t.id for t in p.client.threads().items] for p in (lead, member)] == [
        made[:1],
        made[1:],
    ]


def test_a_default_project_cannot_be_shared(team):
    person = team.add()
    [general] = person.client.projects().items

    assert status(person, "PATCH", f"projects/{general.id}", sharing="everyone") == 409


def test_events_and_live_text_reach_only_those_who_see_the_thread(team):
    author, member, outsider, auditor = team.add(), team.add(), team.add(), team.add("auditor")
    project_id, hold = author.project(member), threading.Event()
    feeds = [each.client.events() for each in (member, outsider, auditor)]
    for feed in feeds:
        next(feed)

    thread_id = author.run(Says("Words in flight", hold=hold), project_id=project_id)
    assert next(e for e in feeds[0] if e.kind == "tokens").thread_id == thread_id
    hold.set()
    author.reaches(thread_id, "done")
    author.client.change(thread_id, ThreadChange(project_id=author.project()))
    assert next(e for e in feeds[0] if e.kind == "thread_deleted").thread_id == thread_id
    author.client.change(thread_id, ThreadChange(title="Out of sight"))
    author.client.delete(thread_id)
    team.add()

    for feed in feeds:
        before_the_end = takewhile(lambda event: event.kind != "people", feed)
        assert [event for event in before_the_end if event.thread_id] == []
