"""Projects. Every thread belongs to one."""

from pathlib import PurePosixPath

import sqlalchemy as sa

from laterbox.errors import Conflict, NotFound
from laterbox.inbox import events, lines
from laterbox.schema import limits
from laterbox.schema.projects import ProjectChange
from laterbox.store.columns import Moment, new_id, storable
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import actors, automations, credentials, decisions, projects, threads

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


def of_repository(tx: Transaction, folder: str) -> str:
    """Never one that only shares its name: that would open it to the repository's agents."""
    everything = listed(tx)
    if found := next((row for row in everything if row.repository == storable(folder)), None):
        return str(found.id)
    path, taken = PurePosixPath(folder), {row.name.casefold() for row in everything}
    plain = lines.one_line(path.name.removesuffix(".git"), 80) or "Untitled"
    numbered = (f"{plain} ({number})" for number in range(2, len(taken) + 3))
    names = [plain, f"{plain} ({lines.one_line(path.parent.name, 80) or '/'})", *numbered]
    project_id = create(tx, next(name for name in names if name.casefold() not in taken))
    tx.change(projects.update().where(projects.c.id == project_id).values(repository=folder))
    return project_id


def change(tx: Transaction, project_id: str, wanted: ProjectChange) -> None:
    name = _free_name(tx, wanted.name or get(tx, project_id).name, get(tx, project_id).id)
    values = wanted.model_dump(exclude_none=True) | {"name": name}
    tx.change(projects.update().where(projects.c.id == project_id).values(values))
    events.emit(tx, "projects")


def delete(tx: Transaction, project_id: str) -> None:
    """Its threads and automations move to the default project, and so do its decisions, retired."""
    project = get(tx, project_id)
    if project.is_default:
        raise Conflict(f"{project.name} holds the threads that have no other project, so it stays.")
    moved = threads.update().where(threads.c.project_id == project_id)
    for row in tx.rows(moved.values(project_id=default_id(tx)).returning(threads.c.id)):
        events.emit(tx, "thread", row.id)
    theirs = automations.update().where(automations.c.project_id == project_id)
    if tx.change(theirs.values(project_id=default_id(tx))):
        events.emit(tx, "automations")
    retired = {"retired_at": sa.func.coalesce(decisions.c.retired_at, sa.literal(tx.now, Moment))}
    theirs = decisions.update().where(decisions.c.project_id == project_id)
    if tx.change(theirs.values(project_id=default_id(tx), **retired)):
        events.emit(tx, "decisions")
    agents = sa.select(actors.c.id).where(actors.c.project_id == project_id)
    if tx.change(credentials.delete().where(credentials.c.actor_id.in_(agents))):
        events.emit(tx, "agents")
    tx.change(projects.delete().where(projects.c.id == project_id))
    events.emit(tx, "projects")


def _free_name(tx: Transaction, name: str, own_id: str | None) -> str:
    name = lines.one_line(name, limits.TITLE_CHARS) or "Untitled"
    if any(row.name.casefold() == name.casefold() and row.id != own_id for row in listed(tx)):
        raise Conflict(f'There is already a project named "{name}".')
    return name
