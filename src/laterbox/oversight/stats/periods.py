"""A range of days in one time zone."""

from bisect import bisect_right
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from laterbox.errors import Invalid
from laterbox.schema import zones
from laterbox.schema.stats import DEFAULT_DAYS, MAX_DAYS

MICROSECONDS = 1_000_000


def raw(moment: sa.ColumnElement[datetime]) -> sa.ColumnElement[int]:
    """As it is stored. Making a datetime of each would take longer than all the counting."""
    return sa.type_coerce(moment, sa.BigInteger)


class Period:
    def __init__(
        self, now: datetime, first: date | None, last: date | None, timezone: str | None
    ) -> None:
        try:
            self.zone = ZoneInfo(zones.proper_name(timezone) if timezone else zones.system_zone())
        except ValueError as error:
            raise Invalid(str(error)) from None
        for given in (first, last):
            if given and not 1970 <= given.year <= 9000:
                raise Invalid(f"{given} is out of range. Give a date like 2026-03-01.")
        last = last or now.astimezone(self.zone).date()
        first = first or last - timedelta(days=DEFAULT_DAYS - 1)
        count = (last - first).days + 1
        if count < 1:
            raise Invalid(f"The range begins on {first}, after its end on {last}. Change either.")
        if count > MAX_DAYS:
            raise Invalid(f"{first} to {last} is {count:,} days. Choose at most {MAX_DAYS}.")
        *self.days, after = (first + timedelta(days=n) for n in range(count + 1))
        # Each midnight by itself, since a day on which the clocks change is not 24 hours long.
        self._midnights = [
            int(datetime.combine(day, time(), self.zone).timestamp()) * MICROSECONDS
            for day in (*self.days, after)
        ]

    def holds(self, moment: sa.ColumnElement[datetime]) -> sa.ColumnElement[bool]:
        return raw(moment).between(self._midnights[0], self._midnights[-1] - 1)

    def began_by(self, moment: sa.ColumnElement[datetime]) -> sa.ColumnElement[bool]:
        return raw(moment) >= self._midnights[0]

    def day_of(self, at: int) -> date:
        return self.days[bisect_right(self._midnights, at) - 1]
