"""Bringing a database up to this version's schema."""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from laterbox.errors import Conflict
from laterbox.store.database import Transaction


@cache
def revisions() -> tuple[str, ...]:
    """Those that this version knows, newest first."""
    return tuple(each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions())


def current(tx: Transaction) -> str | None:
    """None for a database that Laterbox has never used. A newer one is refused."""
    return _known(MigrationContext.configure(tx.connection).get_current_revision())


def refuse_newer(database: Path) -> None:
    """Look without writing: an ordinary connection would fold the write-ahead log into the file."""
    real = database.resolve()
    has_log = real.with_name(f"{real.name}-wal").exists()
    address = f"{real.as_uri()}?mode=ro{'' if has_log else '&immutable=1'}"
    # Whatever else is wrong with it is said by the first transaction.
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        for (revision,) in connection.execute("SELECT version_num FROM alembic_version"):
            _known(revision)


def upgrade(tx: Transaction, revision: str = "head") -> None:
    """Apply every missing migration, all or nothing."""
    current(tx)
    command.upgrade(_config(tx.connection), revision)


def _known(revision: str | None) -> str | None:
    if revision is not None and revision not in revisions():
        raise Conflict(
            f"The database was written by a newer Laterbox (schema {revision}) and has been left "
            "untouched. Upgrade Laterbox to open it."
        )
    return revision


def _config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
