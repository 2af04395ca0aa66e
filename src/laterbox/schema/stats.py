"""The numbers of a pilot. A share or a time is null when there is nothing to work it out from."""

import datetime

from laterbox.schema.base import Reply

DEFAULT_DAYS = 14
MAX_DAYS = 366
MAX_GROUPS = 200
BUILT_IN = "laterbox"
"""The built-in agent, among the outside ones. None of them can take this name."""


class Spread(Reply):
    count: int
    median_seconds: float | None
    p90_seconds: float | None


class Adoption(Reply):
    unchanged: int
    """Approved, or used as is."""
    changed: int
    refused: int
    """Rejected, or not used."""
    total: int
    share: float | None
    """`unchanged` of `total`."""


class Numbers(Reply):
    runs: int
    runs_needing_person: int
    needed_share: float | None
    failed_runs: int
    quiet_runs: int
    interventions: int
    """Asks that were opened, whatever became of them."""
    open_interventions: int
    withdrawn_interventions: int
    median_decision_seconds: float | None
    """That of `decision`."""
    decision: Spread
    """From an ask's opening to its answer."""
    waiting: Spread
    reading: Spread
    unmeasured_decisions: int
    """Answers without a reading time. They are in `decision`, and not in its two parts."""
    adopted_share: float | None
    """That of `adopted`."""
    adopted: Adoption
    """The next three together."""
    approvals: Adoption
    reviews: Adoption
    results: Adoption
    unrated_results: int
    cost: float | None
    """In US dollars. Null if no request had a known price."""
    priced_requests: int
    unpriced_requests: int
    asks_saved: int
    allowed_without_approvals: int
    """Calls that would have asked, in threads that ran without approvals. Not in `asks_saved`."""


class Day(Numbers):
    date: datetime.date


class Group(Numbers):
    id: str
    name: str


class Breakdown(Reply):
    items: list[Group]
    """Those with the most runs first."""
    left_out: int


class Definition(Reply):
    term: str
    text: str


class Stats(Numbers):
    first_day: datetime.date
    last_day: datetime.date
    """It is included."""
    timezone: str
    days: list[Day]
    automations: Breakdown
    skills: Breakdown
    agents: Breakdown
    definitions: dict[str, Definition]
