"""A request that is sent again with the same key has its effect once."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from laterbox.errors import Invalid
from laterbox.store.database import Transaction
from laterbox.store.tables import idempotency_keys as keys

LIFETIME = timedelta(days=7)


@dataclass(frozen=True)
class Key:
    actor_id: str
    key: str
    request_hash: str


def once(tx: Transaction, key: Key | None, act: Callable[[], str]) -> str:
    """The id that `act` returns, or returned the first time."""
    if key is None:
        return act()
    earlier = tx.row(sa.select(keys).where(keys.c.actor_id == key.actor_id, keys.c.key == key.key))
    if earlier is None:
        made_id = act()
        tx.insert(keys, made_id=made_id, created_at=tx.now, **vars(key))
        return made_id
    if earlier.request_hash != key.request_hash:
        raise Invalid(
            "This idempotency key was already used for a different request. Use a new one.",
            code="key_reused",
        )
    return str(earlier.made_id)


def prune(tx: Transaction) -> None:
    tx.change(keys.delete().where(keys.c.created_at < tx.now - LIFETIME))
