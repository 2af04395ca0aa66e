"""Where notifications go, and those on their way."""

import sqlalchemy as sa

from laterbox.store.columns import Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional, part_of

channels = sa.Table(
    "channels",
    metadata,
    key("id"),
    needed("actor_id", Words, part_of("actors.id")),
    optional("credential_id", Words, part_of("credentials.id")),
    needed("kind"),
    needed("name"),
    needed("address"),
    needed("gone", sa.Boolean, default=False),
    needed("failures", sa.Integer, default=0),
    needed("next_at", Moment),
    optional("claim"),
    optional("claimed_until", Moment),
    optional("last_sent_at", Moment),
    optional("last_error"),
    optional("last_error_at", Moment),
    needed("created_at", Moment),
)

outbox = sa.Table(
    "outbox",
    metadata,
    key("id", Serial),
    needed("channel_id", Words, part_of("channels.id"), index=True),
    needed("thread_id", Words, part_of("threads.id"), index=True),
    optional("ask_id", index=True),
    needed("words"),
    needed("at_once", sa.Boolean),
    needed("created_at", Moment),
    optional("told_at", Moment),
    # A row may go while it is being sent. Were its id used again, the new row would pass for told.
    sqlite_autoincrement=True,
)
