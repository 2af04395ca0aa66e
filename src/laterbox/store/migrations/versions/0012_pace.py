"""Sittings, and scheduled work that waits for room."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "sittings",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("last_at", sa.BigInteger(), nullable=False),
        sa.Column("decisions", sa.Integer(), nullable=False),
        sa.Column("lines", sa.BigInteger(), nullable=False),
        sa.Column("marked", sa.Text(), nullable=False),
        sa.Column("told", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="sittings_pk"),
        sa.ForeignKeyConstraint(
            ["actor_id"], ["actors.id"], name="sittings_actor_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "hold_notices",
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("day", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("cause", name="hold_notices_pk"),
    )
    op.add_column("occurrences", sa.Column("held_since", sa.BigInteger()))
