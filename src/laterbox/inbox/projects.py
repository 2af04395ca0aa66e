"""Projects. Every thread belongs to one."""

import sqlalchemy as sa

from laterbox.errors import Conflict, NotFound
from laterbox.inbox import events, lines
from laterbox.schema import limits
from laterbox.store.columns import new_id
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import automations, projects, threads

MAX_PROJECTS = limits.PAGE_ITEMS


def default_id(tx: Transaction) -> str:
    """The project of threads that were filed nowhere else."""
    project_id: str | None = tx.value(sa.select(projects.c.id).where(projects.c.is_default))
    if project_id is None:
        project_id = new_id()
        tx.insert(projects, id=project_id, name="General", is_default=True, created_at=tx.now)
    return project_id


def listed(tx: Transaction) -> list[Row]:
    rows = tx.rows(sa.select(projects))
    return sorted(rows, key=lambda row: (not row.is_default, row.name.casefold()))


def get(tx: Transaction, project_id: str) -> Row:
    if row := tx.row(sa.select(projects).where(projects.c.id == project_id)):
        return row
    raise NotFound(f'There is no project "{lines.one_line(project_id, 40)}".')


def create(tx: Transaction, name: str) -> str:
    if len(listed(tx)) >= MAX_PROJECTS:
        raise Conflict(f"There are already {MAX_PROJECTS} projects, the limit. Delete one first.")
    project_id = new_id()
    tx.insert(projects, id=project_id, name=_free_name(tx, name, None), created_at=tx.now)
    events.emit(tx, "projects")
    return project_id


def rename(tx: Transaction, project_id: str, name: str) -> None:
    name = _free_name(tx, name, get(tx, project_id).id)
    tx.change(projects.update().where(projects.c.id == project_id).values(name=name))
    events.emit(tx, "projects")


def delete(tx: Transaction, project_id: str) -> None:
    """Its threads and automations move to the default project."""
    project = get(tx, project_id)
    if project.is_default:
        raise Conflict(f"{project.name} holds the threads that have no other project, so it stays.")
    moved = threads.update().where(threads.c.project_id == project_id)
    for row in tx.rows(moved.values(project_id=default_id(tx)).returning(threads.c.id)):
        events.emit(tx, "thread", row.id)
    theirs = automations.update().where(automations.c.project_id == project_id)
    if tx.change(theirs.values(project_id=default_id(tx))):
        events.emit(tx, "automations")
    tx.change(projects.delete().where(projects.c.id == project_id))
    events.emit(tx, "projects")


def _free_name(tx: Transaction, name: str, own_id: str | None) -> str:
    name = lines.one_line(name, limits.TITLE_CHARS) or "Untitled"
    if any(row.name.casefold() == name.casefold() and row.id != own_id for row in listed(tx)):
        raise Conflict(f'There is already a project named "{name}".')
    return name
