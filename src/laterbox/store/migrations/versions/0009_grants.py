"""Grants, dismissed suggestions, and threads that run without approvals."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("threads", sa.Column("unattended_until", sa.BigInteger()))
    is_set = sa.text("unattended_until IS NOT NULL")
    op.create_index(
        "threads_unattended_until_ix",
        "threads",
        ["unattended_until"],
        sqlite_where=is_set,
        postgresql_where=is_set,
    )
    needed = ("id", "tool", "terms", "scope_kind", "scope_id", "actor_id")
    op.create_table(
        "grants",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in needed),
        *(sa.Column(name, sa.Text()) for name in ("definition", "origin", "closed", "because")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("uses", "used")),
        *(sa.Column(name, sa.BigInteger(), nullable=False) for name in ("ends_at", "created_at")),
        sa.Column("last_used_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("number", name="grants_pk"),
        sa.UniqueConstraint("id", name="grants_id_uq"),
        sa.ForeignKeyConstraint(["actor_id"], ["actors.id"], name="grants_actor_id_fk"),
    )
    op.create_index("grants_tool_ix", "grants", ["tool"])
    op.create_table(
        "dismissed_suggestions",
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("origin", name="dismissed_suggestions_pk"),
    )
