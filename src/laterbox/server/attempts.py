"""Limiting failed sign-ins by client address, in a way that shuts no valid credential out.

A whole office may share one address, so a credential is always looked at. What limits guessing is
that, past the limit, each one that has not worked before must wait its turn.
"""

import asyncio
import hashlib
import ipaddress
import logging
import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from starlette.requests import Request

from laterbox.errors import TooMany, Unauthorized

FAILURES = 30
WINDOW_SECONDS = 60
TURN_SECONDS = 0.1
LONGEST_WAIT_SECONDS = 5
REMEMBERED = 5000

Kind = Literal["token", "link", "webhook", "provider"]
Key = TypeVar("Key")
Value = TypeVar("Value")

log = logging.getLogger(__name__)


@dataclass
class _Window:
    ends: float
    wrong: set[bytes] = field(default_factory=set)
    """A revoked token that a script goes on sending is one failure, and no guess."""
    next_turn: float = 0

    def is_closed_to(self, mark: bytes) -> bool:
        return len(self.wrong) >= FAILURES and mark not in self.wrong


class Attempts:
    def __init__(self, seconds: Callable[[], float] = time.monotonic) -> None:
        self._seconds = seconds
        self._windows: OrderedDict[tuple[Kind, str], _Window] = OrderedDict()
        self._worked: OrderedDict[bytes, None] = OrderedDict()

    @asynccontextmanager
    async def trying(self, request: Request, kind: Kind, credential: str) -> AsyncIterator[None]:
        """Around the check of a credential. Sending none is not an attempt."""
        if not credential:
            yield
            return
        key = kind, source(request.client.host if request.client else "")
        mark = hashlib.sha256(f"{kind} {credential}".encode(errors="replace")).digest()[:16]
        window = self._window(key)
        if window.is_closed_to(mark) and mark not in self._worked:
            await asyncio.sleep(self._wait_for_turn(window))
        try:
            yield
        except Unauthorized as refusal:
            self._worked.pop(mark, None)
            self._count(key, mark, refusal)
            raise
        _remember(self._worked, mark, None)

    def _window(self, key: tuple[Kind, str]) -> _Window:
        found, now = self._windows.get(key), self._seconds()
        return found if found and found.ends > now else _Window(now + WINDOW_SECONDS)

    def _wait_for_turn(self, window: _Window) -> float:
        now = self._seconds()
        wait = min(max(window.next_turn - now, 0) + TURN_SECONDS, LONGEST_WAIT_SECONDS)
        window.next_turn = now + wait
        return wait

    def _count(self, key: tuple[Kind, str], mark: bytes, refusal: Unauthorized) -> None:
        window = self._window(key)
        _remember(self._windows, key, window)
        if window.is_closed_to(mark):
            seconds = max(1, math.ceil(window.ends - self._seconds()))
            error = TooMany(
                f"{refusal.message} Too many attempts from your address have failed: "
                f"wait {seconds} seconds.",
                code="too_many_failures",
            )
            error.seconds = seconds
            raise error from refusal
        if mark not in window.wrong:
            window.wrong.add(mark)
            if len(window.wrong) == FAILURES:
                log.warning("%d failed sign-ins (%s) from %s.", FAILURES, *key)


def source(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ipaddress.ip_address(host.partition("%")[0])
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


def _remember(recent: OrderedDict[Key, Value], key: Key, value: Value) -> None:
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > REMEMBERED:
        recent.popitem(last=False)
