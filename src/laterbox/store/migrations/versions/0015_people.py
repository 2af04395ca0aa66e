"""People, their tokens, and what they share. All that exists becomes the owner's."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_ADDED: dict[str, dict[str, type[sa.Text | sa.BigInteger]]] = {
    "actors": {"person_id": sa.Text, "email": sa.Text, "removed_at": sa.BigInteger},
    "credentials": {"label": sa.Text, "parent_id": sa.Text, "buys_until": sa.BigInteger},
    "projects": {"owner_id": sa.Text},
    "threads": {"acts_for_id": sa.Text},
    "files": {"uploader_id": sa.Text},
    "events": {"only_for": sa.Text},
}
_OWNER = "(SELECT id FROM actors WHERE role = 'owner')"


def upgrade() -> None:
    for table, columns in _ADDED.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind(), nullable=True))
    op.add_column(
        "projects", sa.Column("sharing", sa.Text(), nullable=False, server_default="private")
    )
    _pairs("project_members", project_id="projects", actor_id="actors")
    _pairs("thread_guests", actor_id="actors", thread_id="threads")
    op.create_index("thread_guests_thread_id_ix", "thread_guests", ["thread_id"])
    op.execute(f"UPDATE actors SET person_id = {_OWNER} WHERE kind = 'agent'")
    op.execute(f"UPDATE projects SET owner_id = {_OWNER}")
    op.execute(f"UPDATE files SET uploader_id = {_OWNER} WHERE NOT was_sent")
    # These are worked out again on their next use, and then name the token that they come from.
    op.execute("DELETE FROM credentials WHERE kind = 'bridge'")


def _pairs(table: str, **parents: str) -> None:
    op.create_table(
        table,
        *(sa.Column(name, sa.Text(), nullable=False) for name in parents),
        sa.PrimaryKeyConstraint(*parents, name=f"{table}_pk"),
        *(
            sa.ForeignKeyConstraint(
                [name], [f"{parent}.id"], name=f"{table}_{name}_fk", ondelete="CASCADE"
            )
            for name, parent in parents.items()
        ),
    )
