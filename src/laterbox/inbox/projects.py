"""Projects. Every thread belongs to one."""

import sqlalchemy as sa

from laterbox.store.columns import new_id
from laterbox.store.database import Transaction
from laterbox.store.tables import projects


def default_id(tx: Transaction) -> str:
    """The project of threads that were filed nowhere else."""
    project_id: str | None = tx.value(sa.select(projects.c.id).where(projects.c.is_default))
    if project_id is None:
        project_id = new_id()
        tx.insert(projects, id=project_id, name="General", is_default=True, created_at=tx.now)
    return project_id
