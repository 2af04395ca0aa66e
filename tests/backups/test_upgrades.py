"""A backup before each migration, and a newer database left alone."""

import os
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from laterbox.backups import databases, making, restoring, taking
from laterbox.errors import Conflict
from laterbox.settings import Home
from laterbox.store import copying, migrate, processes
from tests.harness.backups import OLDER, ask_database, older_inbox, small_inbox
from tests.harness.inbox import LATERBOX, Inbox

REVISION = "SELECT version_num FROM alembic_version"


def test_of_several_that_start_together_one_backs_up_and_migrates(
    tmp_path, database_url, monkeypatch
):
    home, made, write = older_inbox(tmp_path / "home", database_url), [], making.write
    home.backups.mkdir()
    for age, name in enumerate(["mine", *(f"before-upgrade-from-000{n}" for n in (1, 2, 3))]):
        (path := home.backups / f"{name}.zip").touch()
        os.utime(path, (age, age))
    monkeypatch.setattr(making, "write", lambda *args: made.append(write(*args)))

    def start(_):
        with databases.opened(home, database_url) as engine:
            taking.upgrade(engine, home, {})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(start, range(4)))

    assert [each.revision for each in made] == [OLDER]
    assert ask_database(home, database_url, REVISION) == migrate.revisions()[0]
    kept = sorted(home.backups.iterdir())
    assert [path.stem[-4:] for path in kept] == ["0002", "0003", OLDER, "mine"]
    read = restoring.restore(kept[2], Home(tmp_path / "there"), {}, replace=False).read_back
    assert (read.threads, read.entries, read.files, read.ledger_lines) == (1, 1, 1, 1)


def test_the_schema_is_not_changed_under_an_older_worker(tmp_path, postgres):
    url, home, older = postgres.new_database(), Home(tmp_path), migrate.revisions()[1]
    with databases.opened(home, url) as engine:
        with copying.transaction(engine, write=True) as tx:
            migrate.upgrade(tx, older)
            processes.add(tx, "old", "worker", None)
        with pytest.raises(Conflict, match=r"needs an upgrade.*Stop every server and worker"):
            taking.upgrade(engine, home, {})
        assert ask_database(home, url, REVISION) == older
        ask_database(home, url, "UPDATE processes SET seen_at = 0")
        taking.upgrade(engine, home, {})
    assert ask_database(home, url, REVISION) == migrate.revisions()[0]


@pytest.mark.slow
def test_no_room_for_the_backup_means_no_migration(fresh_on_each):
    url = fresh_on_each.env["LATERBOX_DATABASE_URL"]
    home = older_inbox(fresh_on_each.home, url)
    home.work.mkdir()
    (home.work / "large").write_bytes(os.urandom(3_000_000))

    done = subprocess.run(
        [*LATERBOX, "serve", "--port", "0"],
        env=fresh_on_each.environment,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, 2_000_000)),
        capture_output=True,
        text=True,
        timeout=120,
    )

    assert done.returncode == 1
    assert "the backup that comes first could not be made" in done.stderr
    assert ask_database(home, url, REVISION) == OLDER
    assert list(home.backups.iterdir()) == []
    assert len(fresh_on_each.start().client.threads().items) == 1


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_sqlite_file_is_refused_byte_for_byte(fresh, killed):
    source = small_inbox(fresh.folder / "source")
    with databases.opened(source, None) as engine, engine.connect():
        ask_database(source, None, "UPDATE alembic_version SET version_num = '9999'")
        if killed:
            shutil.copytree(source.path, fresh.home, dirs_exist_ok=True)
    if not killed:
        shutil.copytree(source.path, fresh.home, dirs_exist_ok=True)

    def stored():
        found = (fresh.home / f"laterbox.db{end}" for end in ("", "-wal"))
        return [path.read_bytes() for path in found if path.exists()]

    before = stored()
    for command in (["serve", "--port", "0"], ["backup", str(fresh.folder / "b.zip")]):
        assert "newer Laterbox (schema 9999)" in fresh.cli(*command, expect=1).stderr
    assert (stored(), len(before)) == (before, 1 + killed)


@pytest.mark.slow
def test_a_newer_postgresql_is_refused_before_the_queue_makes_its_tables(tmp_path, model, postgres):
    url = postgres.new_database()
    with closing(Inbox(tmp_path, model, url)) as inbox:
        home = small_inbox(inbox.home, url)
        ask_database(home, url, "UPDATE alembic_version SET version_num = '9999'")

        assert "newer Laterbox" in inbox.cli("serve", "--port", "0", expect=1).stderr

    assert ask_database(home, url, "SELECT to_regnamespace('dbos')") is None
