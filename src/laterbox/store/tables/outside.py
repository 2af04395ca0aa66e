"""Outside agents' conversations, the replies to them, and project decisions."""

import sqlalchemy as sa

from laterbox.store.columns import Document, Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional, part_of

conversations = sa.Table(
    "conversations",
    metadata,
    key("id"),
    needed("actor_id", Words, part_of("actors.id")),
    needed("key"),
    optional("title"),
    optional("thread_id"),
    needed("present", sa.Boolean, index=True),
    needed("wakes", sa.Boolean, default=False),
    needed("seen_at", Moment),
    sa.UniqueConstraint("actor_id", "key"),
)

deliveries = sa.Table(
    "deliveries",
    metadata,
    key("id"),
    needed("thread_id", Words, part_of("threads.id"), index=True),
    needed("seq", sa.Integer),
    optional("ask_id"),
    needed("content", Document),
    needed("state", index=True),
    optional("taker"),
    optional("claimed_until", Moment),
    optional("receipt"),
    optional("delivered_to"),
    needed("created_at", Moment),
    optional("delivered_at", Moment),
)

decisions = sa.Table(
    "decisions",
    metadata,
    key("seq", Serial),
    needed("id", unique=True),
    needed("project_id", Words, sa.ForeignKey("projects.id"), index=True),
    needed("text"),
    needed("author"),
    optional("thread_id", Words, sa.ForeignKey("threads.id", ondelete="SET NULL"), index=True),
    needed("created_at", Moment),
    needed("updated_at", Moment),
    optional("retired_at", Moment),
)
