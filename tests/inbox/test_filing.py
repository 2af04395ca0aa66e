"""Projects, pins, the archive, snoozes, the trash and exports, on both databases."""

import json
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from laterbox.errors import Conflict, Invalid, NotFound
from laterbox.schema.threads import ChangeOf, ThreadChange
from laterbox.store.tables import threads
from tests.harness.model import Says, call
from tests.harness.programs import until

SEND = call("office__send", to="a@example.com")
QUESTION = call("ask_person", question="With prices?", options=["Yes", "No"], wait=False)


def tomorrow():
    return datetime.now(UTC) + timedelta(days=1)


def finished(inbox, *turns):
    return inbox.reaches(inbox.run(*(turns or ["Done."]))[0], "done").id


def backdate(inbox, thread_id, **times):
    engine = inbox.engine()
    with engine.begin() as connection:
        connection.execute(sa.update(threads).where(threads.c.id == thread_id).values(times))
    engine.dispose()


def test_a_project_gathers_threads_and_never_hides_them(inbox):
    client = inbox.client
    project = client.create_project("  Sales\nteam ")
    asking = client.run(inbox.model.script(SEND), project_id=project.id).id
    inbox.reaches(asking, "waiting")
    unread = client.change(finished(inbox), ThreadChange(project_id=project.id)).id

    assert [t.id for t in client.threads(project_id=project.id).items] == [unread, asking]
    assert "action" in inbox.queues_of(asking)
    assert "unread" in inbox.queues_of(unread)
    default, *others = client.projects().items
    assert [(p.action, p.unread) for p in others if p.name == "Sales team"] == [(1, 1)]
    with pytest.raises(Conflict, match="already a project"):
        client.rename_project(default.id, "SALES TEAM")
    with pytest.raises(Conflict, match="so it stays"):
        client.delete_project(default.id)

    client.delete_project(project.id)
    assert client.thread(asking).project_id == default.id
    with pytest.raises(NotFound, match="no project"):
        client.run("Lost?", project_id=project.id)


@pytest.mark.parametrize(
    ("change", "queues"),
    [
        ({"archived": True}, {"archived"}),
        ({"snoozed_until": tomorrow()}, {"snoozed"}),
        ({"trashed": True}, {"trash"}),
        ({"unread": False}, {"all"}),
        ({"pinned": True, "title": "Other"}, {"unread", "all"}),
    ],
    ids=["archive", "snooze", "trash", "read", "pin and rename"],
)
def test_a_change_to_many_threads_is_undone_exactly(inbox, change, queues):
    ids = [finished(inbox), finished(inbox)]
    inbox.client.change(ids[1], ThreadChange(unread=False, archived=True))
    before = [inbox.client.thread(each) for each in ids]

    changed = inbox.client.change_all([ChangeOf(id=each, **change) for each in ids])

    assert inbox.queues_of(ids[0]) == queues
    assert inbox.client.thread(ids[0]) != before[0]
    inbox.client.change_all([ChangeOf(**each) for each in changed.undo])
    assert [inbox.client.thread(each) for each in ids] == before


def test_marking_unread_brings_a_thread_back_from_a_snooze(inbox):
    thread_id = finished(inbox)
    inbox.client.change(thread_id, ThreadChange(unread=False, snoozed_until=tomorrow()))

    inbox.client.change(thread_id, ThreadChange(unread=True))

    assert inbox.queues_of(thread_id) == {"unread", "all"}


def test_a_change_to_many_is_all_or_nothing(inbox):
    thread_id = finished(inbox)
    archive = ChangeOf(id=thread_id, archived=True)

    with pytest.raises(NotFound):
        inbox.client.change_all([archive, ChangeOf(id="none", archived=True)])
    with pytest.raises(Invalid, match="within ten years"):
        inbox.client.change_all(
            [archive, ChangeOf(id=thread_id, snoozed_until=tomorrow() + timedelta(days=4000))]
        )

    assert not inbox.client.thread(thread_id).archived


def test_the_archive_never_hides_an_ask_or_new_work(inbox):
    thread_id, _ = inbox.run(SEND, "Sent.")
    [ask] = inbox.asks(thread_id)

    inbox.client.change(thread_id, ThreadChange(archived=True))
    assert inbox.queues_of(thread_id) == {"action", "archived"}
    inbox.client.approve(ask)

    inbox.reaches(thread_id, "done")
    assert inbox.queues_of(thread_id) == {"unread", "all"}


def test_a_snooze_ends_in_unread_and_the_trash_is_emptied_after_a_week(inbox):
    snoozed, old, recent = finished(inbox), finished(inbox), inbox.run(SEND)[0]
    inbox.asks(recent)
    inbox.client.change(snoozed, ThreadChange(unread=False, snoozed_until=tomorrow()))
    assert inbox.client.change(recent, ThreadChange(trashed=True)).status == "cancelled"

    backdate(inbox, recent, trashed_at=datetime.now(UTC) - timedelta(days=6))
    backdate(inbox, old, trashed_at=datetime.now(UTC) - timedelta(days=7))
    inbox.client.change(snoozed, ThreadChange(snoozed_until=datetime.now(UTC)))

    until(lambda: inbox.queues_of(snoozed) == {"unread", "all"})
    until(lambda: inbox.queues_of(old) == set(), "the old one to be erased")
    assert inbox.queues_of(recent) == {"trash"}


def test_action_pages_put_what_stops_an_agent_first_and_then_the_pinned(inbox):
    project = inbox.client.create_project("Order").id

    def start(*turns):
        thread_id = inbox.client.run(inbox.model.script(*turns), project_id=project).id
        return inbox.client.wait(thread_id).id

    pinned, stopped, later = start(SEND), start(SEND), start(QUESTION, "Went on.")
    inbox.client.change(pinned, ThreadChange(pinned=True))
    seen, cursor = [], None

    for _ in range(3):
        page = inbox.client.threads("action", project_id=project, limit=1, cursor=cursor)
        seen, cursor = [*seen, page.items[0].id], page.next_cursor

    assert (seen, cursor) == ([pinned, stopped, later], None)
    inbox.client.change(pinned, ThreadChange(pinned=False))


def test_a_question_left_for_later_outlasts_the_run_and_its_answer_is_a_message(inbox):
    thread_id, prompt = inbox.run(QUESTION, "Without, for now.", "Noted.", "With prices.")
    before = inbox.reaches(thread_id, "done")
    inbox.client.reply(thread_id, "Looks fine.")
    assert inbox.reaches(thread_id, "done").wanted == before.wanted

    inbox.client.change(thread_id, ThreadChange(trashed=True))
    assert thread_id not in [ask.thread_id for ask in inbox.client.asks()]
    assert inbox.client.change(thread_id, ThreadChange(trashed=False)).wanted == before.wanted

    inbox.client.respond(*inbox.asks(thread_id), "yes")

    assert inbox.reaches(thread_id, "done").result == "With prices."
    assert not before.wanted[0].stops
    assert thread_id in [
        h.thread.id for h in inbox.client.search("prices", source="agent").items if h.seq == 2
    ]
    said = inbox.model.requests(prompt)[-1]["messages"][-1]["content"]
    assert said == "You asked: With prices?\n\nMy answer: Yes"


def test_an_export_holds_everything_and_its_markdown_fetches_nothing(inbox):
    hostile = "![x](https://a.test/leak) <img src=https://a.test/leak>"
    long = call("office__look_up", name="```", repeat=3000)
    thread_id, _ = inbox.run(Says(long, SEND), hostile, prompt='Café "menu"\r\nX-Header: 1')
    inbox.client.approve(*inbox.asks(thread_id), {"to": "b@example.com"})
    inbox.reaches(thread_id, "done")

    reply = inbox.http.get(f"/api/threads/{thread_id}/export")
    whole = json.loads(inbox.client.export(thread_id, "json"))

    assert reply.headers["Content-Disposition"].endswith("''caf%C3%A9-menu-x-header-1.md")
    assert f"````\n{'``` owes 40.' * 3000}\n````" in reply.text
    assert 'Edited to:\n\n```json\n{\n  "to": "b@example.com"' in reply.text
    assert "![" not in reply.text
    assert "<img" not in reply.text
    assert whole["entries"][-1]["text"] == hostile
    assert whole["asks"][0]["answers"][0]["actor"] == "owner"
