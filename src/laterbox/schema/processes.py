"""The processes that share an inbox."""

from datetime import datetime
from typing import Literal

from laterbox.schema.base import Reply

ProcessKind = Literal["server", "front", "worker"]


class Process(Reply):
    id: str
    kind: ProcessKind
    """A server answers and works, a front only answers, and a worker only works."""
    host: str
    pid: int
    version: str
    url: str | None
    started_at: datetime
    seen_at: datetime
    """Its last heartbeat, by the database's clock."""
    runs: int
    """How many it is working on."""


class Processes(Reply):
    items: list[Process]
    """Oldest first."""
