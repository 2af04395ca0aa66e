"""An agent does not go on with the sign-ins and folders of someone who cannot watch it."""

import sqlalchemy as sa

from laterbox.inbox import entries, people, sharing, threads, waiting
from laterbox.inbox.actors import WORKING, Actor
from laterbox.oversight import direction
from laterbox.oversight.granting import unattended
from laterbox.schema.entries import Note
from laterbox.store import tables
from laterbox.store.database import Transaction


def stop_unwatched(tx: Transaction, by: Actor, thread_id: str | None = None) -> None:
    """After a change in who sees what. Its asks go too, since an answer would start it again."""
    row = tables.threads.c
    query = sa.select(row.id, row.acts_for_id).where(
        waiting.is_unfinished(), row.acts_for_id.in_(WORKING)
    )
    for each in tx.rows(query.where(row.id == thread_id) if thread_id else query):
        if sharing.seen(tx, [each.id], each.acts_for_id):
            continue
        direction.cancel(tx, each.id, by)
        unattended.end(tx, each.id, by)
        name = people.get(tx, each.acts_for_id).name
        words = f"It acted for {name}, who no longer sees it. Take it up with a message."
        entries.append(tx, each.id, None, Note(text=words))
        threads.bring_forward(tx, each.id, words)
        threads.mark_output(tx, each.id)
