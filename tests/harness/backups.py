"""Inboxes to back up and to restore into."""

import hashlib
import json
import zipfile

import sqlalchemy as sa

from laterbox.backups import databases
from laterbox.inbox import actors, entries, files, ledger, projects, threads
from laterbox.schema.entries import Message
from laterbox.schema.files import File
from laterbox.settings import Home
from laterbox.store import copying, migrate
from laterbox.store.columns import new_id
from laterbox.store.files import FileStore
from tests.harness.model import call

OLDER = "0013"


def attach(tx, home, thread_id, data):
    file = File(id=new_id(), name="a.txt", kind="text", media_type="text/plain", size=len(data))
    with FileStore(home.files).making(file.id) as kept:
        kept.content.write_bytes(data)
    files.add(tx, file)
    said = Message(text="Find the café 請求書", author="owner", attachments=[file])
    entries.append(tx, thread_id, None, said)
    return file.id


def new_thread(tx):
    owner, thread_id = actors.owner_id(tx), new_id()
    tx.insert(
        threads.threads,
        id=thread_id,
        owner_id=owner,
        project_id=projects.default_id(tx, owner),
        title="Invoices",
        title_is_draft=False,
        status="done",
        cost=0.1,
        created_at=tx.now,
        updated_at=tx.now,
    )
    return thread_id


def small_inbox(folder, url=None):
    """One thread with a file and a ledger line, made without a server."""
    home = Home(folder)
    home.create()
    with databases.opened(home, url) as engine, copying.transaction(engine, write=True) as tx:
        migrate.upgrade(tx)
        actors.set_owner_token(tx, "owner", "a made-up phrase")
        thread_id = new_thread(tx)
        attach(tx, home, thread_id, b"forty")
        ledger.record(tx, "allow", None, thread_id=thread_id, args={"to": "a@example.com"})
    return home


def older_inbox(folder, url=None):
    """The same, in the columns that an older schema had."""
    home, newer = small_inbox(folder), Home(folder.with_name("newer"))
    newer.create()
    home.database.rename(newer.database)
    tables = copying.tables_at(OLDER)
    with (
        databases.opened(newer, None) as theirs,
        databases.opened(home, url) as ours,
        copying.transaction(theirs) as source,
        copying.transaction(ours, write=True) as tx,
    ):
        migrate.upgrade(tx, OLDER)
        for table in tables:
            copying.load(tx, table, copying.rows(source, table))
        if url:
            copying.carry_sequences(source, tx, tables)
    return home


def ask_database(home, url, sql):
    with databases.opened(home, url) as engine, copying.transaction(engine, write=True) as tx:
        found = tx.connection.execute(sa.text(sql))
        return found.scalar() if found.returns_rows else None


def members(path):
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def repack(path, changes, *, rehash=True, amend=None):
    """Change members (None removes one). With `rehash`, as someone would who knows the format."""
    held = members(path)
    manifest = json.loads(held.pop("manifest.json"))
    held = {name: data for name, data in (held | changes).items() if data is not None}
    if rehash:
        manifest["members"] = {
            getattr(name, "filename", name): {
                "size": len(data),
                "sha256": hashlib.sha256(data).hexdigest(),
            }
            for name, data in held.items()
        }
    text = json.dumps(manifest | (amend or {})).encode()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in (held | {"manifest.json": text}).items():
            packed.writestr(name, data)
        packed.comment = b"laterbox manifest sha256 " + hashlib.sha256(text).hexdigest().encode()


def pause_with_files(inbox):
    """A run with an attachment and a workspace file, which waits to send and then reads both."""
    (note := inbox.folder / "note.txt").write_text("The zeppelin invoice")
    thread_id, prompt = inbox.run(
        "Send me the note.",
        call("write_file", path="draft.md", content="Dear customer"),
        call("office__send", to="paused@example.com"),
        call("read_file", path="draft.md"),
        "Sent the zeppelin invoice.",
    )
    file = inbox.client.upload(note)
    inbox.reaches(thread_id, "done")
    inbox.client.reply(thread_id, "Here.", attachments=[file])
    inbox.reaches(thread_id, "waiting")
    return thread_id, prompt, file.id


def finish_paused(inbox, paused):
    thread_id, prompt, file_id = paused
    inbox.client.approve(*inbox.asks(thread_id))
    inbox.reaches(thread_id, "done")
    assert "Dear customer" in inbox.model.results(prompt)[-1]
    assert inbox.client.download(file_id) == b"The zeppelin invoice"
    assert thread_id in {hit.thread.id for hit in inbox.client.search("note.txt").items}
    assert inbox.client.verify_ledger().intact
