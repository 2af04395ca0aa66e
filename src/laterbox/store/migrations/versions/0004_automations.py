"""Automations and their occurrences."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("threads", sa.Column("automation_id", sa.Text()))
    op.add_column("threads", sa.Column("budget", sa.Text()))
    op.add_column("runs", sa.Column("quiet", sa.Boolean()))
    op.create_table(
        "automations",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Text(), nullable=False),
        sa.Column("definition", sa.Text(), nullable=False),
        sa.Column("next_at", sa.BigInteger()),
        sa.Column("paused", sa.Boolean(), nullable=False),
        sa.Column("paused_because", sa.Text()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("failure_thread_id", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("updated_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="automations_pk"),
        sa.ForeignKeyConstraint(["owner_id"], ["actors.id"], name="automations_owner_id_fk"),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="automations_project_id_fk"),
    )
    op.create_index("automations_next_at_ix", "automations", ["next_at"])
    op.create_table(
        "occurrences",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("automation_id", sa.Text(), nullable=False),
        sa.Column("trigger", sa.Text(), nullable=False),
        sa.Column("key", sa.Text()),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.Text()),
        sa.Column("run_id", sa.Text()),
        sa.Column("reason", sa.Text()),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("seq", name="occurrences_pk"),
        sa.ForeignKeyConstraint(
            ["automation_id"],
            ["automations.id"],
            name="occurrences_automation_id_fk",
            ondelete="CASCADE",
        ),
        sa.UniqueConstraint("id", name="occurrences_id_uq"),
        sa.UniqueConstraint(
            "automation_id", "trigger", "key", name="occurrences_automation_id_trigger_key_uq"
        ),
    )
    for columns in (["thread_id"], ["automation_id", "seq"], ["automation_id", "outcome", "seq"]):
        op.create_index(f"occurrences_{'_'.join(columns)}_ix", "occurrences", columns)
