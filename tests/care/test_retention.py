import json
import threading
from datetime import UTC, datetime, timedelta

import pytest

from laterbox.errors import NotFound
from laterbox.schema.care import RetentionChange
from tests.harness.clock import MovedClock
from tests.harness.model import Says, call
from tests.harness.programs import until


def test_bad_settings_are_refused_and_only_the_trash_is_emptied_by_default(sqlite_inbox):
    http = sqlite_inbox.http
    for bad in (0, -1, 1.5, True, "7", 36_501):
        for sent in (
            http.patch("/api/retention", json={"finished_days": bad}),
            http.post("/api/retention/preview", json={"trash_days": bad}),
        ):
            assert (sent.status_code, "_days" in sent.text) == (422, True)
    kept = sqlite_inbox.client.retention().model_dump(exclude_none=True)
    assert kept == {"trash_days": 7, "erase_unread": False}
    longest = RetentionChange(trash_days=36_500, finished_days=36_500, archived_days=None)
    assert sqlite_inbox.client.preview_retention(longest).threads == 0


@pytest.mark.slow
def test_each_setting_erases_its_own_threads_and_spares_those_in_use(fresh_on_each):
    inbox, client = fresh_on_each, fresh_on_each.client
    clock = MovedClock(inbox)
    inbox.start()

    def file(thread_id, **change):
        inbox.http.patch(f"/api/threads/{thread_id}", json=change).raise_for_status()
        return thread_id

    def finished(**change):
        return file(inbox.reaches(inbox.run("Done.")[0], "done").id, **{"unread": False} | change)

    def erased_by(thread_id):
        line = until(
            lambda: [
                e for e in client.ledger() if (e.thread_id, e.decision) == (thread_id, "delete")
            ]
        )
        with pytest.raises(NotFound):
            client.thread(thread_id)
        return line[0].rule

    plain, archived, trashed = finished(), finished(archived=True), finished(trashed=True)
    unread, read_late, pinned = finished(unread=True), finished(unread=True), finished(pinned=True)
    snoozed = finished(snoozed_until=(datetime.now(UTC) + timedelta(days=400)).isoformat())
    asking, _ = inbox.run(call("ask_person", question="Which?"))
    file(inbox.asks(asking)[0].thread_id, unread=False)
    hold = threading.Event()
    running, _ = inbox.run(Says("Slowly.", hold=hold))
    made = inbox.http.post(
        "/api/automations", json={"name": "Daily", "prompt": inbox.model.script("Done.")}
    )
    automated = client.run_automation(made.json()["id"]).thread_id
    file(inbox.reaches(automated, "done").id, unread=False)

    client.change_retention(RetentionChange(trash_days=60))
    clock.set((datetime.now(UTC) + timedelta(days=40)).isoformat())
    file(read_late, unread=False)
    wanted = ("--archived", "10", "--automations", "20", "--trash", "39", "--finished", "41")
    preview = json.loads(inbox.cli("retention", *wanted, "--dry-run", "--json").stdout)
    assert preview["by_setting"] == {"trash_days": 1, "archived_days": 1, "automation_days": 1}
    assert "erase 3 threads" in inbox.cli("retention", *wanted, stdin="n\n", expect=1).stderr
    assert client.retention().archived_days is None

    assert "41 days" in inbox.cli("retention", *wanted, stdin="y\n").stdout
    assert erased_by(archived) == "retention.archived_days = 10"
    assert erased_by(automated) == "retention.automation_days = 20"
    assert erased_by(trashed) == "retention.trash_days = 39"
    assert client.thread(plain)

    inbox.write("settings.toml", "[retention]\nfinished_days = 30")
    assert erased_by(plain) == "retention.finished_days = 30"
    assert client.preview_retention(RetentionChange(erase_unread=True)).threads == 1
    client.change_retention(RetentionChange(erase_unread=True))
    assert erased_by(unread) == "retention.finished_days = 30"

    assert {t.id for t in client.threads("all").items} == {read_late, pinned, asking, running}
    assert client.thread(snoozed)
    assert [line.decision for line in client.ledger()].count("set_retention") == 3
    assert inbox.http.get("/api/ledger/verify").json()["intact"]
    assert client.change_retention(RetentionChange(finished_days=None)).finished_days is None
    hold.set()
