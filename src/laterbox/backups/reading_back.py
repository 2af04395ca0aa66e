"""Proving an inbox whole, by reading all of it the way that the server would."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from laterbox.errors import LaterboxError, StorageFailed
from laterbox.inbox import (
    asks,
    automations,
    calls,
    decisions,
    deliveries,
    entries,
    files,
    ledger,
    occurrences,
    runs,
    threads,
)
from laterbox.oversight.granting import grants
from laterbox.reviews import records
from laterbox.schema.backups import ReadBack
from laterbox.store import copying, fulltext, tables
from laterbox.store.database import Transaction
from laterbox.store.files import FileStore

_ENTRIES_AT_ONCE = 200
_SEARCHES = 200

_READERS: dict[sa.Table, Callable[[Transaction, str], object]] = {
    tables.threads: threads.get,
    tables.runs: runs.get,
    tables.calls: calls.get,
    tables.asks: asks.get,
    tables.automations: automations.get,
    tables.occurrences: occurrences.get,
    tables.decisions: decisions.get,
    tables.grants: grants.terms,
    tables.reviews: records.content,
}


class Unsound(Exception):
    """Its text says what did not read back."""


def everything(tx: Transaction, store: FileStore, lost_files: Collection[str]) -> ReadBack:
    counts = {}
    for table in tables.metadata.sorted_tables:
        with reading(f"a row of {table.name}"):
            counts[table] = sum(1 for _ in copying.rows(tx, table))
    for table, reader in _READERS.items():
        for row_id in _ids(tx, table):
            with reading(f"{row_id} in {table.name}"):
                reader(tx, row_id)
    for thread_id in _ids(tx, tables.threads):
        with reading(f"the thread {thread_id}"):
            _read_thread(tx, thread_id)
    for file_id in set(_ids(tx, tables.files)) - set(lost_files):
        with reading(f"the file {file_id}"):
            if not file_id.isalnum():
                raise Unsound(f"{file_id[:40]!a} is not a file's id")
            if files.get(tx, file_id).size != store.kept(file_id).content.stat().st_size:
                raise Unsound(f"the file {file_id} is not of the size that was stored")
    with reading("the ledger"):
        chain = ledger.verify(tx)
    if not chain.intact:
        raise Unsound(f"its ledger is broken ({(chain.problem or '').rstrip('.')})")
    with reading("the search index"):
        _search(tx, counts[tables.search_texts])
    return ReadBack(
        rows=sum(counts.values()),
        threads=counts[tables.threads],
        entries=counts[tables.entries],
        asks=counts[tables.asks],
        files=counts[tables.files],
        ledger_lines=chain.lines,
        ledger_head=chain.head,
    )


def _ids(tx: Transaction, table: sa.Table) -> list[Any]:
    return list(tx.connection.scalars(sa.select(table.c.id)))


def _read_thread(tx: Transaction, thread_id: str) -> None:
    # It names the thread's workspace.
    if not thread_id.isalnum():
        raise Unsound(f"{thread_id[:40]!a} is not a thread's id")
    after = 0
    while found := entries.stored(tx, thread_id, after, _ENTRIES_AT_ONCE):
        after = found[-1].seq
    records.in_thread(tx, thread_id)
    deliveries.listed(tx, thread_id)


def _search(tx: Transaction, count: int) -> None:
    """Texts from all over the inbox must each be found by their first words."""
    texts = tables.search_texts
    ids = _ids(tx, texts)
    for text_id in ids[:: count // _SEARCHES + 1]:
        words = tx.value(sa.select(texts.c.words).where(texts.c.id == text_id)).split()[:5]
        query, position = fulltext.matching(tx, [fulltext.Phrase(tuple(words))])
        if tx.value(query.where(position == text_id)) is None:
            raise Unsound(f"a search does not find the text {text_id}")


@contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (Unsound, StorageFailed):
        raise
    except Exception as error:
        cause = error.message if isinstance(error, LaterboxError) else type(error).__name__
        raise Unsound(f"{what[:100]} cannot be read back ({cause.rstrip('.')})") from error
