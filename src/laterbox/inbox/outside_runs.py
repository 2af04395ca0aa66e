"""An outside agent's runs, as far as they can be seen: its work in a thread, up to a result."""

import sqlalchemy as sa

from laterbox.inbox import results
from laterbox.store.database import Transaction
from laterbox.store.tables import outside_runs


def note_work(tx: Transaction, thread_id: str, agent: str) -> int:
    """The agent writes in the thread. That begins a run, unless one of its own is under way."""
    last = tx.row(
        sa.select(outside_runs)
        .where(outside_runs.c.thread_id == thread_id)
        .order_by(outside_runs.c.created_at.desc(), outside_runs.c.id.desc())
        .limit(1)
    )
    if last and last.status == "running" and last.agent == agent:
        return int(last.id)
    new = {"thread_id": thread_id, "agent": agent, "status": "running", "created_at": tx.now}
    return int(tx.value(outside_runs.insert().values(new).returning(outside_runs.c.id)))


def end(tx: Transaction, thread_id: str, agent: str, *, failed: bool = False) -> None:
    """With the thread's last entry, which is its result unless it failed."""
    current = outside_runs.c.id == note_work(tx, thread_id, agent)
    tx.change(outside_runs.update().where(current).values(status="failed" if failed else "done"))
    if not failed:
        results.add(tx, thread_id, None)
