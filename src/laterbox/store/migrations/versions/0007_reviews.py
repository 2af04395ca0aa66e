"""Reviews, comments and reviewed marks; and threads that are started as plan first."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def _part_of(table: str, parent: str, on: str | None = "CASCADE") -> sa.ForeignKeyConstraint:
    name = f"{table}_{parent}_id_fk"
    return sa.ForeignKeyConstraint([f"{parent}_id"], [f"{parent}s.id"], name=name, ondelete=on)


def upgrade() -> None:
    refuses: sa.Column[bool] = sa.Column(
        "refuses_large_reviews", sa.Boolean(), nullable=False, server_default=sa.false()
    )
    op.add_column("projects", refuses)
    op.add_column("threads", sa.Column("plan", sa.Text()))
    op.add_column("runs", sa.Column("plans", sa.Boolean()))
    op.create_table(
        "reviews",
        sa.Column("number", NUMBER, nullable=False),
        *_texts("id", "thread_id", "series", "head"),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("ask_id", sa.Text()),
        sa.Column("origin", sa.Text()),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        # Last, so that SQLite need not walk through it to reach the others.
        *_texts("content"),
        sa.PrimaryKeyConstraint("number", name="reviews_pk"),
        sa.UniqueConstraint("id", name="reviews_id_uq"),
        _part_of("reviews", "thread"),
    )
    op.create_table(
        "review_files",
        *_texts("review_id", "path", "media_type", "digest"),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("review_id", "position", name="review_files_pk"),
        _part_of("review_files", "review"),
    )
    op.create_table(
        "comments",
        sa.Column("number", NUMBER, nullable=False),
        *_texts("id", "review_id", "actor_id", "kind", "text", "anchor"),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("sent_at", sa.BigInteger()),
        sa.PrimaryKeyConstraint("number", name="comments_pk"),
        sa.UniqueConstraint("id", name="comments_id_uq"),
        _part_of("comments", "review"),
        _part_of("comments", "actor", None),
    )
    op.create_table(
        "review_marks",
        *_texts("review_id", "actor_id", "digest", "path"),
        sa.PrimaryKeyConstraint("review_id", "actor_id", "digest", name="review_marks_pk"),
        _part_of("review_marks", "review"),
        _part_of("review_marks", "actor"),
    )
    op.create_index("reviews_thread_id_ix", "reviews", ["thread_id"])
    op.create_index("comments_review_id_ix", "comments", ["review_id"])
