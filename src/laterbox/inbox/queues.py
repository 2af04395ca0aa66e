"""Threads as a person sees them: one, a queue of them, and the counts."""

from collections import defaultdict

import sqlalchemy as sa

from laterbox.inbox import cursors
from laterbox.inbox.actors import Actor
from laterbox.inbox.threads import missing
from laterbox.schema.base import Page
from laterbox.schema.entries import Message
from laterbox.schema.threads import Counts, Queue, Thread, Usage, Wanted
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import asks, pending_messages, read_positions, runs, threads

_POSITION = sa.type_coerce(threads.c.updated_at, sa.BigInteger)


def get(tx: Transaction, thread_id: str, reader: Actor) -> Thread:
    rows = tx.rows(_select(reader).where(threads.c.id == thread_id))
    if not rows:
        raise missing(thread_id)
    return _threads(tx, rows)[0]


def page(
    tx: Transaction,
    reader: Actor,
    queue: Queue,
    *,
    limit: int,
    cursor: str | None,
    id_prefix: str | None = None,
) -> Page[Thread]:
    """Latest activity first."""
    query = _select(reader).where(_member(queue, reader))
    if id_prefix:
        query = query.where(threads.c.id.startswith(id_prefix, autoescape=True))
    if cursor:
        position, _, thread_id = cursor.partition("-")
        query = query.where(
            sa.tuple_(_POSITION, threads.c.id) < (cursors.number(position), thread_id)
        )
    query = query.order_by(threads.c.updated_at.desc(), threads.c.id.desc()).limit(limit + 1)
    rows, following = cursors.split(tx.rows(query), limit, lambda row: f"{row.position}-{row.id}")
    return Page(items=_threads(tx, rows), next_cursor=following)


def counts(tx: Transaction, reader: Actor) -> Counts:
    def count(queue: Queue) -> int:
        query = sa.select(sa.func.count()).select_from(threads).where(_member(queue, reader))
        return int(tx.value(query))

    return Counts(action=count("action"), unread=count("unread"), running=count("running"))


def _member(queue: Queue, reader: Actor) -> sa.ColumnElement[bool]:
    match queue:
        case "action":
            return threads.c.id.in_(sa.select(asks.c.thread_id).where(asks.c.state == "open"))
        case "unread":
            theirs = read_positions.alias()
            return threads.c.id.in_(
                sa.select(theirs.c.thread_id).where(
                    theirs.c.actor_id == reader.id, theirs.c.unread == sa.true()
                )
            )
        case "running":
            return threads.c.status.in_(["queued", "running"])
        case "all":
            return sa.true()


def _select(reader: Actor) -> sa.Select[*tuple[object, ...]]:
    theirs = (read_positions.c.thread_id == threads.c.id) & (read_positions.c.actor_id == reader.id)
    return (
        sa.select(
            threads,
            _POSITION.label("position"),
            read_positions.c.unread,
            runs.c.result,
            runs.c.error,
            runs.c.retry_at,
        )
        .outerjoin_from(threads, read_positions, theirs)
        .outerjoin(runs, runs.c.id == threads.c.run_id)
    )


def _threads(tx: Transaction, rows: list[Row]) -> list[Thread]:
    ids = [row.id for row in rows]
    wanted = defaultdict(list)
    for ask in tx.rows(
        sa.select(*asks.c["id", "thread_id", "kind", "summary", "risk", "created_at"])
        .where(asks.c.thread_id.in_(ids), asks.c.state == "open")
        .order_by(asks.c.seq)
    ):
        wanted[ask.thread_id].append(Wanted(ask_id=ask.id, since=ask.created_at, **ask._mapping))
    pending = defaultdict(list)
    for message in tx.rows(
        sa.select(pending_messages)
        .where(pending_messages.c.thread_id.in_(ids))
        .order_by(pending_messages.c.id)
    ):
        pending[message.thread_id].append(Message(**message.content))
    return [
        Thread.model_validate(
            {
                **row._mapping,
                "unread": bool(row.unread),
                "output": None,
                "usage": Usage(**row._mapping),
                "wanted": wanted[row.id],
                "pending": pending[row.id],
            }
        )
        for row in rows
    ]
