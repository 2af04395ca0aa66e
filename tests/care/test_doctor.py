import json
import socket

import pytest
import sqlalchemy as sa

from laterbox.agent import trial
from laterbox.schema.models import ProviderChange
from tests.harness.model import Refuses, call
from tests.harness.programs import free_port, need


def _doctor(inbox, *options, expect=0):
    items = json.loads(inbox.cli("doctor", "--json", *options, expect=expect).stdout)["items"]
    assert all(bool(each["mend"]) == (each["state"] != "ok") for each in items)
    return {each["name"]: f"{each['state']}: {each['found']} {each['mend']}" for each in items}


def _contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_running_server_checks_itself(inbox):
    inbox.model.script(call(trial.TOOL, word="ready"), prompt=trial.TASK)
    checkup = inbox.client.check_up()
    assert (checkup.ok, checkup.running) == (True, True), checkup
    assert {e.area for e in checkup.items} == {"folder", "database", "model", "server", "sandbox"}

    inbox.model.script(Refuses(401), prompt=trial.TASK)
    inbox.write("policy.toml", "[[rule]]\neffect = 'perhaps'")
    failed = {e.name: e.found for e in inbox.client.check_up().items if e.state == "failed"}
    assert failed.keys() == {"policy.toml", "Model"}
    assert "did not accept the key" in failed["Model"]


@pytest.mark.slow
def test_a_stopped_inbox_is_checked_and_left_as_it_is(fresh_on_each):
    need("bwrap")
    inbox = fresh_on_each
    inbox.model.script(call(trial.TOOL, word="ready"), prompt=trial.TASK)
    entries = {
        "office": inbox.office.entry,
        "gone": {"command": "sh", "args": ["-c", "echo No such account >&2"]},
        "stranger": {"command": "touch", "args": [str(inbox.folder / "started")]},
    }
    inbox.list_servers(**entries)
    inbox.start()
    for name in ("office", "gone"):
        inbox.client.trust(name)
    inbox.client.set_up_provider("openai-chat", ProviderChange(key="a-stored-key"))
    remote = {"LATERBOX_URL": inbox.url, "LATERBOX_TOKEN": inbox.token, "LATERBOX_HOME": "/nowhere"}
    env, inbox.env = inbox.env, inbox.env | remote
    assert "laterbox trust stranger" in inbox.cli("doctor", expect=1).stdout
    inbox.env = env
    inbox.stop()

    before = _contents(inbox.folder)
    found = _doctor(inbox, expect=1)
    assert _contents(inbox.folder) == before
    assert {name for name, said in found.items() if not said.startswith("ok")} - {"Disk"} == {
        "gone",
        "stranger",
    }
    assert "No such account" in found["gone"]
    assert "8 tools" in found["office"]
    assert inbox.model.requests(trial.TASK)[-1]["authorization"] == "Bearer a-stored-key"

    key = inbox.folder / ".config/laterbox/secret.key"
    key.unlink()
    inbox.list_servers(office=entries["stranger"])
    found = _doctor(inbox, "--no-try-model", expect=1)
    assert "LATERBOX_SECRET_KEY" in found["Secrets"]
    assert "not trusted" in found["office"]

    engine = inbox.engine()
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    assert "Upgrade Laterbox" in _doctor(inbox, "--no-try-model", expect=1)["Database"]
    assert not key.exists()
    assert not (inbox.folder / "started").exists()


@pytest.mark.slow
def test_it_says_why_a_server_cannot_start(fresh):
    inbox = fresh
    inbox.home.rmdir()
    assert "does not exist yet" in _doctor(inbox, "--no-try-model")["Data folder"]
    assert not inbox.home.exists()

    inbox.write("laterbox.db", "Not a database. " * 100)
    inbox.write("settings.toml", "max_runs = 0")
    inbox.write(".mcp.json", "{")
    inbox.env |= {"LATERBOX_MODEL": "nonsense", "PATH": "/nowhere"}
    found = _doctor(inbox, expect=1)
    for name, words in {
        "Data folder": "chmod 700",
        "Database": "damaged",
        "settings.toml": "line 1",
        ".mcp.json": "failed",
        "Model": "LATERBOX_MODEL",
        "Sandbox": "Install it",
    }.items():
        assert words in found[name]

    inbox.write("migrated.json", "{}")
    found = _doctor(inbox, expect=1)
    assert "moved to PostgreSQL" in found["Starting"]
    assert "keeps threads that were erased" in found["laterbox.db"]

    inbox.env["LATERBOX_DATABASE_URL"] = f"postgresql://me:hunter2@127.0.0.1:{free_port()}/inbox"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        inbox.write("settings.toml", f"port = {taken.getsockname()[1]}")
        found = _doctor(inbox, expect=1)
    assert "PostgreSQL cannot be used" in found["Database"]
    assert found["Starting"].startswith("failed")
    assert "hunter2" not in str(found)
