"""Looking at a database without changing it."""

import sqlite3
from pathlib import Path

import sqlalchemy as sa

from laterbox.store.database import Transaction


def untouched_sqlite(path: Path) -> sa.Engine:
    """For a database that no server has open."""
    real = path.resolve()
    # Even a reader would leave a -wal and a -shm file. A crash's -wal holds data, and is read.
    crashed = real.with_name(f"{real.name}-wal").exists()
    address = f"{real.as_uri()}?{'mode=ro' if crashed else 'immutable=1'}"
    return sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        creator=lambda: sqlite3.connect(address, uri=True, check_same_thread=False),
        hide_parameters=True,
    )


def damage(tx: Transaction) -> str | None:
    """The first fault in a SQLite file's pages. It reads them all."""
    if tx.connection.dialect.name != "sqlite":
        return None
    said = str(tx.value(sa.text("PRAGMA quick_check(1)")))
    return None if said == "ok" else said.splitlines()[-1]


def size(tx: Transaction) -> int:
    if tx.connection.dialect.name != "sqlite":
        return int(tx.value(sa.text("SELECT pg_database_size(current_database())")))
    return int(tx.value(sa.text("PRAGMA page_count")) * tx.value(sa.text("PRAGMA page_size")))
