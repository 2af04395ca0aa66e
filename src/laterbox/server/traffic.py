"""Counting this process's HTTP requests, by their routes' templates and never their paths."""

import time
from bisect import bisect_left
from collections import Counter, defaultdict
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

BUCKETS = (0.005, 0.025, 0.1, 0.5, 2.5, 10.0, float("inf"))

_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


class Traffic:
    """Plain counts, so that the Prometheus client is loaded only if someone scrapes."""

    def __init__(self) -> None:
        self.answers: Counter[tuple[str, str, str]] = Counter()
        """By method, route and status."""
        self.seconds: defaultdict[tuple[str, str], float] = defaultdict(float)
        self.buckets: Counter[tuple[str, str, int]] = Counter()

    def count(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self.answers[method, route, str(status)] += 1
        self.seconds[method, route] += seconds
        self.buckets[method, route, bisect_left(BUCKETS, seconds)] += 1


class Counting:
    """A request is timed until its headers are sent, since a stream may last for days."""

    def __init__(self, app: ASGIApp, traffic: Traffic) -> None:
        self._app = app
        self._traffic = traffic

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        uncounted = [time.monotonic()]

        def count(status: int) -> None:
            with suppress(IndexError):
                self._traffic.count(scope, status, time.monotonic() - uncounted.pop())

        async def counting(message: Message) -> None:
            if message["type"] == "http.response.start":
                count(message["status"])
            await send(message)

        try:
            await self._app(scope, receive, counting)
        except Exception:
            count(500)
            raise
