"""How fast an outside agent may write."""

import time
from collections import defaultdict, deque

from laterbox.errors import TooMany

PER_MINUTE = 300


class Throttle:
    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=PER_MINUTE))

    def count(self, actor_id: str) -> None:
        recent, now = self._recent[actor_id], time.monotonic()
        if len(recent) == PER_MINUTE and now - recent[0] < 60:
            raise TooMany(f"An agent may write {PER_MINUTE} times a minute. Wait, and try again.")
        recent.append(now)
