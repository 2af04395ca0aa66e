"""Keys go to the system's secret store, or are encrypted. They are never in a plain file."""

import asyncio
import os
import signal
import subprocess
from contextlib import contextmanager

import pytest

from laterbox.errors import Conflict
from laterbox.store.secrets import Secrets
from tests.harness.programs import need

KEY = "sk-a-key-that-must-stay-secret"


@contextmanager
def secret_service(home):
    """A private D-Bus session with a real, unlocked GNOME Keyring. Yields its address."""
    script = (
        f"printf word | {need('gnome-keyring-daemon')} --unlock --components=secrets >/dev/null; "
        'echo "$DBUS_SESSION_BUS_ADDRESS"; exec cat'
    )
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    with subprocess.Popen(
        [need("dbus-run-session"), "--", "sh", "-c", script],
        env=env,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as session:
        try:
            yield session.stdout.readline().strip()
        finally:
            os.killpg(session.pid, signal.SIGTERM)


def store_and_use_a_key(inbox):
    inbox.start()
    said = inbox.cli("models", "key", "openai-chat", stdin=f" {KEY}\r\n").stdout
    inbox.kill()
    inbox.start()
    thread_id, prompt = inbox.run("Hello.")
    inbox.reaches(thread_id, "done")

    assert inbox.model.requests(prompt)[0]["authorization"] == f"Bearer {KEY}"
    assert KEY not in said + inbox.http.get("/api/models").text
    for path in inbox.folder.rglob("*"):
        assert not (path.is_file() and KEY.encode() in path.read_bytes()), path
    return said


def test_a_key_goes_to_the_systems_secret_store(fresh):
    with secret_service(fresh.folder) as address:
        fresh.env |= {"DBUS_SESSION_BUS_ADDRESS": address, "PYTHON_KEYRING_BACKEND": None}
        said = store_and_use_a_key(fresh)

    assert "this system's secret store" in said
    assert not (fresh.folder / ".config/laterbox").exists()


def test_without_one_it_is_encrypted_with_a_key_outside_the_data_folder(fresh):
    said = store_and_use_a_key(fresh)

    key_file = fresh.folder / ".config/laterbox/secret.key"
    assert str(key_file) in said
    assert key_file.stat().st_mode & 0o777 == 0o600


def test_a_secret_needs_the_key_that_it_was_stored_with(db, monkeypatch):
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    right, again, wrong = (Secrets(db, {"LATERBOX_SECRET_KEY": key}) for key in ("a", "a", "b"))
    asyncio.run(right.put("openai key", KEY))

    assert asyncio.run(again.get("openai key")) == KEY
    with pytest.raises(Conflict, match="Enter it again"):
        asyncio.run(wrong.get("openai key"))
    asyncio.run(right.remove("openai key"))
    assert asyncio.run(again.get("openai key")) is None
