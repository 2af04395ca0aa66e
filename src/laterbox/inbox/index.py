"""Putting titles and messages into the search index, in the transaction that stores them."""

from laterbox.schema.search import Source
from laterbox.store import words
from laterbox.store.database import Transaction
from laterbox.store.tables import search_texts


def add(tx: Transaction, thread_id: str, seq: int | None, source: Source, text: str) -> None:
    indexed = words.indexed(text)
    if indexed.strip():
        row = {"thread_id": thread_id, "seq": seq, "source": source, "words": indexed}
        tx.insert(search_texts, created_at=tx.now, **row)


def set_title(tx: Transaction, thread_id: str, title: str) -> None:
    old = (search_texts.c.thread_id == thread_id) & (search_texts.c.source == "title")
    tx.change(search_texts.delete().where(old))
    add(tx, thread_id, None, "title", title)
