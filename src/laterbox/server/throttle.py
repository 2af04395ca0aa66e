"""How fast an outside agent may write."""

import time
from collections import defaultdict, deque

from laterbox.errors import TooMany
from laterbox.store.relay import Relay

PER_MINUTE = 300

_WROTE = "agent wrote"


class Throttle:
    def __init__(self, others: Relay) -> None:
        self._recent: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=PER_MINUTE))
        self._others = others
        others.on(_WROTE, lambda actor_id, _: self._recent[actor_id].append(time.monotonic()))

    def count(self, actor_id: str) -> None:
        recent, now = self._recent[actor_id], time.monotonic()
        if len(recent) == PER_MINUTE and now - recent[0] < 60:
            raise TooMany(f"An agent may write {PER_MINUTE} times a minute. Wait, and try again.")
        recent.append(now)
        self._others.tell(_WROTE, actor_id)
