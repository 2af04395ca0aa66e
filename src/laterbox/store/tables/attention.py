"""What calls have been aimed at, to tell what is new."""

import sqlalchemy as sa

from laterbox.store.columns import Serial, Words
from laterbox.store.tables.base import key, metadata, needed, part_of

sighting_salt = sa.Table("sighting_salt", metadata, key("salt"))

sightings = sa.Table("sightings", metadata, key("hash"))

seen_amounts = sa.Table(
    "seen_amounts",
    metadata,
    key("id", Serial),
    needed("thread_id", Words, part_of("threads.id"), index=True),
    needed("series"),
    needed("amount", sa.Double),
    sa.Index(None, "series", "id"),
)
