"""Messages that wait to join a run, so that none lands between a call and its result."""

import sqlalchemy as sa

from laterbox.errors import Conflict
from laterbox.inbox import entries, events, files
from laterbox.schema.entries import Message
from laterbox.store.database import Transaction
from laterbox.store.tables import pending_messages

MAX_PENDING = 50


def hold(tx: Transaction, thread_id: str, message: Message) -> None:
    if waiting(tx, thread_id) >= MAX_PENDING:
        raise Conflict(
            f"{MAX_PENDING} messages are already waiting to join this run. "
            "Wait for its next step, or stop it."
        )
    files.link(tx, thread_id, message.attachments)
    tx.insert(pending_messages, thread_id=thread_id, content=message.model_dump(mode="json"))


def waiting(tx: Transaction, thread_id: str) -> int:
    return int(
        tx.value(sa.select(sa.func.count()).where(pending_messages.c.thread_id == thread_id))
    )


def join(tx: Transaction, thread_id: str, run_id: str) -> None:
    """Move them into the thread's entries. Every call must have its result first."""
    held = tx.rows(
        pending_messages.delete()
        .where(pending_messages.c.thread_id == thread_id)
        .returning(pending_messages.c.id, pending_messages.c.content)
    )
    for row in sorted(held, key=lambda row: row.id):
        entries.append(tx, thread_id, run_id, Message(**row.content))
    if held:
        events.emit(tx, "thread", thread_id)
