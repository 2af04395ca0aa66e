"""The event feed as one person may see it."""

from collections.abc import Collection
from dataclasses import dataclass

from laterbox.inbox import actors, events, sharing
from laterbox.inbox.actors import Actor
from laterbox.schema.events import Change
from laterbox.store.database import Row, Transaction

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
    visible = threads_in_sight(tx, reader, about)
    lost_at = events.losses(tx, reader.id, about - visible, position)

    def is_theirs(row: Row) -> bool:
        if row.only_for is not None:
            return bool(row.only_for == reader.id)
        if row.thread_id is None or row.thread_id in visible:
            return True
        return bool(row.id < lost_at.get(row.thread_id, 0))

    changes = [Change(**row._mapping) for row in rows if is_theirs(row)]
    return Stretch(changes, rows[-1].id if rows else position, len(rows) == BATCH)


def threads_in_sight(tx: Transaction, reader: Actor, thread_ids: Collection[str]) -> set[str]:
    if not thread_ids or reader.role not in actors.READING_ROLES:
        return set()
    return sharing.seen(tx, thread_ids, reader.id)
