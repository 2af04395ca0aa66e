"""Projects. Every thread belongs to one."""

from laterbox.schema.base import Reply, Request, Title


class Project(Reply):
    id: str
    name: str
    is_default: bool
    """It holds the threads that were filed nowhere else, and cannot be deleted."""
    repository: str | None
    """The folder whose outside agents write to it."""
    refuses_large_reviews: bool = False
    """A change over the size that draws a warning is refused, so that the agent splits it."""
    action: int
    unread: int


class ProjectName(Request):
    name: Title


class ProjectChange(Request):
    """A field that is left out stays as it is."""

    name: Title | None = None
    refuses_large_reviews: bool | None = None
