"""When to try a failing provider again, and when to give up."""

import random
from datetime import datetime, timedelta

from laterbox.agent.exchange import ModelFailure
from laterbox.inbox.runs import Run

PATIENCE = timedelta(hours=2)
LONGEST_PAUSE_SECONDS = 120
LONGEST_RETRY_AFTER_SECONDS = 24 * 3600


def next_try(run: Run, failure: ModelFailure, now: datetime) -> datetime | None:
    asked_for = failure.retry_after or 0
    if not failure.passing or asked_for > LONGEST_RETRY_AFTER_SECONDS:
        return None
    if run.failing_since is not None and now - run.failing_since >= PATIENCE:
        return None
    # Jittered, so that runs which failed together do not all come back together.
    pause = min(2 ** min(run.failures, 10), LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1)
    return now + timedelta(seconds=max(pause, asked_for))
