"""The person's own folders that the built-in tools may reach."""

from typing import Annotated

from pydantic import Field

from laterbox.schema import limits
from laterbox.schema.base import Page, Reply, Request

PATH_CHARS = 4096


class FolderGrant(Request):
    path: Annotated[str, Field(min_length=1, max_length=PATH_CHARS)]
    """On the server's machine. It starts with `/` or `~`."""
    write: bool = False
    """Whether the agent may propose changes there. Each is still asked, as a diff."""
    person_id: Annotated[str, Field(max_length=limits.NAME_CHARS)] | None = None
    """Whose threads may reach it. Default: yours."""


class GrantedFolder(Reply):
    path: str
    write: bool
    problem: str | None
    """Why it cannot be reached now."""


class Folders(Page[GrantedFolder]):
    sandbox_problem: str | None
    """Why shell commands are not sandboxed, and so each asks. Null where the sandbox works."""
