"""Erasures whose traces outside the tables have yet to be removed."""

import sqlalchemy as sa

from laterbox.store.columns import Serial
from laterbox.store.tables.base import key, metadata, optional

leftovers = sa.Table(
    "leftovers",
    metadata,
    key("id", Serial),
    # An MCP server that the thread called, whose log may quote it.
    optional("server"),
)
