"""Whom an ask waits for. Those that exist go on waiting for everyone who works in their thread."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("asks", sa.Column("course", sa.Text(), nullable=True))
    op.create_table(
        "ask_waiters",
        sa.Column("ask_id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("ask_id", "actor_id", name="ask_waiters_pk"),
        sa.ForeignKeyConstraint(
            ["ask_id"], ["asks.id"], name="ask_waiters_ask_id_fk", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["actor_id"], ["actors.id"], name="ask_waiters_actor_id_fk"),
    )
