"""Results: what a run hands to the person at its end, and the feedback on each."""

import sqlalchemy as sa

from laterbox.errors import Conflict, NotFound
from laterbox.inbox import events, threads
from laterbox.inbox.actors import Actor
from laterbox.schema.feedback import Feedback, Rating
from laterbox.store.database import Transaction
from laterbox.store.tables import results


def add(tx: Transaction, thread_id: str, run_id: str | None) -> None:
    """The thread's last entry is a result. An outside agent's has no `run_id`."""
    seq = threads.get(tx, thread_id).last_seq
    tx.insert(results, thread_id=thread_id, seq=seq, run_id=run_id, created_at=tx.now)


def feedback(tx: Transaction, thread_id: str, seq: int | None = None) -> Feedback:
    """On the latest result, unless `seq` names another."""
    threads.get(tx, thread_id)
    query = sa.select(results).where(results.c.thread_id == thread_id)
    if seq is not None:
        query = query.where(results.c.seq == seq)
    if row := tx.row(query.order_by(results.c.seq.desc()).limit(1)):
        return Feedback(**row._mapping)
    if seq is not None:
        raise NotFound(f"Entry {seq} of this thread is not a result. Leave seq out for the latest.")
    return Feedback()


def rate(
    tx: Transaction, thread_id: str, seq: int | None, rating: Rating | None, by: Actor
) -> Feedback:
    """It replaces any earlier rating. None takes that away."""
    by.require_person()
    seq = feedback(tx, thread_id, seq).seq
    if seq is None:
        raise Conflict(
            "This thread has no result to rate. A run that failed, was stopped, had nothing to "
            "report or has not finished leaves none.",
            code="no_result",
        )
    tx.change(
        results.update()
        .where(results.c.thread_id == thread_id, results.c.seq == seq)
        .values(rating=rating, rated_by=rating and by.name, rated_at=rating and tx.now)
    )
    events.emit(tx, "thread", thread_id)
    return feedback(tx, thread_id, seq)
