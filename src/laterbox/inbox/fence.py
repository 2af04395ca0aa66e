"""The last look before a call's effect.

A process can be frozen after a call is `started` and thawed when the run has long moved on: by
then the person may have been told that the outcome is unknown, and have had the call run again.
"""

import asyncio
import time
from contextlib import suppress

import sqlalchemy as sa

from laterbox.errors import StorageFailed
from laterbox.inbox.calls import Call
from laterbox.inbox.runs import Superseded
from laterbox.store.database import Database, Transaction
from laterbox.store.tables import calls, runs

_FRESH_SECONDS = 5


async def check(db: Database, call: Call) -> None:
    """Return only if the call is still this process's to make. Await nothing slow afterwards."""
    while db.shared and call.risk != "read":
        # The wall clock, because the monotonic one stands still while a machine sleeps.
        asked_at = time.time()
        with suppress(StorageFailed):
            if not await db.read(_is_ours, call):
                raise Superseded
            if time.time() - asked_at < _FRESH_SECONDS:
                return
        await asyncio.sleep(1)


def _is_ours(tx: Transaction, call: Call) -> bool:
    held = (runs.c.id == calls.c.run_id) & (runs.c.process_id == tx.process_id)
    started = (calls.c.id == call.id) & (calls.c.state == "started")
    return tx.row(sa.select(calls.c.id).where(started, held)) is not None
