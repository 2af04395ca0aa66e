"""Being one of an inbox's processes: joining, leaving, and taking over from those that are gone."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import psutil

from laterbox.errors import StorageFailed
from laterbox.inbox import runs
from laterbox.inbox.live import LiveText
from laterbox.schema.processes import ProcessKind
from laterbox.store import heartbeat, processes
from laterbox.store.database import Database, Row, Transaction
from laterbox.tools import children

log = logging.getLogger(__name__)

_NEIGHBOURS_HEAD_START = timedelta(seconds=4)


class Peers:
    def __init__(self, db: Database, live: LiveText, kind: ProcessKind, url: str | None) -> None:
        self._db = db
        self._live = live
        self.kind: ProcessKind = kind
        self._url = url
        self._heartbeat = heartbeat.Heartbeat(db, self._rejoin)
        self.leads = self._heartbeat.leads

    @asynccontextmanager
    async def joined(self) -> AsyncIterator[None]:
        """Enter before starting any child or taking any job, and leave after the last has ended."""
        db = self._db
        await db.write(processes.add, db.process_id, self.kind, self._url)
        if db.shared:
            # The log has only pids, and the list of processes forgets those that are gone.
            log.info("Joined as the %s %s on %s.", self.kind, db.process_id, socket.gethostname())
        beating = asyncio.create_task(self._heartbeat.keep()) if db.shared else None
        try:
            async with db.relay.running():
                listed = await db.read(processes.listed)
                await children.end_survivors(db, [row.id for row in self._gone(listed)])
                yield
        finally:
            if beating:
                beating.cancel()
                await asyncio.wait([beating])
            with suppress(StorageFailed):
                await db.write(_leave)

    async def take_over(self) -> None:
        """From whoever is gone. It goes by the rows alone, so any process can finish it."""
        db = self._db
        gone = self._gone(await db.read(processes.listed))
        await children.end_survivors(db, [row.id for row in gone])
        for row in gone:
            await db.write(_give_up, row)
        if await db.read(runs.abandoned):
            await db.write(runs.take_over)
        if db.shared:
            # In this order: a process is listed before it takes a job.
            busy = await db.queue.takers()
            present = {row.id: row.kind for row in await db.read(processes.listed)}
            working = {each for each, kind in present.items() if kind != "front"}
            db.queue.has_company = bool(working - {db.process_id})
            await db.queue.recover(busy - present.keys())
            self._live.forget_all_but(present)

    def _gone(self, listed: list[Row]) -> list[Row]:
        others = (row for row in listed if row.id != self._db.process_id)
        return [row for row in others if self._is_gone(row, listed)]

    def _is_gone(self, row: Row, listed: list[Row]) -> bool:
        if not self._db.shared or processes.state_of(row) == psutil.STATUS_DEAD:
            return True
        if self._heartbeat.silent.get(row.id) != row.seen_at:
            return False
        # Only a process beside it can end its children, which should come first.
        has_neighbour = any(
            each.place == row.place and each.seen_at - row.seen_at > heartbeat.LAPSE / 2
            for each in listed
        )
        waited = self._db.clock() - row.seen_at > processes.SILENCE + _NEIGHBOURS_HEAD_START
        return row.place == processes.place() or not has_neighbour or waited

    async def _rejoin(self) -> None:
        """Its old segments have lost their leases, and end at their next step."""
        log.warning("This process was silent for too long and was given up. It is joining again.")
        with suppress(StorageFailed):
            await self._db.write(processes.add, self._db.process_id, self.kind, self._url)


def _give_up(tx: Transaction, row: Row) -> None:
    if processes.remove(tx, row.id, unless_seen_after=row.seen_at):
        log.warning("Taking over from the %s %s on %s.", row.kind, row.id, row.host)
        # No run is to blame for a process that someone has stopped.
        frozen = processes.state_of(row) == psutil.STATUS_STOPPED
        runs.take_over(tx, died=None if frozen else row.id)


def _leave(tx: Transaction) -> None:
    processes.remove(tx, tx.process_id)
    runs.take_over(tx)
