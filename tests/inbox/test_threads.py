"""Queues, paging, read positions and deletion, on both databases."""

import sqlalchemy as sa

from laterbox.schema.threads import ThreadChange
from laterbox.store.tables import metadata
from tests.harness.model import call


def test_a_thread_moves_through_the_queues_and_the_counts_follow(inbox):
    before = inbox.client.counts()
    thread_id, _ = inbox.run(call("office__send", to="queues", hold="queues"), "Sent.")

    [wanted] = inbox.reaches(thread_id, "waiting").wanted
    assert wanted.summary == "Send mail: queues"
    assert inbox.queues_of(thread_id) == {"action", "all"}
    assert inbox.client.counts().action == before.action + 1

    inbox.client.approve(inbox.client.ask(wanted.ask_id))
    assert inbox.queues_of(thread_id) == {"running", "all"}

    inbox.office.release("queues")
    inbox.reaches(thread_id, "done")
    assert inbox.queues_of(thread_id) == {"unread", "all"}
    assert inbox.client.counts().unread == before.unread + 1


def test_only_what_was_seen_is_marked_read(inbox):
    thread_id, _ = inbox.run("One.")
    last = inbox.reaches(thread_id, "done").last_seq

    def unread_after(**change):
        return inbox.client.change(thread_id, ThreadChange(**change)).unread

    assert unread_after(unread=False, seen_seq=last - 1)
    assert not unread_after(unread=False, seen_seq=last)
    assert unread_after(unread=True)
    assert unread_after(title="Renamed")
    assert not unread_after(unread=False)


def test_pages_hold_each_thread_once_latest_first(inbox):
    made = [inbox.reaches(inbox.run("Done.")[0], "done").id for _ in range(5)]
    seen, cursor = [], None

    for _ in range(3):
        page = inbox.client.threads(limit=2, cursor=cursor)
        seen, cursor = seen + [thread.id for thread in page.items], page.next_cursor

    assert seen[:5] == made[::-1]


def test_a_task_sent_again_with_its_key_makes_one_thread(inbox):
    prompt = inbox.model.script("Once.")

    first, again = (inbox.client.run(prompt, key=prompt) for _ in range(2))
    other = inbox.http.post(
        "/api/threads", json={"prompt": "X"}, headers={"Idempotency-Key": prompt}
    )

    assert again.id == first.id
    assert (other.status_code, other.json()["error"]["code"]) == (422, "key_reused")


def test_deleting_erases_every_word_and_the_ledger_still_verifies(inbox):
    secret = "only-in-the-deleted-thread"
    send = call("office__send", to=secret)
    thread_id, _ = inbox.run(send, send, prompt=secret)
    inbox.client.reject(*inbox.asks(thread_id), secret)
    inbox.reaches(thread_id, "waiting")

    inbox.client.delete(thread_id)

    assert inbox.http.get(f"/api/threads/{thread_id}").status_code == 404
    lines = inbox.client.ledger(thread_id=thread_id)
    assert [line.decision for line in lines] == ["reject", "cancel", "withdraw", "delete"]
    assert inbox.client.verify_ledger().intact
    engine = inbox.engine()
    with engine.connect() as connection:
        for table in metadata.tables.values():
            assert secret not in repr(connection.execute(sa.select(table)).all()), table.name
    engine.dispose()
