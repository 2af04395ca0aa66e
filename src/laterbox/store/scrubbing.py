"""Removing from SQLite's files what deleted rows have left there."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from laterbox.errors import StorageFailed
from laterbox.store.database import Database, Transaction
from laterbox.store.fulltext import INDEX_NAME

REWRITTEN_BYTES = 250_000_000
"""Writers wait while the file is rewritten, so a larger one is not."""

_PAGES_AT_ONCE = 500
_BYTES_A_SECOND = 250_000


async def merge_index(db: Database) -> None:
    """FTS5 only notes a deletion. The words go when all of its segments are merged into one."""
    # A negative number begins such a merge, and a positive one goes on with it.
    pages = -_PAGES_AT_ONCE
    while await db.write(_merge, pages):
        pages = _PAGES_AT_ONCE


def _merge(tx: Transaction, pages: int) -> bool:
    changes = sa.select(sa.func.total_changes())
    before = tx.value(changes)
    tx.connection.exec_driver_sql(
        f"INSERT INTO {INDEX_NAME} ({INDEX_NAME}, rank) VALUES ('merge', {pages})"
    )
    return bool(tx.value(changes) - before > 1)


def rewrite(path: Path) -> bool:
    """False if a long reader, such as a backup, still needs the old pages."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            # Behind such a reader, each try would add a copy of the whole file to the log.
            if not _empty_log(connection):
                return False
            # `secure_delete` zeroes a row where it is, but not where it was before a page split.
            if path.stat().st_size <= REWRITTEN_BYTES:
                connection.execute("PRAGMA busy_timeout=30000")
                connection.execute("VACUUM")
            return _empty_log(connection)
    except sqlite3.OperationalError as error:
        raise StorageFailed(f"{path} cannot be rewritten ({error}).") from error


def rest_seconds(path: Path) -> float:
    """Between rewrites. Retention can erase a thread a minute, and each would stall the writers."""
    return min(path.stat().st_size, REWRITTEN_BYTES) / _BYTES_A_SECOND


def _empty_log(connection: sqlite3.Connection) -> bool:
    # Writers wait for as long as this does.
    connection.execute("PRAGMA busy_timeout=1000")
    busy, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy
