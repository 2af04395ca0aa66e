"""What the agent remembers between threads: Markdown files that the person can change."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from laterbox.schema import limits
from laterbox.schema.base import Reply, Request, Text


class ListedMemory(Reply):
    name: str
    """Its path in `memories/`, such as `travel.md`."""
    summary: str
    """What the agent is told of it with every task."""
    updated_at: datetime
    problem: str | None
    """Why it cannot be read."""


class Memory(Reply):
    name: str
    text: str
    version: str


class NewMemory(Request):
    name: Annotated[str, Field(max_length=limits.NAME_CHARS)]
    """`.md` may be left out."""
    text: Text


class MemoryChange(Request):
    text: Text
    version: Annotated[str, Field(max_length=limits.NAME_CHARS)]
    """That of the text which this replaces."""
