"""A process's sign of life, and what it makes of the others'.

It has a connection of its own and takes no lock, so a frozen writer cannot silence it.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from laterbox.clock import system_clock
from laterbox.store import engines
from laterbox.store.columns import moment_of
from laterbox.store.database import Database
from laterbox.store.processes import SILENCE

log = logging.getLogger(__name__)

SECONDS = 1
LAPSE = timedelta(seconds=5)
"""A process that is silent for so long is in trouble, though not yet given up."""

_SKEW = timedelta(seconds=1)
_NOW = "(extract(epoch FROM clock_timestamp()) * 1000000)::bigint"
_BEAT = f"UPDATE processes SET seen_at = {_NOW} WHERE id = %s"
_LOOK = """
    SELECT id, seen_at, clock_timestamp(), pg_postmaster_start_time(), EXISTS (
        SELECT FROM pg_stat_activity WHERE application_name = %s || processes.id
    ) FROM processes ORDER BY started_at, id
"""
_CUT = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
_IN_THE_WAY = " AND pid IN (SELECT unnest(pg_blocking_pids(pid)) FROM pg_stat_activity)"


class Heartbeat:
    def __init__(self, db: Database, rejoin: Callable[[], Awaitable[None]]) -> None:
        self.silent: dict[str, datetime] = {}
        """Those that are to be given up, and when each was last heard."""
        self._db = db
        self._rejoin = rejoin
        self._rejoining: asyncio.Future[None] | None = None
        self._is_oldest = False
        self._beaten_at = time.monotonic()
        self._last_look: datetime | None = None
        self._back_since: datetime | None = None

    def leads(self) -> bool:
        """Whether the jobs that one process does for all are this one's."""
        fresh = time.monotonic() - self._beaten_at < LAPSE.total_seconds()
        return not self._db.shared or (self._is_oldest and fresh)

    async def keep(self) -> None:
        import psycopg

        while True:
            try:
                async with await engines.open_line(self._db.engine, self._db.process_id) as line:
                    # A heartbeat that a crash loses is not missed, so none waits for the disk.
                    await line.execute("SET synchronous_commit = off")
                    while True:
                        await self._beat(line)
                        await self._look(line)
                        await asyncio.sleep(SECONDS)
            except psycopg.Error as error:
                log.debug("No heartbeat: %s", type(error).__name__)
            self.silent = {}
            await asyncio.sleep(SECONDS)

    async def _beat(self, line: engines.Line) -> None:
        began = time.monotonic()
        if (await line.execute(_BEAT, [self._db.process_id])).rowcount:
            self._beaten_at = began
        elif self._rejoining is None or self._rejoining.done():
            # Not awaited: the write may wait for a frozen process that only `_look` can move.
            self._rejoining = asyncio.ensure_future(self._rejoin())

    async def _look(self, line: engines.Line) -> None:
        sent = system_clock()
        rows = await (await line.execute(_LOOK, [engines.NAME_PREFIX])).fetchall()
        if not rows:
            return
        _, _, now, database_up_since, _ = rows[0]
        self._set_clock(sent, now)
        if self._last_look and abs(now - self._last_look) > LAPSE:
            self._back_since = now
        self._last_look = now
        self._is_oldest = rows[0][0] == self._db.process_id
        # Whatever kept this process from the database may have kept the others too.
        may_judge = now - max(database_up_since, self._back_since or database_up_since) > SILENCE
        silent = {}
        for process_id, microseconds, _, _, connected in rows:
            seen_at = moment_of(microseconds)
            if process_id == self._db.process_id or now - seen_at <= LAPSE:
                continue
            given_up = may_judge and (now - seen_at > SILENCE or not connected)
            if given_up:
                silent[process_id] = seen_at
            if connected:
                # Its transactions are undone, which frees the write lock and its place in line.
                cut = _CUT if given_up else _CUT + _IN_THE_WAY
                await _try(line, cut, engines.NAME_PREFIX + process_id)
        self.silent = silent

    def _set_clock(self, sent: datetime, database_now: datetime) -> None:
        """Schedules, retries and expiries must mean the same on every host."""
        if system_clock() - sent < _SKEW / 4:
            skew = database_now - sent
            if abs(skew - self._db.skew) > _SKEW:
                log.warning("This host's clock is %+.0f s off.", -skew.total_seconds())
                self._db.skew = skew


async def _try(line: engines.Line, statement: str, name: str) -> None:
    import psycopg

    try:
        await line.execute(statement, [name])
    except psycopg.errors.InsufficientPrivilege:
        log.warning("%s is silent, but runs as another database user and cannot be cut off.", name)
