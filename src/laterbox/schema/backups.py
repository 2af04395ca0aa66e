"""What a backup says of itself, and what restoring or moving an inbox reports."""

from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from laterbox.schema.base import Reply

MANIFEST = "manifest.json"
FORMAT = 1

Count = Annotated[int, Field(ge=0, lt=2**62)]


class SecretToEnter(Reply):
    name: str
    command: str


class Backup(Reply):
    format: int
    version: str
    """Of the Laterbox that made it."""
    revision: str
    """Of the database's schema."""
    database: Literal["sqlite", "postgresql"]
    created_at: AwareDatetime
    rows: dict[str, Count]
    """By table."""
    files: Count
    secrets: list[SecretToEnter]
    """None of them is in it."""
    left_out: list[str]
    """What it could not hold, and why."""


class Member(Reply):
    size: Count
    sha256: str
    executable: bool = False


class Manifest(Backup):
    members: dict[str, Member]
    folders: list[str]
    missing_files: list[str]
    """The ids of files whose bytes were already lost when it was made."""


class ReadBack(Reply):
    """What was read through the product's own readers."""

    rows: int
    threads: int
    entries: int
    asks: int
    files: int
    ledger_lines: int
    ledger_head: str


class Restored(Reply):
    backup: Backup
    read_back: ReadBack
    restored: bool
    """False if it was only checked."""
    kept_aside: str | None = None
    """Where the inbox that it replaced is."""
    notes: list[str]
    """What follows from going back in time."""


class Migrated(Reply):
    read_back: ReadBack
    kept: str
    """The SQLite file."""
