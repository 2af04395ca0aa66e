"""Messages that wait to join a run, so that none lands between a call and its result."""

import sqlalchemy as sa

from laterbox.errors import Conflict
from laterbox.inbox import entries, events, files
from laterbox.inbox.runs import Run
from laterbox.schema.entries import Message
from laterbox.store.database import Transaction
from laterbox.store.tables import pending_messages

MAX_PENDING = 50


def hold(tx: Transaction, run: Run, message: Message) -> None:
    if waiting(tx, run) >= MAX_PENDING:
        raise Conflict(
            f"{MAX_PENDING} messages are already waiting to join this run. "
            "Wait for its next step, or stop it."
        )
    files.link(tx, run.thread_id, message.attachments)
    tx.insert(
        pending_messages,
        thread_id=run.thread_id,
        parent_call_id=run.parent_call_id,
        content=message.model_dump(mode="json"),
    )


def share(tx: Transaction, run: Run, specialist: Run) -> None:
    """A specialist that starts now must hear what its caller has yet to read."""
    query = sa.select(pending_messages.c.content).where(_held_for(run))
    for row in tx.rows(query.order_by(pending_messages.c.id)):
        hold(tx, specialist, Message(**row.content))


def waiting(tx: Transaction, run: Run) -> int:
    return int(tx.value(sa.select(sa.func.count()).where(_held_for(run))))


def join(tx: Transaction, run: Run) -> None:
    """Move them into the run's transcript. Every call must have its result first."""
    held = tx.rows(
        pending_messages.delete()
        .where(_held_for(run))
        .returning(pending_messages.c.id, pending_messages.c.content)
    )
    for row in sorted(held, key=lambda row: row.id):
        entries.append(tx, run.thread_id, run.id, Message(**row.content))
    if held:
        events.emit(tx, "thread", run.thread_id)


def _held_for(run: Run) -> sa.ColumnElement[bool]:
    columns = pending_messages.c
    return (columns.thread_id == run.thread_id) & (columns.parent_call_id == run.parent_call_id)
