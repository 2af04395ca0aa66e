"""The event feed as one person may see it."""

from collections.abc import Collection
from dataclasses import dataclass

from laterbox.inbox import actors, events, sharing
from laterbox.inbox.actors import Actor
from laterbox.schema.events import Change
from laterbox.store.database import Transaction

BATCH = 500


@dataclass(frozen=True)
class Stretch:
    changes: list[Change]
    position: int
    """The last event that was looked at, theirs or not."""
    more: bool


def after(tx: Transaction, reader: Actor, position: int) -> Stretch:
    rows = events.after(tx, position, BATCH)
    about = {row.thread_id for row in rows if row.thread_id}
    visible = {None, *threads_in_sight(tx, reader, about)}
    changes = [
        Change(**row._mapping)
        for row in rows
        if (row.only_for == reader.id if row.only_for else row.thread_id in visible)
    ]
    return Stretch(changes, rows[-1].id if rows else position, len(rows) == BATCH)


def threads_in_sight(tx: Transaction, reader: Actor, thread_ids: Collection[str]) -> set[str]:
    if not thread_ids or reader.role not in actors.READING_ROLES:
        return set()
    return sharing.seen(tx, thread_ids, reader.id)
