"""Real servers: backed up and restored, copied, and moved to PostgreSQL."""

import json
import shutil
import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import psutil
import pytest

from laterbox.schema.asks import RUN_IT_AGAIN
from laterbox.schema.automations import NewAutomation
from laterbox.settings import Home
from tests.harness.backups import (
    ask_database,
    finish_paused,
    members,
    pause_with_files,
    small_inbox,
)
from tests.harness.desk import Desk, serve_only
from tests.harness.inbox import Inbox
from tests.harness.model import Says, call
from tests.harness.outsiders import agent_in, repository
from tests.harness.plugins import make
from tests.harness.programs import until
from tests.store.test_secrets import KEY, secret_service

pytestmark = pytest.mark.slow

ALLOW = '[[rule]]\neffect = "allow"\ntool = "mcp:office:send"\nmatch = { to = "allowed*" }\n'


@pytest.fixture
def another(tmp_path, model):
    with ExitStack() as stack:

        def made(name, url=None):
            (tmp_path / name).mkdir()
            return stack.enter_context(closing(Inbox(tmp_path / name, model, url)))

        yield made


def one_at_work_and_one_queued(inbox, *turns):
    """The first holds the only slot until the event is set."""
    gate = threading.Event()
    working, prompt = inbox.run(Says("Thinking it over.", *turns, hold=gate), "Done.")
    until(lambda: inbox.model.requests(prompt), "the request")
    queued, _ = inbox.run("Waited.")
    assert inbox.client.thread(queued).status == "queued"
    return working, queued, gate


@pytest.mark.parametrize("kinds", [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_restored_inbox_goes_on_and_repeats_nothing_unasked(another, postgres, kinds):
    old, new = (another(k, postgres.new_database() if k == "postgres" else None) for k in kinds)
    old.write("policy.toml", ALLOW)
    old.write("settings.toml", "max_runs = 2\nmodel_titles = false\n")
    old.with_office().cli("models", "key", "openai-chat", stdin=KEY)
    paused = pause_with_files(old)
    approved, _ = old.run(call("office__send", to="approved"), "Sent.")
    old.reaches(approved, "waiting")
    started, _ = old.run(call("office__send", to="allowed first", hold="go"), "Sent.")
    old.office.wait_for(to="allowed first")
    working, queued, gate = one_at_work_and_one_queued(
        old, call("office__send", to="allowed later")
    )
    old.client.approve(*old.asks(approved))
    path = old.folder / "backup.zip"

    # As from another machine: by address, with no folder of its own.
    remote = another("remote")
    remote.env |= {"LATERBOX_URL": old.url, "LATERBOX_TOKEN": old.token}
    remote.cli("backup", str(path))

    gate.set()
    old.office.release("go")
    for thread_id in (approved, started, working, queued):
        old.reaches(thread_id, "done")
    assert [line.actor for line in old.client.ledger() if line.decision == "backup"] == ["owner"]
    assert "laterbox stop" in old.cli("restore", str(path), "--replace", expect=1).stderr
    old.stop()
    held = b"".join(members(path).values())
    assert old.token.encode() not in held
    assert KEY.encode() not in held
    assert "is sound" in new.cli("restore", "--check", str(path)).stdout
    assert list(new.home.iterdir()) == []
    assert "laterbox models key openai-chat" in new.cli("restore", str(path)).stdout
    new.start()

    for thread_id in (approved, started):
        new.reaches(thread_id, "waiting")
        assert new.asks(thread_id)[0].topic == "unknown_outcome"
    new.reaches(queued, "done")
    new.reaches(working, "waiting")
    assert "restored from a backup" in new.asks(working)[0].why
    assert "check that this has not been done" in new.asks(paused[0])[0].why
    sent = sorted(each["to"] for each in old.office.effects())
    assert sent == ["allowed first", "allowed later", "approved"]
    finish_paused(new, paused)
    new.answer(new.asks(approved)[0], "respond", picks=[RUN_IT_AGAIN]).raise_for_status()
    new.reaches(approved, "done")
    assert len(old.office.effects(to="approved")) == 2
    # A new run is not held to the old ones' caution.
    new.reaches(new.run(call("office__send", to="allowed anew"), "Sent.")[0], "done")


def test_a_time_that_passed_since_the_backup_is_not_run_again(fresh, another):
    fresh.start()
    new = NewAutomation(name="Yearly", prompt="Report.", cron="0 0 1 1 *", timezone="UTC")
    yearly = fresh.client.add_automation(new)
    fresh.stop()
    just_now = int((datetime.now(UTC) - timedelta(seconds=5)).timestamp() * 10**6)
    ask_database(Home(fresh.home), None, f"UPDATE automations SET next_at = {just_now}")
    fresh.cli("backup", path := str(fresh.folder / "backup.zip"))

    (there := another("there")).cli("restore", path)

    (occurrence,) = there.start().client.occurrences(yearly.id).items
    assert (occurrence.outcome, occurrence.thread_id) == ("skipped", None)
    assert "may have run since" in occurrence.summary
    assert ask_database(Home(there.home), None, "SELECT next_at FROM automations") > just_now


def test_an_approval_that_was_on_its_way_is_not_used_again(fresh, another):
    with closing(Desk(fresh.folder / "desk").start()) as desk:
        serve_only(fresh.start(), "desk", {"url": f"{desk.url}/mcp"})
        booking, _ = fresh.run(call("desk__book", place="Roma"), "Booked.")
        fresh.client.approve(*fresh.asks(booking))
        fresh.reaches(booking, "waiting")
        with agent_in(fresh, repository(fresh.folder / "shop")) as agent:
            outside = agent.send("Ready", "Shall I deploy?").thread_id
        fresh.client.reply(outside, "Deploy.")
        fresh.client.backup(path := fresh.folder / "backup.zip")
        fresh.stop()

        (there := another("there")).cli("restore", str(path))

        assert [each.state for each in there.start().client.deliveries(outside)] == ["dropped"]
        there.client.respond(*there.asks(booking), "4")
        there.reaches(booking, "waiting")
        assert "restored from a backup" in there.asks(booking)[0].why
        assert desk.effects() == []
        there.client.approve(*there.asks(booking))
        there.reaches(booking, "done")
        assert len(desk.effects()) == 1


def with_office_as_plugin(inbox):
    shutil.copy(
        inbox.office.entry["args"][0], make(inbox.home / "plugins/firm", {"x": ""}) / "s.py"
    )
    entry = inbox.office.entry | {"args": ["${CLAUDE_PLUGIN_ROOT}/s.py", str(inbox.office.folder)]}
    inbox.write("plugins/firm/.mcp.json", json.dumps({"mcpServers": {"office": entry}}))
    assert inbox.start().client.trust("office").state == "connected"


def test_a_moved_folder_keeps_its_paused_run_files_trust_and_keys(fresh, another):
    with_office_as_plugin(fresh)
    fresh.cli("models", "key", "openai-chat", stdin=KEY)
    paused = pause_with_files(fresh)
    fresh.stop()
    there = another("there")
    there.env["HOME"] = fresh.env["HOME"]
    shutil.copytree(fresh.home, there.home, symlinks=True, dirs_exist_ok=True)
    shutil.rmtree(fresh.home)

    finish_paused(there.start(), paused)

    assert len(fresh.office.effects(to="paused@example.com")) == 1
    assert there.model.requests(paused[1])[-1]["authorization"] == f"Bearer {KEY}"


def test_a_copy_leaves_the_originals_server_children_and_keys_alone(fresh, another):
    copy = another("copy")
    with secret_service(fresh.folder) as address:
        for each in (fresh, copy):
            each.env |= {"DBUS_SESSION_BUS_ADDRESS": address, "PYTHON_KEYRING_BACKEND": None}
        fresh.with_office().cli("models", "key", "openai-chat", stdin=KEY)
        paused = pause_with_files(fresh)
        children = psutil.Process(fresh.process.pid).children()
        # At rest, but with its pid and its children's on record.
        (original := psutil.Process(fresh.process.pid)).suspend()
        shutil.copytree(fresh.home, copy.home, symlinks=True, dirs_exist_ok=True)
        original.resume()

        assert "not running" in copy.cli("stop").stdout
        copy.start()
        assert "Restored from a copy" in copy.asks(paused[0])[0].why
        finish_paused(copy, paused)
        copy.cli("models", "forget", "openai-chat")

        assert children
        assert all(each.status() != psutil.STATUS_ZOMBIE for each in children)
        fresh.stop()
        finish_paused(fresh.start(), paused)
    assert fresh.model.requests(paused[1])[-1]["authorization"] == f"Bearer {KEY}"


def test_migrate_moves_all_of_it_once(fresh, postgres):
    fresh.write("settings.toml", "max_runs = 1\nmodel_titles = false\n")
    fresh.with_office().cli("models", "key", "openai-chat", stdin=KEY)
    paused = pause_with_files(fresh)
    working, queued, gate = one_at_work_and_one_queued(fresh)
    assert "LATERBOX_DATABASE_URL" in fresh.cli("migrate", expect=1).stderr
    fresh.env["LATERBOX_DATABASE_URL"] = taken = postgres.new_database()
    assert "laterbox stop" in fresh.cli("migrate", expect=1).stderr
    fresh.kill()
    gate.set()
    small_inbox(fresh.folder / "other", taken)
    assert "already holds an inbox" in fresh.cli("migrate", expect=1).stderr
    fresh.env["LATERBOX_DATABASE_URL"] = postgres.new_database()

    moved = json.loads(fresh.cli("migrate", "--json").stdout)

    assert (moved["read_back"]["threads"], moved["kept"]) == (3, str(fresh.home / "laterbox.db"))
    fresh.start()
    for thread_id in (working, queued):
        fresh.reaches(thread_id, "done")
    finish_paused(fresh, paused)
    assert fresh.model.requests(paused[1])[-1]["authorization"] == f"Bearer {KEY}"
    fresh.stop()
    fresh.env["LATERBOX_DATABASE_URL"] = postgres.new_database()
    assert "moved already" in fresh.cli("migrate", expect=1).stderr
    fresh.env["LATERBOX_DATABASE_URL"] = None
    assert "moved to PostgreSQL" in fresh.cli("serve", "--port", "0", expect=1).stderr
