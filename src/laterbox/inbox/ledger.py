"""The append-only, hash-chained record of who decided what.

A line holds only a salted hash of its content. The content is kept beside it and goes when its
thread is deleted; the chain still verifies.
"""

import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from laterbox.inbox import cursors
from laterbox.inbox.actors import Actor
from laterbox.inbox.digests import digest
from laterbox.schema.base import JsonObject, Page
from laterbox.schema.ledger import LedgerCheck, LedgerLine
from laterbox.store.columns import storable
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import ledger, ledger_contents, threads

FIRST_HASH = "0" * 64
POLICY = "policy"

_HASHED = (
    "seq",
    "at",
    "actor",
    "actor_id",
    "client",
    "decision",
    "tool",
    "rule",
    "thread_id",
    "ask_id",
    "call_id",
    "content_hash",
    "previous_hash",
)
_SELECT = sa.select(ledger, *ledger_contents.c["salt", "content"]).outerjoin_from(
    ledger, ledger_contents
)


def record(
    tx: Transaction,
    decision: str,
    by: Actor | None,
    *,
    thread_id: str | None = None,
    ask_id: str | None = None,
    call_id: str | None = None,
    tool: str | None = None,
    rule: str | None = None,
    args: JsonObject | None = None,
    detail: JsonObject | None = None,
) -> None:
    """Append a line. `by` is None when no person decided, but a rule or a default."""
    head = tx.row(sa.select(ledger.c.seq, ledger.c.hash).order_by(ledger.c.seq.desc()).limit(1))
    salt = secrets.token_hex(16)
    content = {"args": args, "detail": detail}
    line = {
        "seq": head.seq + 1 if head else 1,
        "at": tx.now,
        "actor": by.name if by else POLICY,
        "actor_id": by and by.id,
        "client": by and by.client,
        "decision": decision,
        "tool": tool and storable(tool),
        "rule": rule and storable(rule),
        "thread_id": thread_id,
        "ask_id": ask_id,
        "call_id": call_id,
        "content_hash": digest(salt, content),
        "previous_hash": head.hash if head else FIRST_HASH,
    }
    tx.insert(ledger, hash=_hash(line), **line)
    tx.insert(ledger_contents, seq=line["seq"], thread_id=thread_id, salt=salt, content=content)


def page(
    tx: Transaction, *, thread_id: str | None, limit: int, cursor: str | None
) -> Page[LedgerLine]:
    """Oldest first."""
    query = _SELECT.where(ledger.c.seq > cursors.number(cursor))
    if thread_id:
        query = query.where(ledger.c.thread_id == thread_id)
    found = tx.rows(query.order_by(ledger.c.seq).limit(limit + 1))
    rows, following = cursors.split(found, limit, lambda row: row.seq)
    erased = {"args": None, "detail": None}
    items = [LedgerLine.model_validate({**row._mapping, **(row.content or erased)}) for row in rows]
    return Page(items=items, next_cursor=following)


def verify(tx: Transaction) -> LedgerCheck:
    count, head = 0, FIRST_HASH
    query = (
        _SELECT.add_columns(threads.c.id.label("living_thread"))
        .outerjoin(threads, threads.c.id == ledger.c.thread_id)
        .order_by(ledger.c.seq)
        .limit(1000)
    )
    while rows := tx.rows(query.where(ledger.c.seq > count)):
        for row in rows:
            if problem := _problem(row, count + 1, head):
                return LedgerCheck(intact=False, lines=count, head=head, problem=problem)
            count, head = row.seq, row.hash
    return LedgerCheck(intact=True, lines=count, head=head, problem=None)


def _problem(row: Row, expected_seq: int, previous_hash: str) -> str | None:
    if row.seq != expected_seq:
        return f"Line {expected_seq} is missing."
    if row.previous_hash != previous_hash:
        return f"Line {row.seq} does not follow from the line before it."
    if row.hash != _hash(dict(row._mapping)):
        return f"Line {row.seq} was changed."
    if row.content is None:
        if row.living_thread or not row.thread_id:
            return f"The content of line {row.seq} was removed."
    elif row.content_hash != digest(row.salt, row.content):
        return f"The content of line {row.seq} was changed."
    return None


def _hash(line: Mapping[str, Any]) -> str:
    at: datetime = line["at"]
    stamped = {**line, "at": at.strftime("%Y-%m-%dT%H:%M:%S.%fZ")}
    return digest(*(stamped[name] for name in _HASHED))
