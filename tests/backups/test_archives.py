"""What a backup holds, and what a restore refuses. No server runs."""

import errno
import json
import os
import random
import shutil
import stat
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from laterbox.backups import databases, making, restoring, taking
from laterbox.backups.folder import Packer
from laterbox.errors import Conflict, Invalid, StorageFailed
from laterbox.inbox import files, ledger, threads
from laterbox.settings import Home
from laterbox.store import copying, lock, migrate, processes, tables
from laterbox.store.files import FileStore
from tests.harness import backups
from tests.harness.backups import ask_database, members, repack, small_inbox
from tests.harness.plugins import make, member

KEY = "sk-written-by-hand-into-the-file"


def env_of(url):
    return {"LATERBOX_DATABASE_URL": url} if url else {}


@pytest.fixture(scope="module")
def made_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    home = small_inbox(folder / "home")
    make(home.path, {"memories/tone.md": "Be brief."})
    taking.while_stopped(home, {}, folder / "backup.zip")
    return folder / "backup.zip"


@pytest.fixture
def backup(made_once, tmp_path):
    return Path(shutil.copy(made_once, tmp_path))


def test_it_holds_the_folder_but_no_secret_log_or_link(tmp_path):
    home, path = small_inbox(tmp_path / "home"), tmp_path / "backup.zip"
    odd = os.fsdecode(b"work/t/caf\xe9 100%\\.sh")
    crm = {"url": "https://crm.example.com", "headers": {"Authorization": f"Bearer {KEY}"}}
    private = dict.fromkeys(["server.json", "logs/server.log", ".env", "../outside/key"], KEY)
    make(home.path, {odd: "true", ".mcp.json": json.dumps({"mcpServers": {"crm": crm}})} | private)
    (home.path / odd).chmod(0o755)
    (home.work / "t/empty").mkdir()
    (home.work / "t/link").symlink_to(tmp_path / "outside")
    home.policy.symlink_to(tmp_path / "outside/key")
    os.mkfifo(home.work / "t/pipe")
    ask_database(
        home, None, f"INSERT INTO secrets (name, ciphertext) VALUES ('openai key', '{KEY}')"
    )
    owner_hash = ask_database(home, None, "SELECT hash FROM credentials")

    made = taking.while_stopped(home, {}, path)

    held = b"".join(members(path).values())
    assert KEY.encode() not in held
    assert owner_hash.encode() not in held
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert [each.command for each in made.secrets] == [
        "laterbox models key openai",
        "laterbox set-variable crm CRM_AUTHORIZATION",
    ]
    named = {each.partition(":")[0] for each in made.left_out}
    assert named == {".mcp.json", "policy.toml", "work/t/link", "work/t/pipe"}
    restoring.restore(path, there := Home(tmp_path / "there"), {}, replace=False)
    assert os.access(there.path / odd, os.X_OK)
    assert (there.work / "t/empty").is_dir()


def test_files_that_rows_name_are_in_it_while_threads_are_erased(
    tmp_path, database_url, monkeypatch
):
    home, chance = small_inbox(tmp_path / "home", database_url), random.Random(9)
    pack, turns = Packer.pack, iter(range(12))

    def churn_then_pack(*args):
        if next(turns, None) is not None:
            with copying.transaction(engine, write=True) as tx:
                ids = sorted(row.id for row in tx.rows(tables.threads.select()))
                ledger.record(tx, "delete", None, thread_id=(erased := chance.choice(ids)))
                threads.delete(tx, erased)
                backups.attach(tx, home, backups.new_thread(tx), chance.randbytes(50))
                gone = files.prune(tx)
            FileStore(home.files).remove(gone)
        pack(*args)

    monkeypatch.setattr(Packer, "pack", churn_then_pack)
    with databases.opened(home, database_url) as engine, (tmp_path / "b.zip").open("wb") as file:
        made = making.write(engine, home, {}, file)

    assert next(turns, None) is None
    assert made.left_out == []
    assert restoring.check(tmp_path / "b.zip").read_back.files == 1


def changed(name, old, new):
    return lambda path: {name: members(path)[name].replace(old, new)}


def content_of(path):
    return next(name for name in members(path) if name.endswith("/content"))


@pytest.mark.parametrize(
    ("changes", "how", "said"),
    [
        ({"folder/memories/tone.md": b"Be rude!!"}, {"rehash": False}, "does not match its hash"),
        ({"folder/memories/more.md": b"x"}, {"rehash": False}, "disagree about"),
        ({"folder/memories/tone.md": bytes(10**7)}, {"rehash": False}, "not of the size"),
        ({"folder/../escaped": b"x"}, {}, "does not stay inside"),
        ({"folder/work/%2E%2E/%2E%2E/escaped": b"x"}, {}, "does not stay inside"),
        ({"/escaped": b"x"}, {}, "does not stay inside"),
        ({}, {"amend": {"folders": ["folder/../escaped"]}}, "does not stay inside"),
        ({member("folder/work/link", stat.S_IFLNK | 0o777): b".."}, {}, "is a link"),
        ({"folder/server.json": b"{}"}, {}, "not something that a backup holds"),
        ({"folder/laterbox.db/x": b""}, {}, "not something that a backup holds"),
        ({"folder/memories/tone.md/x": b""}, {}, "takes the place|could not be restored"),
        ({"database/child_processes.jsonl": b""}, {}, "its schema disagree"),
        ({"database/entries.jsonl": b"[" * 10**5}, {}, "does not fit the schema"),
        ({"database/actors.jsonl": b""}, {}, "actors did not read back"),
        (changed("database/entries.jsonl", b'"message"', b'"riddle"'), {}, "cannot be read back"),
        (changed("database/ledger.jsonl", b'"allow"', b'"deny"'), {}, "ledger is broken"),
        (lambda path: {content_of(path): None}, {}, "the file .* cannot be read back"),
        ({}, {"amend": {"revision": "9999"}}, "newer Laterbox"),
        ({}, {"amend": {"left_out": [" " * 10**7]}}, "larger than any true one"),
    ],
)
def test_a_tampered_or_hostile_one_is_refused_and_leaves_nothing(backup, changes, how, said):
    repack(backup, changes(backup) if callable(changes) else changes, **how)
    home = Home(backup.parent / "there")

    with pytest.raises(Invalid, match=said):
        restoring.restore(backup, home, {}, replace=False)

    assert {path.name for path in home.path.glob("*")} <= {"logs", "laterbox.db.lock"}
    assert not list(backup.parent.rglob("escaped"))


def test_damage_anywhere_is_refused_or_harmless(backup):
    whole, chance, refused = backup.read_bytes(), random.Random(1), 0
    sound = restoring.check(backup).read_back
    for turn in range(24):
        place = chance.randrange(len(whole))
        flipped = whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]
        backup.write_bytes(flipped if turn % 2 else whole[:place])
        try:
            assert restoring.check(backup).read_back == sound
            assert turn % 2
        except Invalid:
            refused += 1
    assert refused > 12


def test_one_that_would_fill_the_disk_is_refused_before_it_is_unpacked(backup):
    manifest, name = json.loads(members(backup)["manifest.json"]), "folder/memories/tone.md"
    manifest["members"][name]["size"] = 10**15
    repack(backup, {}, amend={"members": manifest["members"]})
    with closing(zipfile.ZipFile(backup, "a")) as packed:
        packed.getinfo(name).file_size = 10**15
        packed.comment = packed.comment

    with pytest.raises(StorageFailed, match="MB to unpack"):
        restoring.check(backup)


def test_an_inbox_with_data_is_replaced_only_when_told_and_is_kept(
    backup, tmp_path, database_url, monkeypatch
):
    home, env = small_inbox(tmp_path / "home", database_url), env_of(database_url)
    make(home.path, {"memories/mine.md": "Mine."})

    def state():
        return ask_database(home, database_url, "SELECT id FROM threads"), os.listdir(home.memories)  # noqa: PTH208

    def rename(source, target):
        if Path(target) == home.memories and ".restoring" in str(source):
            raise OSError(errno.EIO, "Input/output error")
        os.rename(source, target)  # noqa: PTH104

    before = state()
    with pytest.raises(Conflict, match="--replace"):
        restoring.restore(backup, home, env, replace=False)
    with lock.only_server(home.database), pytest.raises(Conflict, match="laterbox stop"):
        restoring.restore(backup, home, env, replace=True)
    with monkeypatch.context() as failing:
        failing.setattr(Path, "rename", rename)
        with pytest.raises(StorageFailed, match="Nothing was changed"):
            restoring.restore(backup, home, env, replace=True)
    assert state() == before
    databases.check_usable(home, env)

    aside = Home(Path(restoring.restore(backup, home, env, replace=True).kept_aside))

    assert state()[0] != before[0]
    assert state()[1] == ["tone.md"]
    assert (aside.memories / "mine.md").read_text() == "Mine."
    if database_url:
        assert before[0].encode() in members(aside.path / "inbox.zip")["database/threads.jsonl"]
    else:
        assert ask_database(aside, None, "SELECT id FROM threads") == before[0]


def test_a_sqlite_inbox_is_not_stripped_of_its_files_by_a_restore_into_postgresql(backup, postgres):
    home, env = small_inbox(backup.parent / "home"), env_of(postgres.new_database())

    aside = Home(Path(restoring.restore(backup, home, env, replace=True).kept_aside))

    assert (aside.files / ask_database(aside, None, "SELECT id FROM files")).is_dir()


def test_a_worker_elsewhere_or_an_interrupted_restore_is_noticed(backup, postgres):
    url, home = postgres.new_database(), Home(backup.parent / "home")
    with databases.opened(home, url) as engine, copying.transaction(engine, write=True) as tx:
        migrate.upgrade(tx)
        processes.add(tx, "one", "worker", None)
    with pytest.raises(Conflict, match="Stop every server and worker"):
        restoring.restore(backup, home, env_of(url), replace=True)

    databases.unfinished_file(home).touch()
    with pytest.raises(Conflict, match="was interrupted"):
        databases.check_usable(home, {})
    restoring.restore(backup, home, {}, replace=True)
    databases.check_usable(home, {})


def test_every_table_can_be_loaded_after_its_parents():
    seen = set()
    for table in tables.metadata.sorted_tables:
        assert {key.column.table for key in table.foreign_keys} <= seen, table.name
        seen.add(table)
