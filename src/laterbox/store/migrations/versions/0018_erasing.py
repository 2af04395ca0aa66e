"""When a thread was last filed, and erasures that have left traces."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column("threads", sa.Column("filed_at", sa.BigInteger()))
    op.create_table(
        "leftovers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("server", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="leftovers_pk"),
    )
    # Threads that were erased before have left their words in the search index.
    op.execute(
        "INSERT INTO leftovers (server) SELECT NULL FROM ledger WHERE decision = 'delete' LIMIT 1"
    )
