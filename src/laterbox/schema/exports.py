"""A thread with all that it holds."""

from laterbox.schema.asks import Ask
from laterbox.schema.base import Reply
from laterbox.schema.comments import Comment
from laterbox.schema.entries import Entry
from laterbox.schema.reviews import Review, ReviewContent
from laterbox.schema.threads import Thread


class ExportedReview(Review):
    content: ReviewContent
    comments: list[Comment]
    """Those that were made on this version, and your drafts."""


class Export(Reply):
    thread: Thread
    entries: list[Entry]
    asks: list[Ask]
    reviews: list[ExportedReview]
