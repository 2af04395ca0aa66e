from fastapi import APIRouter

from laterbox.inbox import idempotency, projects, queues
from laterbox.oversight import projects as changing
from laterbox.schema.base import Page
from laterbox.schema.projects import Project, ProjectChange, ProjectName
from laterbox.server.context import Caller, Inbox, Key
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api/projects", tags=["projects"])


@router.get("")
async def list_projects(inbox: Inbox, by: Caller) -> Page[Project]:
    """Yours and those shared with you, with how many threads are in Action and Unread."""
    return Page(items=list((await inbox.db.read(queues.by_project, by)).values()))


@router.post("", status_code=201)
async def create_project(new: ProjectName, inbox: Inbox, by: Caller, key: Key) -> Project:
    """Make a project."""

    def work(tx: Transaction) -> Project:
        made = idempotency.once(tx, key, lambda: projects.create(tx, new.name, by.id))
        return queues.by_project(tx, by)[projects.chosen(tx, made, by.id).id]

    return await inbox.db.write(work)


@router.patch("/{project_id}")
async def rename_project(project_id: str, new: ProjectChange, inbox: Inbox, by: Caller) -> Project:
    """Rename it, share it, or say whether it refuses large reviews."""

    def work(tx: Transaction) -> Project:
        changing.change(tx, project_id, new, by)
        return queues.by_project(tx, by)[project_id]

    return await inbox.db.write(work)


@router.delete("/{project_id}", status_code=204)
async def delete_project(project_id: str, inbox: Inbox, by: Caller) -> None:
    """Delete it. Its threads move to their owners' default projects."""
    await inbox.db.write(changing.delete, project_id, by)
