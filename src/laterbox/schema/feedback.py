"""What became of a result."""

from datetime import datetime
from typing import Literal

from laterbox.schema.base import Reply, Request
from laterbox.schema.threads import Seq

Rating = Literal["used", "changed", "unused"]


class NewFeedback(Request):
    rating: Rating
    """Used as is, changed before use, or not used."""
    seq: Seq | None = None
    """Which result, so that one that has just arrived is not rated unseen. Default: the latest."""


class Feedback(Reply):
    seq: int | None = None
    """The result's place among the thread's entries. Null if the thread has no result."""
    rating: Rating | None = None
    rated_by: str | None = None
    rated_at: datetime | None = None
