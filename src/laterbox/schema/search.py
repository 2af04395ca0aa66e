"""Full-text search."""

from datetime import datetime
from typing import Literal

from laterbox.schema.base import Reply
from laterbox.schema.threads import Thread

Source = Literal["title", "person", "agent"]


class Span(Reply):
    text: str
    hit: bool


class Hit(Reply):
    thread: Thread
    source: Source
    seq: int | None
    """The entry that matched. Null for a title."""
    snippet: list[Span]
    at: datetime
