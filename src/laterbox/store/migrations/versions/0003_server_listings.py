"""The tools that each server last listed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("trusted_servers", sa.Column("listing", sa.Text(), nullable=True))
