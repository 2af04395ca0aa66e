"""What is counted to keep work at a person's pace."""

import sqlalchemy as sa

from laterbox.store.columns import Document, Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional, part_of

# No foreign keys: erasing a thread or an automation does not undo what it spent.
spending = sa.Table(
    "spending",
    metadata,
    key("id", Serial),
    needed("at", Moment, index=True),
    needed("purpose"),
    needed("model"),
    optional("thread_id"),
    optional("run_id"),
    optional("automation_id"),
    optional("agent"),
    needed("input_tokens", sa.BigInteger),
    needed("cached_tokens", sa.BigInteger),
    needed("output_tokens", sa.BigInteger),
    optional("cost", sa.Double),
)

sittings = sa.Table(
    "sittings",
    metadata,
    key("id", Serial),
    needed("actor_id", Words, part_of("actors.id")),
    needed("started_at", Moment),
    needed("last_at", Moment),
    needed("decisions", sa.Integer),
    needed("lines", sa.BigInteger),
    needed("marked", Document),
    needed("told", sa.Boolean, default=False),
)

hold_notices = sa.Table("hold_notices", metadata, key("cause"), needed("day"))
