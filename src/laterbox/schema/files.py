"""Files that people attach, and that the agent makes."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from laterbox.schema import limits
from laterbox.schema.base import Reply

FileKind = Literal["image", "pdf", "word", "excel", "csv", "text", "other"]

Attachments = Annotated[list[str], Field(max_length=limits.FILES_PER_MESSAGE)]
"""Ids of uploaded files."""


class File(Reply):
    id: str
    name: str
    kind: FileKind
    """`other` is only ever something that a tool made. It can be downloaded, not previewed."""
    media_type: str
    size: int


class FileLink(Reply):
    url: str
    """A path on this server that needs no token, for this file alone. Add `?download=true` to
    save it. An image can be shown from it."""
    expires_at: datetime


class FileText(Reply):
    text: str
    """The text that a model is given. A workbook's sheets are CSV, each under a `## name` line."""
    truncated: bool
