"""Grants, and the suggestions that were turned down."""

import sqlalchemy as sa

from laterbox.store.columns import Document, Moment, Serial, Words
from laterbox.store.tables.base import key, metadata, needed, optional

grants = sa.Table(
    "grants",
    metadata,
    key("number", Serial),
    needed("id", unique=True),
    needed("tool", index=True),
    optional("definition"),
    needed("terms", Document),
    needed("scope_kind"),
    needed("scope_id"),
    optional("origin"),
    needed("uses", sa.Integer),
    needed("used", sa.Integer, default=0),
    optional("last_used_at", Moment),
    needed("ends_at", Moment),
    optional("closed"),
    optional("because"),
    needed("actor_id", Words, sa.ForeignKey("actors.id")),
    needed("created_at", Moment),
)

dismissed_suggestions = sa.Table(
    "dismissed_suggestions",
    metadata,
    key("origin"),
    needed("created_at", Moment),
)
