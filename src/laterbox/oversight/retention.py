"""Erasing threads that have been kept for as long as the settings say."""

from collections import Counter
from datetime import datetime, timedelta

import sqlalchemy as sa

from laterbox.inbox.runs import LIVE
from laterbox.oversight import filing
from laterbox.settings import Keeping
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import asks, read_positions, threads

AT_ONCE = 50

_COLUMNS = threads.c
_APPLIES = {
    "automation_days": _COLUMNS.automation_id.is_not(None),
    "archived_days": _COLUMNS.archived,
    "finished_days": sa.true(),
}
_AT_REST = sa.and_(
    _COLUMNS.trashed_at.is_(None),
    _COLUMNS.snoozed_until.is_(None),
    _COLUMNS.pinned == sa.false(),
    _COLUMNS.status.not_in(LIVE),
    ~sa.exists().where(asks.c.thread_id == _COLUMNS.id, asks.c.state == "open"),
)
_UNREAD = ~_COLUMNS.archived & sa.exists().where(
    read_positions.c.thread_id == _COLUMNS.id,
    read_positions.c.actor_id == _COLUMNS.owner_id,
    read_positions.c.unread,
)


def due(tx: Transaction, keeping: Keeping) -> list[Row]:
    """Some of the threads whose time is up, each with the setting that says so."""
    return tx.rows(_due(tx.now, keeping).limit(AT_ONCE))


def count(tx: Transaction, keeping: Keeping) -> Counter[str]:
    return Counter(row.setting for row in tx.rows(_due(tx.now, keeping)))


def erase_due(tx: Transaction, keeping: Keeping) -> None:
    for thread_id, setting in due(tx, keeping):
        rule = f"retention.{setting} = {getattr(keeping, setting)}"
        filing.erase(tx, thread_id, None, rule)


def _due(now: datetime, keeping: Keeping) -> sa.Select[str, str]:
    reasons = {"trash_days": _COLUMNS.trashed_at <= now - timedelta(days=keeping.trash_days)}
    erasable = _AT_REST if keeping.erase_unread else _AT_REST & ~_UNREAD
    for setting, applies in _APPLIES.items():
        if days := getattr(keeping, setting):
            since = now - timedelta(days=days)
            # Or an old thread would vanish as it is read, unpinned or taken out of the trash.
            untouched = _COLUMNS.filed_at.is_(None) | (_COLUMNS.filed_at <= since)
            reasons[setting] = erasable & applies & (_COLUMNS.updated_at <= since) & untouched
    first = sa.case(*((reason, setting) for setting, reason in reasons.items()))
    return sa.select(_COLUMNS.id, first.label("setting")).where(sa.or_(*reasons.values()))
