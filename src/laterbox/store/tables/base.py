"""What every table is built from."""

from typing import Any

import sqlalchemy as sa

from laterbox.store.columns import Serial, Words

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
        "ix": "%(table_name)s_%(column_0_N_name)s_ix",
    }
)


def key(name: str, kind: Any = Words, *more: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, primary_key=True, autoincrement=kind is Serial)


def needed(name: str, kind: Any = Words, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def optional(name: str, kind: Any = Words, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=True, **options)


def part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def where_set(name: str) -> sa.Index:
    """Of the few rows that have a value. SQLite would use a whole index to find the rest."""
    is_set = sa.text(f"{name} IS NOT NULL")
    return sa.Index(None, name, sqlite_where=is_set, postgresql_where=is_set)
