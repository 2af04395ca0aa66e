"""A person's sitting, and the limits past which scheduled work waits."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from laterbox.schema.base import Reply, Request
from laterbox.schema.notifications import Zone

Limit = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]
Dollars = Annotated[float, Field(gt=0, le=1_000_000, allow_inf_nan=False, strict=True)]


class Sitting(Reply):
    """All zero between sittings."""

    decisions: int = 0
    lines: int = 0
    minutes: int = 0
    """From its start to its latest decision or mark."""
    share: float = 0
    """Of the nearest limit. It may be more than 1."""
    started_at: datetime | None = None
    ends_in_seconds: float | None = None
    """Unless there is another decision or mark by then."""
    notice: str | None = None
    """What the person has yet to be told, of this sitting or of one that has ended."""


class TakenNotice(Reply):
    notice: str | None
    """Null if there is none, or another client has taken it."""


class Pace(Reply):
    sitting_lines: int
    sitting_decisions: int
    sitting_minutes: int
    max_open_asks: int
    """As with the three above, 0 is off."""
    daily_cost: float | None
    """In US dollars. Null is off."""
    timezone: str
    """Whose midnight starts the day."""
    open_asks: int
    """Those in your Action: neither snoozed nor in the trash."""
    spent_today: float
    unpriced_today: int
    """Requests that are not in `spent_today`, because their model has no known price."""
    held: int
    """How many of your automations wait."""
    held_because: str | None
    """The limit that is reached, in words, even if nothing is due yet."""


class PaceChange(Request):
    """A field that is left out stays as it is. Null puts its default back."""

    sitting_lines: Limit | None = None
    sitting_decisions: Limit | None = None
    sitting_minutes: Limit | None = None
    max_open_asks: Limit | None = None
    daily_cost: Dollars | None = None
    timezone: Zone | None = None
