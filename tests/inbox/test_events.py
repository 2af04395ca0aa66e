"""The event feed, on both databases."""

from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from laterbox.schema.threads import ThreadChange


def changes_until(events, thread_id):
    stored = (event for event in events if event.kind not in ("tokens", "ready"))
    ended = ("thread_deleted", thread_id)
    return list(takewhile(lambda event: (event.kind, event.thread_id) != ended, stored))


def test_a_client_that_resumes_gets_just_what_one_that_stayed_got(inbox):
    stayed = inbox.client.events()
    ready = next(stayed)
    prompts = [inbox.model.script("Done.") for _ in range(6)]

    def work(prompt):
        thread_id = inbox.reaches(inbox.client.run(prompt).id, "done").id
        return inbox.client.change(thread_id, ThreadChange(unread=False)).id

    with ThreadPoolExecutor(7) as pool:
        threads = list(pool.map(work, prompts))
    inbox.client.delete(threads[0])
    live = changes_until(stayed, threads[0])
    resumed = inbox.client.events(after=live[3].id)

    assert not ready.resumed
    assert next(resumed).resumed
    assert changes_until(resumed, threads[0]) == live[4:]
    assert [event.id for event in live] == sorted({event.id for event in live})
    for thread_id in threads:
        entries = [e.subject for e in live if (e.kind, e.thread_id) == ("entry", thread_id)]
        assert entries == ["1", "2"]


def test_a_client_from_another_database_is_told_to_start_afresh(inbox):
    ready = next(inbox.client.events(after=10**12))

    assert not ready.resumed
    assert ready.id < 10**12
