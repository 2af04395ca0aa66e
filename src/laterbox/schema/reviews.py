"""Reviews: a document, a prototype, an image or a change, frozen as it was sent."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from laterbox.schema.base import Reply, Request

SECTION_LINES = 400
REVIEW_LINES = 1000
CHANGED_FILES = 2000
DIFF_ROWS = 200_000
VERSIONS = 100

ReviewKind = Literal["document", "prototype", "image", "change"]
Standing = Literal["open", "approved", "changes_asked", "withdrawn", "unasked"]


class Size(Reply):
    lines: int
    """Of a change: those added and removed, lock and generated files aside."""
    minutes: int
    """An estimate of the time that it takes to read with care."""


class Review(Reply):
    """One version. Those of a thread with the same `series` are versions of one thing."""

    id: str
    thread_id: str
    kind: ReviewKind
    series: str
    version: int
    """From 1."""
    title: str
    summary: str
    """The agent's own words, in Markdown."""
    brief: str
    """One line on its size: "4 sections, 212 lines, about 26 min"."""
    author: str
    size: Size
    warnings: list[str]
    ask_id: str | None
    """Null for a thread's file that was opened to comment on."""
    standing: Standing
    seq: int
    """The entry that it came with."""
    created_at: datetime


class ReviewFile(Reply):
    path: str
    media_type: str
    size: int


class Hunk(Reply):
    old_start: int
    new_start: int
    heading: str
    rows: list[str]
    """Each begins with a space, `+` or `-`, and keeps any carriage return. One that begins with a
    backslash says that the row before it has no newline."""


class FileDiff(Reply):
    path: str
    old_path: str | None = None
    """Set if it was renamed or copied."""
    status: Literal["added", "modified", "deleted", "renamed", "copied"]
    old_mode: str | None = None
    new_mode: str | None = None
    binary: bool = False
    generated: bool = False
    """A lock file or a generated one. It does not count towards the size."""
    added: int = 0
    removed: int = 0
    digest: str
    """Of what changes in it, wherever in the file that stands."""
    hunks: list[Hunk] = Field(default_factory=list)


class Section(Reply):
    title: str
    summary: str
    files: list[str]
    hardest: bool = False
    """The agent says to look hardest here."""
    unmentioned: bool = False
    """Laterbox's own last section, of the changed files that the agent left out."""
    size: Size


class Changeset(Reply):
    base: str | None
    """What Laterbox had git compare, as a person would say it. Null if the agent gave a patch."""
    sections: list[Section]
    files: list[FileDiff]


class ReviewContent(Reply):
    """It never changes."""

    files: list[ReviewFile]
    """As sent, byte for byte. The first is the document, the page, the image or the patch."""
    text: str | None = None
    """A document's, with plain line ends and no byte order mark."""
    change: Changeset | None = None


class FileProgress(Reply):
    path: str
    state: Literal["unread", "reviewed", "revised"]
    """`revised`: it has changed since the version in which this person marked it."""
    seen: list[tuple[int, int, int]] = Field(default_factory=list)
    """If revised, the changes that they read then: a hunk, its first row and its last, from 0."""


class Progress(Reply):
    """How far one person has read a change. It follows them to later versions."""

    files: list[FileProgress]
    dropped: list[str]
    """Files that the version before changed, and this one does not."""


class Marks(Request):
    paths: Annotated[list[str], Field(min_length=1, max_length=CHANGED_FILES)]
    reviewed: bool = True
