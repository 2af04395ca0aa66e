"""Bringing a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from laterbox.errors import Conflict
from laterbox.store.database import Transaction


def upgrade(tx: Transaction, revision: str = "head") -> None:
    """Apply every missing migration, all or nothing."""
    config = Config(attributes={"connection": tx.connection})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(tx.connection).get_current_revision()
    if current is not None and current not in known:
        raise Conflict(
            f"The database was written by a newer Laterbox (schema {current}) and has been left "
            "untouched. Upgrade Laterbox to open it."
        )
    command.upgrade(config, revision)
