"""What is begun on one process is seen, or finished, on another."""

import json
import threading

import httpx
import psutil
import pytest

from laterbox.settings import Home, ServerFile
from tests.harness.model import Says, call
from tests.harness.programs import until


def test_sqlite_takes_no_worker_and_lists_its_one_server(sqlite_inbox):
    assert "A worker needs PostgreSQL" in sqlite_inbox.cli("worker", expect=1).stderr
    [only] = json.loads(sqlite_inbox.cli("processes", "--json").stdout)["items"]
    assert (only["kind"], only["pid"]) == ("server", sqlite_inbox.process.pid)


def first_text(http, thread_id):
    with http.stream("GET", "/api/events") as stream:
        events = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        return next(e for e in events if e["kind"] == "tokens" and e["thread_id"] == thread_id)


@pytest.mark.slow
@pytest.mark.timeout(600)
def test_processes_that_start_together_are_one_inbox(fleet):
    inbox, home = fleet.inbox, Home(fleet.inbox.home)
    worker = fleet.add("worker")
    fronts = [fleet.add("serve", "--no-work", "--port", "0") for _ in range(2)]
    for each in (worker, *fronts):
        each.ready()
    token = ServerFile.read(home).token
    one, other = (fleet.client_of(each, token) for each in fronts)
    assert sorted(each.kind for each in one.processes().items) == ["front", "front", "worker"]

    def start(*turns):
        return one.run(inbox.model.script(*turns)).id

    # Trust and risks reach the worker, and an answer given elsewhere wakes the run.
    one.trust("office")
    assert (
        other.wait(start(call("office__look_up", name="A"), "Read."), timeout=90).status == "done"
    )
    one.set_risk("office", "look_up", "consequential")
    asking = start(call("office__look_up", name="B"), "Asked.")
    [ask] = until(lambda: other.asks(thread_id=asking))
    other.approve(ask)
    until(lambda: one.thread(asking).result == "Asked.")

    # A server that starts in the middle of a turn catches up on its text, however long.
    hold, text = threading.Event(), "é😀" * 3000
    writing = start(Says(text, hold=hold))
    until(lambda: [each.runs for each in one.processes().items if each.pid == worker.pid] == [1])
    inbox.start()
    until(lambda: first_text(inbox.http, writing)["text"] == text[:3000])
    other.cancel(writing)
    until(lambda: not any(each.runs for each in one.processes().items))
    hold.set()

    file = inbox.http.post("/api/files", params={"name": "a.txt"}, content=b"Hello").json()
    link = inbox.http.post(f"/api/files/{file['id']}/link").json()
    assert httpx.get(fronts[0].ready() + link["url"], trust_env=False).content == b"Hello"

    # Neither a start nor a stop touches a peer's children, and server.json finds a live server.
    [child] = worker.children()
    inbox.stop()
    until(lambda: ServerFile.read(home).pid in [each.pid for each in fronts])
    assert child.status() != psutil.STATUS_ZOMBIE
    one.distrust("office")
    until(lambda: not child.is_running())
    assert "Traceback" not in inbox.output
