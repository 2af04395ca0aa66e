"""When notifications go: on a clock that is passed in, through outages and kills."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import groupby

import httpx
import pytest
import sqlalchemy as sa

from laterbox.notify import timing
from laterbox.schema.notifications import NewChannel, NotificationChange
from laterbox.settings import Notifications
from laterbox.store import tables
from tests.harness import serve_with_clock
from tests.harness.model import Refuses, call
from tests.harness.programs import until

START = datetime(2031, 3, 28, 12, tzinfo=UTC)


class Timed:
    """An inbox whose clock the test moves."""

    def __init__(self, inbox):
        self.inbox = inbox
        self.move_to(START)
        inbox.command = (sys.executable, serve_with_clock.__file__, str(inbox.folder / "shift"))
        inbox.start()

    def move_to(self, moment):
        self.now = moment
        self.inbox.write("../shift", str((moment - datetime.now(UTC)).total_seconds()))

    def passes(self, **span):
        self.move_to(self.now + timedelta(**span))

    def asked(self, question, **more):
        thread_id, _ = self.inbox.run(call("ask_person", question=question, **more), "Done.")
        return self.inbox.asks(thread_id)[0]

    def ended(self, turn, status="done"):
        return self.inbox.reaches(self.inbox.run(turn)[0], status).id

    def file(self, thread_id, **change):
        self.inbox.http.patch(f"/api/threads/{thread_id}", json=change).raise_for_status()

    def count(self, table):
        engine = self.inbox.engine()
        with engine.connect() as connection:
            found = connection.scalar(sa.select(sa.func.count()).select_from(table))
        engine.dispose()
        return found


@pytest.mark.parametrize(
    ("hours", "day", "quiet_in_utc"),
    [
        ("22:00-07:00", (2031, 3, 29), ("21:00", "04:59")),
        ("22:00-07:00", (2031, 10, 25), ("20:00", "05:59")),
        ("23:00-02:30", (2031, 3, 29), ("22:00", "00:59")),  # That night has no 02:30.
        ("14:00-15:00", (2031, 7, 1), ("12:00", "12:59")),
    ],
)
def test_quiet_hours_follow_the_clock_on_the_wall(hours, day, quiet_in_utc):
    settings = Notifications(quiet_hours=hours, timezone="Europe/Berlin")
    minutes = [datetime(*day, 10, tzinfo=UTC) + timedelta(minutes=n) for n in range(1440)]

    stretches = groupby(minutes, lambda moment: timing.is_quiet(settings, moment))

    [quiet] = [list(stretch) for is_quiet, stretch in stretches if is_quiet]
    assert (f"{quiet[0]:%H:%M}", f"{quiet[-1]:%H:%M}") == quiet_in_utc


def test_the_pause_grows_to_a_quarter_of_an_hour_and_stays():
    pauses = [timing.pause_after(failures).total_seconds() for failures in (1, 2, 3, 8, 10**6)]
    assert pauses == [10, 20, 40, 900, 900]


@pytest.mark.slow
def test_digests_reminders_and_quiet_hours(fresh_on_each):
    inbox = fresh_on_each
    timed = Timed(inbox)
    timed.ended("Nobody is told.")
    assert timed.count(tables.outbox) == 0
    tab = inbox.client.add_channel(NewChannel(kind="tab"))

    def collect(**body):
        path = f"/api/notifications/channels/{tab.id}/collect"
        return inbox.http.post(path, json=body).raise_for_status().json()["notification"]

    # Finished work is gathered. What was read or archived meanwhile is left out.
    timed.ended("**Three** invoices are late.")
    timed.ended(Refuses(400, "No such model"), "failed")
    timed.file(timed.ended("Read already."), unread=False)
    timed.file(timed.ended("Archived."), archived=True)
    red = timed.asked("Red or blue?")
    with ThreadPoolExecutor(6) as tabs:
        [only] = filter(None, tabs.map(lambda _: collect(), range(6)))
    assert only["tag"] == red.id
    timed.passes(minutes=30)
    aside = timed.asked("By the way?", wait=False)
    inbox.reaches(aside.thread_id, "done")
    assert collect() is None
    timed.passes(minutes=35)
    digest = collect()
    assert digest["title"] == "1 waiting for you, 1 failed, 2 finished"
    assert "Three invoices are late." in digest["body"]
    assert "General · A question: By the way?" in digest["body"]
    inbox.http.delete(f"/api/threads/{aside.thread_id}")

    # One reminder, which waits for a snooze to end. A trashed thread has none.
    timed.passes(minutes=1)
    trashed = timed.asked("In the trash?", wait=False)
    timed.file(trashed.thread_id, trashed=True)
    timed.passes(hours=2)
    assert collect() is None
    timed.file(red.thread_id, snoozed_until=(timed.now + timedelta(hours=3)).isoformat())
    timed.passes(hours=2)
    assert collect() is None
    timed.passes(hours=2)
    assert collect()["title"] == "General · Still waiting"
    timed.passes(hours=24)
    assert collect() is None

    # The night on which Berlin's clocks go forward: 07:00 is then 05:00 in UTC.
    quiet = NotificationChange(quiet_hours="22:00-07:00", timezone="Europe/Berlin", content=False)
    inbox.client.change_notifications(quiet)
    timed.move_to(datetime(2031, 3, 29, 21, 5, tzinfo=UTC))
    answered, on_screen, *_ = [timed.asked(f"Question {n}?") for n in range(4)]
    inbox.client.cancel(answered.thread_id)
    timed.move_to(datetime(2031, 3, 30, 4, 55, tzinfo=UTC))
    assert collect() is None
    timed.passes(minutes=5)
    morning = collect(on_screen=[on_screen.thread_id])
    assert (morning["title"], morning["path"]) == ("2 waiting for you", "/action")
    assert morning["body"] == "Open Laterbox to see more."

    # A tab that waits does not make the server cut requests off in order to stop.
    with socket.create_connection(("127.0.0.1", httpx.URL(inbox.url).port)) as waiting:
        waiting.sendall(
            f"GET /api/notifications/channels/{tab.id}/due?wait=50 HTTP/1.1\r\n"
            f"Host: localhost\r\nAuthorization: Bearer {inbox.token}\r\n\r\n".encode()
        )
        inbox.client.notifications()
        inbox.stop()
        assert waiting.recv(100).startswith(b"HTTP/1.1 200")
    assert "Traceback" not in inbox.output

    inbox.start()
    inbox.client.remove_channel(tab.id)
    assert timed.count(tables.outbox) == 0


@pytest.mark.slow
def test_an_outage_and_a_kill_delay_notifications_and_lose_none(fresh_on_each, ntfy):
    inbox = fresh_on_each
    timed = Timed(inbox)
    added = inbox.client.add_channel(ntfy.channel)

    def channel():
        return inbox.client.notifications().channels[0]

    ntfy.status = 503
    asks = [timed.asked(f"Question {n}?") for n in range(9)]
    inbox.answer(asks[0], "respond", message="Yes").raise_for_status()
    inbox.reaches(asks[0].thread_id, "done")
    for _ in range(3):
        timed.passes(days=10)
        until(lambda: (at := channel().last_error_at) and at >= timed.now)
    assert (channel().state, channel().waiting) == ("failing", 9)

    # Killed while the service holds the request.
    ntfy.awake.clear()
    tries = len(ntfy.visits)
    timed.passes(minutes=16)
    until(lambda: len(ntfy.visits) > tries)
    inbox.kill()
    ntfy.status = 200
    ntfy.awake.set()
    inbox.start()
    timed.passes(minutes=3)

    digest = ntfy.next()
    assert digest["title"] == "8 waiting for you, 1 finished"
    assert f"{inbox.url}/action/{asks[1].thread_id}?ask={asks[1].id}" in digest["message"]
    assert "And 3 more." in digest["message"]
    assert asks[0].id not in digest["message"]
    until(lambda: (channel().state, channel().waiting) == ("ready", 0))
    assert len(ntfy.taken) == 1

    inbox.client.remove_channel(added.id)
    assert timed.count(tables.secrets) == 0
