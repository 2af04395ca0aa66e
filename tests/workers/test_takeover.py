"""Workers that are killed or frozen, with the default settings. `-s` prints the timings."""

import random
import time
from collections import Counter
from datetime import UTC, datetime
from functools import partial

import pytest
import sqlalchemy as sa

from laterbox.store import engines, tables
from tests.harness.model import call
from tests.harness.programs import until

pytestmark = [pytest.mark.slow, pytest.mark.timeout(1200)]

RUNS = 300


def test_a_frozen_or_killed_workers_run_moves_and_its_call_is_not_repeated(fleet):
    inbox, first = fleet.inbox, fleet.add("worker")
    client = inbox.with_office().client

    def moves(name, holder, strike):
        thread_id, _ = inbox.run(call("office__send", to=name, hold="never"), "Over.")
        client.approve(*inbox.asks(thread_id))
        [effect] = inbox.office.wait_for(to=name)
        heir = fleet.add("worker")
        heir.ready()
        [child] = (each for each in set(holder.children()) if each.pid == effect["pid"])
        began = time.monotonic()
        strike()
        [ask] = inbox.asks(thread_id)
        print(f"{name}: taken over in {time.monotonic() - began:.1f} s")
        assert ask.kind == "question"
        assert not child.is_running() or child.status() == "zombie"
        client.respond(ask, picks=["It happened"])
        inbox.reaches(thread_id, "done")
        return heir

    def freeze_in_line_for_the_write_lock():
        """It is granted the lock while frozen, so nobody can write until it is cut off."""
        engine, name = inbox.engine(), engines.NAME_PREFIX + first.ready()
        waits = sa.text(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE application_name = :name AND wait_event = 'advisory'"
        )

        def is_in_line():
            with engine.connect() as connection:
                return connection.scalar(waits, {"name": name})

        with engine.begin() as connection:
            engines.begin_write(connection)
            until(is_in_line)
            first.freeze()
        engine.dispose()

    second = moves("frozen", first, freeze_in_line_for_the_write_lock)
    third = moves("killed", second, second.kill)

    third.kill()
    first.thaw()
    until(lambda: {each.pid for each in client.processes().items} == {first.pid, inbox.process.pid})
    inbox.reaches(inbox.run(call("office__look_up", name="Thawed"), "Back.")[0], "done")
    assert [each["to"] for each in inbox.office.effects(tool="send")] == ["frozen", "killed"]


def look_up_and_send(to, request):
    """Like a real model, it tries again when a worker's server was too slow to start."""
    results = [each["content"] for each in request["messages"] if each["role"] == "tool"]
    if not results:
        return call("office__look_up", name="A")
    if len(results) > 1 and results[-1].startswith("Not run"):
        print(f"{to}: {results[-1]}")
    elif len(results) > 1:
        return "Over."
    return call("office__send", to=to)


def test_three_workers_killed_and_frozen_at_random_double_nothing(fleet):
    inbox, dice = fleet.inbox, random.Random(9)
    inbox.write("settings.toml", "model_titles = false\n[pace]\nmax_open_asks = 0\n")
    workers = [fleet.add("worker") for _ in range(3)]
    client = inbox.with_office().client
    for each in workers:
        each.ready()
    for number in range(3):
        prompt = inbox.model.script(call("office__look_up", name=f"Timer {number}"), "Looked.")
        new = {"name": f"Timer {number}", "prompt": prompt, "cron": "* * * * *"}
        assert inbox.http.post("/api/automations", json=new).status_code == 201
    sent_to, in_doubt, strikes, thaws = {}, set(), Counter(), {}
    engine = inbox.engine()

    def rows(query):
        with engine.connect() as connection:
            return connection.execute(query).all()

    def strike():
        for member in [each for each, due in thaws.items() if due < time.monotonic()]:
            member.thaw()
            del thaws[member]
        able = [each for each in workers if each not in thaws and each.announced()]
        if len(able) < 2 or strikes.total() >= len(sent_to) // 25:
            return
        victim, how = dice.choice(able), ("kill", "freeze", "stall")[strikes.total() % 3]
        strikes[how] += 1
        if how == "kill":
            victim.kill()
            workers[workers.index(victim)] = fleet.add("worker")
        else:
            victim.freeze()
            thaws[victim] = time.monotonic() + (20 if how == "freeze" else dice.uniform(1, 8))

    def all_ended():
        live = sa.select(tables.runs.c.id).where(tables.runs.c.ended_at.is_(None))
        # Runs and strikes wait for each other, so that on any machine these fall among those.
        if strikes.total() >= len(sent_to) // 25 and len(rows(live)) < 50:
            for number in range(len(sent_to), min(RUNS, len(sent_to) + 25)):
                prompt = inbox.model.follow(partial(look_up_and_send, f"{number}"))
                sent_to[client.run(prompt).id] = f"{number}"
        for ask in client.asks():
            if ask.kind == "approval":
                client.approve(ask)
            else:
                in_doubt.add(sent_to[ask.thread_id])
                client.respond(ask, picks=["Leave it"])
            if dice.random() < 0.2:
                strike()
        strike()
        assert not rows(sa.select(tables.runs.c.error).where(tables.runs.c.status == "failed"))
        time.sleep(0.5)
        return len(sent_to) == RUNS and not rows(live)

    began = datetime.now(UTC)
    until(all_ended, "every run to end", 900)
    until(lambda: len(rows(sa.select(tables.occurrences))) >= 3)
    for member in thaws:
        member.thaw()
    until(lambda: len(client.processes().items) == 4, "the thawed to join again", 180)
    for automation in client.automations().items:
        paused = inbox.http.patch(f"/api/automations/{automation.id}", json={"paused": True})
        assert paused.status_code == 200
    until(all_ended)

    assert {each.status for each in rows(sa.select(tables.runs))} == {"done"}
    sent = Counter(each["to"] for each in inbox.office.effects(tool="send"))
    assert set(sent.values()) == {1}
    assert set(sent) | in_doubt == set(sent_to.values())
    fired = rows(sa.select(tables.occurrences))
    assert len({(each.automation_id, each.due_at) for each in fired}) == len(fired)
    started = {each.thread_id for each in fired if each.thread_id}
    assert {each.id for each in rows(sa.select(tables.threads))} == started | set(sent_to)
    assert len(rows(sa.select(tables.runs))) == RUNS + len(started)
    assert client.verify_ledger().intact
    assert strikes.total() >= 11
    engine.dispose()
    seconds = (datetime.now(UTC) - began).total_seconds()
    print(f"{dict(strikes)}, {len(sent)} sent, {len(in_doubt)} in doubt, ", end="")
    print(f"{len(fired)} schedule times, {seconds:.0f} s")
