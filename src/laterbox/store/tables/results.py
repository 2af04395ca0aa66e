"""What agents handed over and what became of it; and outside agents' runs."""

import sqlalchemy as sa

from laterbox.store.columns import Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional, part_of

results = sa.Table(
    "results",
    metadata,
    key("thread_id", Words, part_of("threads.id")),
    key("seq", sa.Integer),
    optional("run_id"),
    needed("created_at", Moment, index=True),
    optional("rating"),
    optional("rated_by"),
    optional("rated_at", Moment),
)

outside_runs = sa.Table(
    "outside_runs",
    metadata,
    key("id", Serial),
    needed("thread_id", Words, part_of("threads.id")),
    needed("agent"),
    needed("status"),
    needed("created_at", Moment),
    sa.Index(None, "thread_id", "created_at"),
)
