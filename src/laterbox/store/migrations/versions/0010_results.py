"""Results with their feedback, and outside agents' runs."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

EARLIER_RESULTS = """
    INSERT INTO results (thread_id, seq, run_id, created_at)
    SELECT runs.thread_id, max(entries.seq), runs.id, runs.ended_at
    FROM runs JOIN entries ON entries.thread_id = runs.thread_id AND entries.run_id = runs.id
    WHERE runs.status = 'done' AND runs.parent_call_id IS NULL
        AND NOT (coalesce(runs.quiet, false) AND coalesce(runs.result, '') = '"[SILENT]"')
    GROUP BY runs.thread_id, runs.id, runs.ended_at
"""
# Where one run ended and the next began was not recorded, so each thread counts as one.
EARLIER_RUNS = """
    INSERT INTO outside_runs (thread_id, agent, status, created_at)
    SELECT threads.id, actors.name, 'done', threads.created_at
    FROM threads JOIN conversations ON conversations.id = threads.conversation_id
        JOIN actors ON actors.id = conversations.actor_id
"""


def _of_thread(table: str) -> list[sa.schema.SchemaItem]:
    name = f"{table}_thread_id_fk"
    return [
        sa.Column("thread_id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["thread_id"], ["threads.id"], name=name, ondelete="CASCADE"),
    ]


def upgrade() -> None:
    op.create_table(
        "results",
        *_of_thread("results"),
        sa.Column("seq", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Text()) for name in ("run_id", "rating", "rated_by")),
        sa.Column("rated_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("thread_id", "seq", name="results_pk"),
    )
    op.create_index("results_created_at_ix", "results", ["created_at"])
    op.create_table(
        "outside_runs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        *_of_thread("outside_runs"),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("agent", "status")),
        sa.PrimaryKeyConstraint("id", name="outside_runs_pk"),
    )
    op.create_index(
        "outside_runs_thread_id_created_at_ix", "outside_runs", ["thread_id", "created_at"]
    )
    op.execute(EARLIER_RESULTS)
    op.execute(EARLIER_RUNS)
