"""What is due on a channel. All of it goes as one notification, so a backlog is never a flood.

A result's row goes once it is told. An ask's stays, with `told_at` set, until its one reminder.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from laterbox.inbox import sharing
from laterbox.notify import channels as health
from laterbox.notify import preferences, timing
from laterbox.notify.channels import NotSent
from laterbox.notify.wording import Item
from laterbox.settings import Notifications
from laterbox.store.columns import new_id
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import channels, outbox, projects, threads

CLAIM = timedelta(minutes=2)
"""Longer than sending may take. After it, whoever claimed the channel is taken for dead."""

_IDS_AT_ONCE = 5000
_PUT_AWAY = outbox.c.ask_id.is_(None) & threads.c.archived


@dataclass(frozen=True)
class Batch:
    channel_id: str
    claim: str
    rows: Sequence[Row]
    content: bool

    def items(self, but_for: Collection[str] = ()) -> list[Item]:
        """Oldest first. Of a thread's results, only the latest."""
        latest = {row.ask_id or row.thread_id: row for row in self.rows}
        return [_item(row) for row in latest.values() if row.thread_id not in but_for]


def due_channels(tx: Transaction, filed: Notifications) -> list[Row]:
    query = sa.select(channels.c.id, channels.c.kind)
    return [
        row
        for settings, people in preferences.of_those_waited_for(tx, filed).items()
        for row in tx.rows(query.where(channels.c.actor_id.in_(people), _has_due(tx, settings)))
    ]


def claim(tx: Transaction, channel_id: str, filed: Notifications) -> Batch | None:
    if (person_id := health.person_of(tx, channel_id)) is None:
        return None
    token, settings = new_id(), preferences.of(tx, person_id, filed)
    # Two processes, or two tabs, may both have seen it due: the guard lets one through.
    guarded = channels.update().where(channels.c.id == channel_id, _has_due(tx, settings))
    if not tx.change(guarded.values(claim=token, claimed_until=tx.now + CLAIM)):
        return None
    project = sa.case((sharing.has_project(person_id), projects.c.name), else_="Shared with you")
    about = threads.c.title, threads.c.status, project.label("project")
    rows = tx.rows(
        sa.select(outbox, *about, _ripe_digest(tx, settings).label("ripe"))
        .select_from(outbox.join(channels).join(threads, _its_thread()).join(projects))
        .where(outbox.c.channel_id == channel_id, _tellable(tx, settings))
        .order_by(outbox.c.id)
    )
    if not any(row.ripe for row in rows):
        rows = [row for row in rows if row.at_once or row.told_at]
    return Batch(channel_id, token, rows, settings.content)


def settle(tx: Transaction, batch: Batch, failure: NotSent | None) -> None:
    held = (channels.c.id == batch.channel_id) & (channels.c.claim == batch.claim)
    if not tx.change(channels.update().where(held).values(claim=None, claimed_until=None)):
        return
    health.note_outcome(tx, batch.channel_id, failure)
    if failure is not None:
        return
    for start in range(0, len(batch.rows), _IDS_AT_ONCE):
        told = outbox.c.id.in_([row.id for row in batch.rows[start : start + _IDS_AT_ONCE]])
        finished = outbox.c.ask_id.is_(None) | outbox.c.told_at.is_not(None)
        tx.change(outbox.delete().where(told, finished))
        tx.change(outbox.update().where(told).values(told_at=tx.now))


def prune(tx: Transaction) -> None:
    tx.change(outbox.delete().where(sa.exists().where(_its_thread(), _PUT_AWAY)))


def _has_due(tx: Transaction, settings: Notifications) -> sa.ColumnElement[bool]:
    if timing.is_quiet(settings, tx.now):
        return sa.false()
    due = outbox.c.at_once | outbox.c.told_at.is_not(None) | _ripe_digest(tx, settings)
    return sa.and_(
        # No pause is this long: the clock was wrong, and has been set back.
        ~channels.c.next_at.between(tx.now + timedelta.resolution, tx.now + timedelta(hours=1)),
        channels.c.claim.is_(None) | (channels.c.claimed_until <= tx.now),
        sa.exists().where(
            outbox.c.channel_id == channels.c.id, _its_thread(), _tellable(tx, settings), due
        ),
    )


def _its_thread() -> sa.ColumnElement[bool]:
    return threads.c.id == outbox.c.thread_id


def _tellable(tx: Transaction, settings: Notifications) -> sa.ColumnElement[bool]:
    untold: sa.ColumnElement[bool] = outbox.c.told_at.is_(None)
    if settings.remind_minutes:
        untold |= outbox.c.told_at <= tx.now - timedelta(minutes=settings.remind_minutes)
    # A snooze ends and the trash can be undone, so their rows are held and not dropped.
    awake = threads.c.snoozed_until.is_(None) | (threads.c.snoozed_until <= tx.now)
    in_sight = sharing.reads(channels.c.actor_id)
    return untold & awake & threads.c.trashed_at.is_(None) & ~_PUT_AWAY & in_sight


def _ripe_digest(tx: Transaction, settings: Notifications) -> sa.ColumnElement[bool]:
    gathered = outbox.c.created_at <= tx.now - timedelta(minutes=settings.digest_minutes)
    return ~outbox.c.at_once & outbox.c.told_at.is_(None) & gathered


def _item(row: Row) -> Item:
    return Item(
        kind=("reminder" if row.told_at else "stop" if row.at_once else "question")
        if row.ask_id
        else ("failure" if row.status == "failed" else "result"),
        project=row.project,
        thread=row.title,
        words=row.words,
        thread_id=row.thread_id,
        ask_id=row.ask_id,
    )
