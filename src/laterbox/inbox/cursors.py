"""Paging by a key, so that a page costs the same however deep it is."""

from collections.abc import Callable

from laterbox.errors import Invalid
from laterbox.store.database import Row


def number(cursor: str | None, *, below: int = 2**63) -> int:
    if not cursor:
        return 0
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 20 and int(cursor) < below):
        raise refusal()
    return int(cursor)


def refusal() -> Invalid:
    return Invalid("cursor is not one that this list gave out. Pass next_cursor as it came.")


def split(
    rows: list[Row], limit: int, key: Callable[[Row], object]
) -> tuple[list[Row], str | None]:
    """Cut `limit + 1` fetched rows into a page and the cursor of the next one."""
    return rows[:limit], str(key(rows[limit - 1])) if len(rows) > limit else None
