"""The processes that share the inbox."""

import sqlalchemy as sa

from laterbox.store.columns import Moment
from laterbox.store.tables.base import key, metadata, needed, optional

processes = sa.Table(
    "processes",
    metadata,
    key("id"),
    needed("kind"),
    needed("host"),
    needed("place"),
    needed("pid", sa.Integer),
    needed("version"),
    optional("url"),
    needed("started_at", Moment),
    needed("seen_at", Moment),
)
