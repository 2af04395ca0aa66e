"""Stopping gently: nothing new starts, and calls in flight get their results stored."""

import asyncio
import logging
import signal
import sys
import time
from contextlib import suppress

import sqlalchemy as sa

from laterbox.agent.segment import STOPPING
from laterbox.agent.surroundings import Surroundings
from laterbox.inbox.calls import DELEGATE
from laterbox.schema.care import AwaitedCall, Stopping
from laterbox.store.database import Transaction
from laterbox.store.tables import calls, runs

ECHO_SECONDS = 0.5
"""A wrapper such as `uv run` passes on the Ctrl-C that the terminal has already sent to both."""

log = logging.getLogger(__name__)


class Stop:
    """From its making, the process's signals are its own."""

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._asked_at = 0.0
        self._deadline = 0.0
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, self._signalled)

    async def ask(self, *, now: bool = False) -> Stopping:
        """Asking again changes nothing, unless it is with `now`."""
        self._begin(now=now)
        return await self._awaited()

    async def wait(self) -> None:
        """Until it is told to stop, and the calls in flight have ended or had their time."""
        await self._around.stopping.wait()
        # Not awaited: a database that is out of reach must not hold the stop up.
        telling = asyncio.create_task(self._tell())
        while self._around.db.queue.under_way and time.monotonic() < self._deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        telling.cancel()
        if left := len(self._around.db.queue.under_way):
            log.warning("Stopping with %d runs cut short.", left)

    def _signalled(self) -> None:
        again = self._around.stopping.is_set() and time.monotonic() - self._asked_at > ECHO_SECONDS
        self._begin(now=again)

    def _begin(self, *, now: bool) -> None:
        around = self._around
        if not around.stopping.is_set():
            self._asked_at = time.monotonic()
            self._deadline = self._asked_at + around.settings.current.stop_seconds
            around.db.queue.take_no_more()
            around.stopping.set()
            around.db.signals.send(STOPPING)
        if now:
            self._deadline = 0

    async def _awaited(self) -> Stopping:
        db = self._around.db
        seconds = max(0, round(self._deadline - time.monotonic()))
        return Stopping(calls=await db.read(_in_flight, db.queue.under_way), seconds=seconds)

    async def _tell(self) -> None:
        with suppress(Exception):
            if (awaited := await self._awaited()).calls:
                words = (
                    f"Waiting up to {awaited.seconds} s for calls in flight: {len(awaited.calls)}."
                )
                log.info(words)
                if sys.stderr.isatty():
                    sys.stderr.write(f"{words} Press Ctrl-C again to stop at once.\n")


def _in_flight(tx: Transaction, job_ids: list[str]) -> list[AwaitedCall]:
    query = (
        sa.select(calls.c.tool, calls.c.thread_id)
        .join_from(calls, runs, runs.c.id == calls.c.run_id)
        .where(calls.c.state == "started", calls.c.tool != DELEGATE, runs.c.holder.in_(job_ids))
        .order_by(calls.c.created_at)
    )
    return [AwaitedCall(**row._mapping) for row in tx.rows(query)]
