"""The processes that share a database, and what each holds."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "processes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("pid", sa.Integer(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=True),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="processes_pk"),
    )
    op.add_column("runs", sa.Column("process_id", sa.Text(), nullable=True))
    is_set = sa.text("process_id IS NOT NULL")
    op.create_index(
        "runs_process_id_ix", "runs", ["process_id"], sqlite_where=is_set, postgresql_where=is_set
    )
    op.execute("UPDATE runs SET process_id = 'earlier' WHERE holder IS NOT NULL")
    for name in ("process_id", "place"):
        op.add_column("child_processes", sa.Column(name, sa.Text(), nullable=True))
