"""When a channel keeps silent."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from laterbox.schema.notifications import split_hours
from laterbox.settings import Notifications

GAP = timedelta(seconds=3)
"""Between two notifications on one channel, so that a burst arrives as one."""

_FIRST_PAUSE = timedelta(seconds=10)
_LONGEST_PAUSE = timedelta(minutes=15)


def is_quiet(settings: Notifications, now: datetime) -> bool:
    """It reads the clock on the wall, so there is no end time for a clock change to upset."""
    if not (settings.quiet_hours and settings.timezone):
        return False
    start, end = split_hours(settings.quiet_hours)
    local = now.astimezone(ZoneInfo(settings.timezone)).time()
    return start <= local < end if start < end else not end <= local < start


def pause_after(failures: int) -> timedelta:
    return min(_FIRST_PAUSE * (1 << min(failures - 1, 10)), _LONGEST_PAUSE)
