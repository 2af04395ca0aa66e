"""Outside agents' conversations, the replies to them, and project decisions."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ADDED = {
    "actors": ["project_id", "place"],
    "projects": ["repository"],
    "threads": ["conversation_id"],
}
INDEXED = {
    "conversations": ["present"],
    "deliveries": ["thread_id", "state"],
    "decisions": ["project_id", "thread_id"],
}


def _refers(table: str, column: str, to: str, on: str | None) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], name=f"{table}_{column}_fk", ondelete=on)


def upgrade() -> None:
    for table, names in ADDED.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Text()))
    is_set = sa.text("conversation_id IS NOT NULL")
    op.create_index(
        "threads_conversation_id_ix",
        "threads",
        ["conversation_id"],
        sqlite_where=is_set,
        postgresql_where=is_set,
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("actor_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("title", sa.Text()),
        sa.Column("thread_id", sa.Text()),
        sa.Column("present", sa.Boolean(), nullable=False),
        sa.Column("wakes", sa.Boolean(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="conversations_pk"),
        sa.UniqueConstraint("actor_id", "key", name="conversations_actor_id_key_uq"),
        _refers("conversations", "actor_id", "actors", "CASCADE"),
    )
    op.create_table(
        "deliveries",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("ask_id", sa.Text()),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("taker", sa.Text()),
        sa.Column("claimed_until", sa.BigInteger()),
        sa.Column("receipt", sa.Text()),
        sa.Column("delivered_to", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("delivered_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("id", name="deliveries_pk"),
        _refers("deliveries", "thread_id", "threads", "CASCADE"),
    )
    op.create_table(
        "decisions",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.Column("retired_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("seq", name="decisions_pk"),
        sa.UniqueConstraint("id", name="decisions_id_uq"),
        _refers("decisions", "project_id", "projects", None),
        _refers("decisions", "thread_id", "threads", "SET NULL"),
    )
    for table, names in INDEXED.items():
        for name in names:
            op.create_index(f"{table}_{name}_ix", table, [name])
