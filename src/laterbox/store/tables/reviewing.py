"""Reviews, their bytes, and what people have said of them and read of them."""

import sqlalchemy as sa

from laterbox.store.columns import Document, Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional, part_of

reviews = sa.Table(
    "reviews",
    metadata,
    key("number", Serial),
    needed("id", unique=True),
    needed("thread_id", Words, part_of("threads.id"), index=True),
    needed("seq", sa.Integer),
    needed("series"),
    optional("ask_id"),
    optional("origin"),
    needed("head", Document),
    needed("created_at", Moment),
    needed("content", Document),
)

review_files = sa.Table(
    "review_files",
    metadata,
    key("review_id", Words, part_of("reviews.id")),
    key("position", sa.Integer),
    needed("path"),
    needed("media_type"),
    needed("digest"),
    needed("data", sa.LargeBinary),
)

comments = sa.Table(
    "comments",
    metadata,
    key("number", Serial),
    needed("id", unique=True),
    needed("review_id", Words, part_of("reviews.id"), index=True),
    needed("actor_id", Words, sa.ForeignKey("actors.id")),
    needed("kind"),
    needed("text"),
    needed("anchor", Document),
    needed("created_at", Moment),
    optional("sent_at", Moment),
)

review_marks = sa.Table(
    "review_marks",
    metadata,
    key("review_id", Words, part_of("reviews.id")),
    key("actor_id", Words, part_of("actors.id")),
    key("digest"),
    needed("path"),
)
