"""Projects. Every thread belongs to one."""

from laterbox.schema.base import Reply, Request, Title


class Project(Reply):
    id: str
    name: str
    is_default: bool
    """It holds the threads that were filed nowhere else, and cannot be deleted."""
    repository: str | None
    """The folder whose outside agents write to it."""
    action: int
    unread: int


class ProjectName(Request):
    name: Title
