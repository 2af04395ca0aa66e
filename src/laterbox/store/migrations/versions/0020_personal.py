"""Each person's folders and notification preferences. The owner's stay in `settings.toml`."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    for name in ("folders", "notifications"):
        op.add_column("actors", sa.Column(name, sa.Text(), nullable=True))
