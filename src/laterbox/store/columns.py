"""Column types that behave the same on SQLite and PostgreSQL."""

import json
import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

ID_LENGTH = 16

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def new_id() -> str:
    """Random from the first character on, so that a short prefix is enough to name it."""
    return secrets.token_hex(ID_LENGTH // 2)


def storable(text: str) -> str:
    """Text as `Words` stores it. PostgreSQL cannot hold NUL; `Document` keeps it, escaped."""
    return text.replace("\0", "\ufffd")


class Words(sa.TypeDecorator[str]):
    """Plain text."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else storable(value)


class Document(sa.TypeDecorator[Any]):
    """Any JSON value, stored as text so that key order and numbers come back as they went in."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: sa.Dialect) -> str | None:
        if value is None:
            return None
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    def process_result_value(self, value: str | None, dialect: sa.Dialect) -> Any:
        return None if value is None else json.loads(value)


def moment_of(microseconds: int) -> datetime:
    return _EPOCH + timedelta(microseconds=microseconds)


class Moment(sa.TypeDecorator[datetime]):
    """A time, as microseconds since 1970."""

    impl = sa.BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // timedelta(microseconds=1)

    def process_result_value(self, value: int | None, dialect: sa.Dialect) -> datetime | None:
        return None if value is None else moment_of(value)


# SQLite only numbers a primary key by itself when its type is exactly INTEGER.
Serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
