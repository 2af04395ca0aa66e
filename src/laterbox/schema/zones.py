"""Time zones, as people write their names."""

from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

import tzlocal


@cache
def known() -> dict[str, str]:
    """Each name, by its lower case."""
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime"})}


def system_zone() -> str:
    """This machine's, or UTC if it has no known name."""
    try:
        return known().get((tzlocal.get_localzone_name() or "").lower(), "UTC")
    except (LookupError, ValueError):
        return "UTC"


def proper_name(written: str) -> str:
    name = "_".join(written.lower().split())
    if name in known():
        return known()[name]
    cities = {key.rpartition("/")[2]: zone for key, zone in known().items()} | known()
    close = get_close_matches(name, cities, n=1, cutoff=0.8)
    hint = f'Did you mean "{cities[close[0]]}"?' if close else 'Use a name like "Europe/Berlin".'
    raise ValueError(f'"{" ".join(written.split())[:60]}" is not a time zone. {hint}')
