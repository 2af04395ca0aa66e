"""Which files there are, and which threads hold them. A fork shares its original's."""

from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from laterbox.errors import NotFound
from laterbox.inbox import lines
from laterbox.schema.files import File
from laterbox.store.database import Transaction
from laterbox.store.tables import entries, files, thread_files

UNSENT_LIFETIME = timedelta(days=7)


def add(tx: Transaction, file: File, uploader_id: str | None = None) -> None:
    tx.insert(files, created_at=tx.now, uploader_id=uploader_id, **dict(file))


def missing(file_id: str) -> NotFound:
    return NotFound(f'There is no file "{lines.one_line(file_id, 40)}" any more. Attach it again.')


def get(tx: Transaction, file_id: str) -> File:
    if row := tx.row(sa.select(files).where(files.c.id == file_id)):
        return File(**row._mapping)
    raise missing(file_id)


def link(tx: Transaction, thread_id: str, held: Sequence[File]) -> None:
    for file in held:
        tx.insert(thread_files, thread_id=thread_id, file_id=file.id)
        tx.change(files.update().where(files.c.id == file.id).values(was_sent=True))


def in_thread(tx: Transaction, thread_id: str) -> list[File]:
    """Oldest first."""
    query = sa.select(files).join_from(thread_files, files).order_by(thread_files.c.id)
    return [
        File(**row._mapping) for row in tx.rows(query.where(thread_files.c.thread_id == thread_id))
    ]


def holders(tx: Transaction, file_id: str) -> set[str]:
    """The ids of the threads that hold it."""
    query = sa.select(thread_files.c.thread_id).where(thread_files.c.file_id == file_id)
    return set(tx.connection.scalars(query))


def attached_ids(tx: Transaction, thread_id: str) -> set[str]:
    """Those of a thread's files that came with a message, and not from a tool."""
    said = (entries.c.thread_id == thread_id) & (entries.c.kind == "message")
    messages = tx.rows(sa.select(entries.c.content).where(said))
    return {file["id"] for row in messages for file in row.content.get("attachments", [])}


def ids(tx: Transaction) -> set[str]:
    return {row.id for row in tx.rows(sa.select(files.c.id))}


def prune(tx: Transaction) -> list[str]:
    """Forget the files of erased threads, and old uploads that were never sent."""
    unheld = ~sa.exists().where(thread_files.c.file_id == files.c.id)
    over = files.c.was_sent | (files.c.created_at < tx.now - UNSENT_LIFETIME)
    return [row.id for row in tx.rows(files.delete().where(unheld, over).returning(files.c.id))]
