"""What calls have been aimed at, to tell what is new."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for table, column in (("sighting_salt", "salt"), ("sightings", "hash")):
        op.create_table(
            table,
            sa.Column(column, sa.Text(), nullable=False),
            sa.PrimaryKeyConstraint(column, name=f"{table}_pk"),
        )
    op.create_table(
        "seen_amounts",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("series", sa.Text(), nullable=False),
        sa.Column("amount", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="seen_amounts_pk"),
        sa.ForeignKeyConstraint(
            ["thread_id"], ["threads.id"], name="seen_amounts_thread_id_fk", ondelete="CASCADE"
        ),
    )
    op.create_index("seen_amounts_thread_id_ix", "seen_amounts", ["thread_id"])
    op.create_index("seen_amounts_series_id_ix", "seen_amounts", ["series", "id"])
