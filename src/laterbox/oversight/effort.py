"""How much a person had to read for a decision, counted towards their sitting."""

from collections import Counter
from datetime import timedelta
from difflib import SequenceMatcher
from math import ceil

from pydantic import JsonValue

from laterbox.inbox import sittings
from laterbox.inbox.actors import Actor
from laterbox.reviews import marks, records
from laterbox.schema.asks import Answer, Ask, FileChange
from laterbox.store.database import Transaction

LINE_CHARS = 100
COMPARED_LINES = 500


def count(tx: Transaction, ask: Ask, reply: Answer, by: Actor) -> None:
    if ask.topic == "sign_in":
        return
    lines, files = 0, None
    if ask.review_id:
        review = records.get(tx, ask.review_id)
        if review.kind == "change":
            files = marks.unmarked(tx, review.id, by)
        else:
            lines = review.size.lines
    elif ask.change:
        lines = changed_lines(ask.change)
    elif ask.kind == "approval":
        lines = sum(map(value_lines, (ask.args or {}).values()))
    age = max((tx.now - ask.created_at).total_seconds(), 0)
    reading = timedelta(seconds=min(reply.reading_seconds or 0, age))
    sittings.count(tx, by, decisions=1, lines=lines, files=files, reading=reading)


def value_lines(value: JsonValue) -> int:
    if isinstance(value, dict | list):
        return max(1, sum(map(value_lines, value.values() if isinstance(value, dict) else value)))
    rows = str(value).removesuffix("\n").split("\n")
    return sum(max(1, ceil(len(row) / LINE_CHARS)) for row in rows)


def changed_lines(change: FileChange) -> int:
    """Those added and removed."""
    before, after = ((text or "").splitlines(True) for text in (change.before, change.after))
    if max(len(before), len(after)) > COMPARED_LINES:
        # A true diff can take minutes, and this holds the write lock. It misses lines that moved.
        kept = (Counter(before) & Counter(after)).total()
    else:
        kept = sum(block.size for block in SequenceMatcher(a=before, b=after).get_matching_blocks())
    return len(before) + len(after) - 2 * kept
