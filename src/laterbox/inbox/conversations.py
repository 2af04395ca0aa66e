"""Outside agents' sessions, and whether each is still there."""

from collections.abc import Collection
from datetime import timedelta

import sqlalchemy as sa

from laterbox.errors import NotFound
from laterbox.inbox import events, lines
from laterbox.inbox.actors import Actor
from laterbox.schema import limits
from laterbox.schema.agents import Conversation, Outside, label
from laterbox.store.columns import new_id
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import actors, conversations, deliveries, threads

SILENCE = timedelta(seconds=60)
KEPT = timedelta(days=7)
TITLE_CHARS = 80

_SHOWN = sa.select(conversations, actors.c.name.label("agent"), actors.c.project_id).join_from(
    conversations, actors
)


def topic(conversation_id: str) -> str:
    """Signalled when there may be something for it to take."""
    return f"conversation:{conversation_id}"


def find_id(tx: Transaction, agent: Actor, key: str) -> str | None:
    theirs = (conversations.c.actor_id == agent.id) & (conversations.c.key == key)
    found: str | None = tx.value(sa.select(conversations.c.id).where(theirs))
    return found


def touch(tx: Transaction, agent: Actor, key: str) -> Row:
    """It has just been heard from."""
    if (conversation_id := find_id(tx, agent, key)) is None:
        conversation_id = new_id()
        new = {"actor_id": agent.id, "key": key, "present": False, "seen_at": tx.now}
        tx.insert(conversations, id=conversation_id, **new)
    tx.change(_update(conversation_id).values(seen_at=tx.now))
    return change(tx, get(tx, conversation_id), present=True)


def get(tx: Transaction, conversation_id: str, person_id: str | None = None) -> Row:
    """With `person_id`, only one of that person's agents."""
    whose = sa.true() if person_id is None else actors.c.person_id == person_id
    if row := tx.row(_SHOWN.where(conversations.c.id == conversation_id, whose)):
        return row
    raise NotFound(f'There is no conversation "{lines.one_line(conversation_id, 40)}".')


def change(tx: Transaction, conversation: Row, **values: object) -> Row:
    if all(getattr(conversation, name) == value for name, value in values.items()):
        return conversation
    tx.change(_update(conversation.id).values(values))
    for thread_id in thread_ids(tx, conversation.id):
        events.emit(tx, "thread", thread_id)
    events.emit(tx, "agents")
    return get(tx, conversation.id)


def thread_ids(tx: Transaction, conversation_id: str) -> list[str]:
    query = sa.select(threads.c.id).where(threads.c.conversation_id == conversation_id)
    return list(tx.connection.scalars(query))


def silent(tx: Transaction) -> list[Row]:
    quiet = conversations.c.seen_at < tx.now - SILENCE
    return tx.rows(_SHOWN.where(conversations.c.present, quiet))


def listed(
    tx: Transaction, person_id: str, project_id: str | None, present: bool | None
) -> list[Conversation]:
    """Those of the person's agents, the last heard from first."""
    query = _SHOWN.order_by(conversations.c.seen_at.desc()).limit(limits.PAGE_ITEMS)
    query = query.where(actors.c.person_id == person_id)
    if project_id:
        query = query.where(actors.c.project_id == project_id)
    if present is not None:
        query = query.where(conversations.c.present == present)
    return [Conversation(label=label(row.agent), **row._mapping) for row in tx.rows(query)]


def of_threads(tx: Transaction, ids: Collection[str]) -> dict[str, Outside]:
    if not ids:
        return {}
    undelivered = sa.select(sa.func.count()).where(
        deliveries.c.thread_id == threads.c.id, deliveries.c.state.in_(["waiting", "queued"])
    )
    query = (
        _SHOWN.add_columns(threads.c.id.label("of"), undelivered.label("undelivered"))
        .join(threads, threads.c.conversation_id == conversations.c.id)
        .where(threads.c.id.in_(ids))
    )
    return {row.of: Outside(label=label(row.agent), **row._mapping) for row in tx.rows(query)}


def forget_title(tx: Transaction, thread_id: str) -> None:
    """The thread is being erased. Its subject was the title of the conversation that it is for."""
    for row in tx.rows(_SHOWN.where(conversations.c.thread_id == thread_id)):
        change(tx, row, title=None, thread_id=None)


def prune(tx: Transaction) -> None:
    unused = ~sa.exists().where(threads.c.conversation_id == conversations.c.id)
    tx.change(conversations.delete().where(unused, conversations.c.seen_at < tx.now - KEPT))


def _update(conversation_id: str) -> sa.Update:
    return conversations.update().where(conversations.c.id == conversation_id)
