"""Channels for notifications, and what each has yet to tell."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _part_of(table: str, column: str, parent: str) -> sa.ForeignKeyConstraint:
    name = f"{table}_{column}_fk"
    return sa.ForeignKeyConstraint([column], [f"{parent}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("credential_id", sa.Text()),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("gone", sa.Boolean(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("next_at", sa.BigInteger(), nullable=False),
        sa.Column("claim", sa.Text()),
        sa.Column("claimed_until", sa.BigInteger()),
        sa.Column("last_sent_at", sa.BigInteger()),
        sa.Column("last_error", sa.Text()),
        sa.Column("last_error_at", sa.BigInteger()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="channels_pk"),
        _part_of("channels", "actor_id", "actors"),
        _part_of("channels", "credential_id", "credentials"),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("channel_id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("ask_id", sa.Text()),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("at_once", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("told_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="outbox_pk"),
        _part_of("outbox", "channel_id", "channels"),
        _part_of("outbox", "thread_id", "threads"),
        sqlite_autoincrement=True,
    )
    for column in ("channel_id", "thread_id", "ask_id"):
        op.create_index(f"outbox_{column}_ix", "outbox", [column])
