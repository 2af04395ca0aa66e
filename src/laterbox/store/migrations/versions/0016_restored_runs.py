"""Runs that came out of a backup."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("runs", sa.Column("restored", sa.Boolean(), nullable=True))
