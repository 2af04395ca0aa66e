"""People's accounts at sign-in providers."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "identities",
        *(sa.Column(n, sa.Text(), nullable=False) for n in ("id", "actor_id", "issuer", "subject")),
        sa.Column("used_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="identities_pk"),
        sa.ForeignKeyConstraint(
            ["actor_id"], ["actors.id"], name="identities_actor_id_fk", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("issuer", "subject", name="identities_issuer_subject_uq"),
    )
