"""Replies on their way to outside agents: claimed by one taker, then acknowledged."""

from datetime import timedelta

import sqlalchemy as sa

from laterbox.inbox import conversations, events, threads
from laterbox.schema.agents import Acknowledgement, AgentReply, Delivery, Take, label
from laterbox.schema.people import Person
from laterbox.store import tables
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import deliveries

CLAIM = timedelta(seconds=60)
AT_ONCE = 20

_UNDELIVERED = deliveries.c.state.in_(["waiting", "queued"])
_UNCLAIMED = {"state": "waiting", "taker": None, "claimed_until": None, "receipt": None}


def add(tx: Transaction, reply: AgentReply, seq: int, held_ask_id: str | None) -> None:
    """It goes to whichever conversation has the thread when it is taken."""
    tx.insert(
        deliveries,
        id=reply.id,
        thread_id=reply.thread_id,
        seq=seq,
        ask_id=held_ask_id,
        content=reply.model_dump(mode="json"),
        state="waiting",
        created_at=tx.now,
    )
    changed(tx, reply.thread_id)


def changed(tx: Transaction, thread_id: str) -> None:
    events.emit(tx, "thread", thread_id)
    tx.topics.add(conversations.topic(threads.get(tx, thread_id).conversation_id or ""))


def look(tx: Transaction, conversation_id: str, wanted: Take) -> tuple[list[Row], int]:
    """Those that this taker may claim, oldest first, and how many others have claimed."""
    query = sa.select(deliveries).where(
        _UNDELIVERED,
        _for(conversation_id),
        deliveries.c.ask_id == wanted.ask_id,
        deliveries.c.id.not_in(wanted.holding),
    )
    if wanted.thread_id:
        query = query.where(deliveries.c.thread_id == wanted.thread_id)
    rows = tx.rows(query.order_by(deliveries.c.created_at, deliveries.c.seq))
    free = [
        row
        for row in rows
        if row.state == "waiting"
        and (row.taker in (None, wanted.taker) or row.claimed_until <= tx.now)
    ]
    return free[:AT_ONCE], len(rows) - len(free)


def claim(tx: Transaction, conversation_id: str, wanted: Take) -> tuple[list[AgentReply], int]:
    free, elsewhere = look(tx, conversation_id, wanted)
    renewed = deliveries.c.id.in_(wanted.holding) & (deliveries.c.taker == wanted.taker)
    ours = renewed | deliveries.c.id.in_([row.id for row in free])
    claimed = {"taker": wanted.taker, "claimed_until": tx.now + CLAIM}
    tx.change(deliveries.update().where(ours, _for(conversation_id)).values(claimed))
    return [AgentReply(**row.content) for row in free], elsewhere


def acknowledge(tx: Transaction, conversation: Row, given: Acknowledgement) -> list[str]:
    named = deliveries.c.id.in_(given.ids) & _for(conversation.id)
    values: dict[str, object] = {"state": given.state, "receipt": given.receipt}
    if given.state == "released":
        values = {**_UNCLAIMED, "receipt": given.receipt}
    elif given.state == "delivered":
        values |= {"delivered_at": tx.now, "delivered_to": label(conversation.agent)}
    settled = deliveries.update().where(named, _UNDELIVERED).values(values)
    for thread_id in set(tx.connection.scalars(settled.returning(deliveries.c.thread_id))):
        changed(tx, thread_id)
    ours = sa.select(deliveries.c.id).where(named, deliveries.c.receipt == given.receipt)
    return list(tx.connection.scalars(ours))


def drop_held(tx: Transaction, thread_id: str, ask_id: str | None = None) -> int:
    """The prompt that these answer is gone. An approval must never find another."""
    which = deliveries.c.ask_id == ask_id if ask_id else deliveries.c.ask_id.is_not(None)
    dropped = deliveries.update().where(deliveries.c.thread_id == thread_id, _UNDELIVERED, which)
    if count := tx.change(dropped.values(state="dropped")):
        changed(tx, thread_id)
    return count


def drop_others_messages(tx: Transaction, person: Person) -> None:
    """Written while the person was away, for a hand-over. Their own agent must not obey them."""
    columns = tables.threads.c
    theirs = sa.func.coalesce(columns.acts_for_id, columns.owner_id) == person.id
    query = sa.select(deliveries).join(tables.threads, columns.id == deliveries.c.thread_id)
    for row in tx.rows(query.where(theirs, _UNDELIVERED)):
        reply = AgentReply(**row.content)
        if reply.message and reply.author != person.name:
            tx.change(deliveries.update().filter_by(id=row.id).values(state="dropped"))
            changed(tx, row.thread_id)


def offer_anew(tx: Transaction, thread_id: str) -> None:
    theirs = deliveries.update().where(deliveries.c.thread_id == thread_id, _UNDELIVERED)
    tx.change(theirs.values(_UNCLAIMED))
    changed(tx, thread_id)


def listed(tx: Transaction, thread_id: str) -> list[Delivery]:
    if (conversation_id := threads.get(tx, thread_id).conversation_id) is None:
        return []
    now_with = label(conversations.get(tx, conversation_id).agent)
    query = sa.select(*deliveries.c["seq", "state", "delivered_to", "delivered_at"])
    rows = tx.rows(query.where(deliveries.c.thread_id == thread_id).order_by(deliveries.c.seq))
    return [Delivery(to=row.delivered_to or now_with, **row._mapping) for row in rows]


def _for(conversation_id: str) -> sa.ColumnElement[bool]:
    columns = tables.threads.c
    return deliveries.c.thread_id.in_(
        sa.select(columns.id).where(columns.conversation_id == conversation_id)
    )
