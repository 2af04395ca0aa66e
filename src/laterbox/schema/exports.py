"""A thread with all that it holds."""

from laterbox.schema.asks import Ask
from laterbox.schema.base import Reply
from laterbox.schema.entries import Entry
from laterbox.schema.threads import Thread


class Export(Reply):
    thread: Thread
    entries: list[Entry]
    asks: list[Ask]
