"""Where the ledger's webhook has got to, and how it is faring. There is at most one."""

import sqlalchemy as sa

from laterbox.errors import NotFound
from laterbox.inbox import ledger
from laterbox.inbox.actors import Actor
from laterbox.notify import timing
from laterbox.schema.ledger import LedgerWebhook, NewLedgerWebhook
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import ledger_webhooks as hooks

CHANGED = "ledger webhook"


def find(tx: Transaction) -> Row | None:
    return tx.row(sa.select(hooks))


def get(tx: Transaction) -> Row:
    if (hook := find(tx)) is None:
        raise NotFound("The ledger has no webhook. Set one with `laterbox ledger webhook set URL`.")
    return hook


def shown(tx: Transaction) -> LedgerWebhook:
    if (hook := find(tx)) is None:
        return LedgerWebhook(state="off")
    return LedgerWebhook(
        **hook._mapping,
        state="failing" if hook.failures else "ready",
        waiting=max(0, ledger.last_seq(tx) - hook.delivered_seq),
        retry_at=hook.next_at if hook.failures else None,
    )


def put(tx: Transaction, hook_id: str, address: str, new: NewLedgerWebhook, by: Actor) -> None:
    """One that replaces another goes on where that stopped, so no line falls between them."""
    old = find(tx)
    start = 0 if new.from_start else old.delivered_seq if old else ledger.last_seq(tx)
    tx.change(hooks.delete())
    tx.insert(
        hooks,
        id=hook_id,
        address=address,
        content=new.content,
        delivered_seq=start,
        failures=0,
        next_at=tx.now,
    )
    _record(tx, "set_webhook", by)


def set_content(tx: Transaction, content: bool, by: Actor) -> None:
    if get(tx).content != content:
        tx.change(hooks.update().values(content=content))
        _record(tx, "change_webhook", by)


def remove(tx: Transaction, by: Actor) -> None:
    _record(tx, "remove_webhook", by)
    tx.change(hooks.delete())


def advance(tx: Transaction, hook_id: str, seq: int) -> None:
    values = {"delivered_seq": seq, "last_sent_at": tx.now, "failures": 0, "next_at": tx.now}
    # A sender that was frozen may come back to find that another has got further.
    tx.change(
        hooks.update().where(hooks.c.id == hook_id, hooks.c.delivered_seq < seq).values(values)
    )


def back_off(tx: Transaction, hook_id: str, error: str) -> None:
    if (hook := find(tx)) and hook.id == hook_id:
        failures = hook.failures + 1
        next_at = tx.now + timing.pause_after(failures)
        values = {"last_error": error, "last_error_at": tx.now, "next_at": next_at}
        tx.change(hooks.update().values(failures=failures, **values))


def resume(tx: Transaction, hook_id: str) -> None:
    tx.change(hooks.update().where(hooks.c.id == hook_id).values(failures=0, next_at=tx.now))
    tx.topics.add(CHANGED)


def _record(tx: Transaction, decision: str, by: Actor) -> None:
    hook = get(tx)
    ledger.record(tx, decision, by, detail={"address": hook.address, "content": hook.content})
    tx.topics.add(CHANGED)
