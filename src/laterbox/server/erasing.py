"""Retention at work: its settings, the erasing, and removing what an erased thread leaves."""

import asyncio
import time

from laterbox.agent.surroundings import Surroundings
from laterbox.inbox import ledger, leftovers
from laterbox.inbox.actors import Actor
from laterbox.oversight import retention
from laterbox.schema.care import Retention, RetentionChange, RetentionPreview
from laterbox.settings import Keeping
from laterbox.store import scrubbing
from laterbox.store.database import Transaction
from laterbox.tools.mcp.output import Output

_REST = 10
"""How many times as long as a scrub took passes before the next."""


def shown(parts: Surroundings) -> Retention:
    return Retention(**dict(parts.settings.current.retention))


async def preview(parts: Surroundings, wanted: RetentionChange) -> RetentionPreview:
    values = dict(parts.settings.current.retention) | wanted.model_dump(exclude_unset=True)
    keeping = Keeping(**{name: value for name, value in values.items() if value is not None})
    counted = await parts.db.read(retention.count, keeping)
    return RetentionPreview(
        retention=Retention(**dict(keeping)), threads=counted.total(), by_setting=counted
    )


async def change(parts: Surroundings, wanted: RetentionChange, by: Actor) -> Retention:
    def save(tx: Transaction) -> None:
        # In one transaction, so that no thread is erased before the line that says who chose so.
        ledger.record(tx, "set_retention", by, detail=values)
        parts.settings.change(["retention"], values)

    if values := wanted.model_dump(exclude_unset=True):
        await parts.db.write(save)
    return shown(parts)


async def erase_due(parts: Surroundings) -> None:
    def erase(tx: Transaction) -> None:
        if not (reading := parts.settings.read()).problem:
            retention.erase_due(tx, reading.value.retention)

    # A broken file may be an attempt to keep threads for longer.
    while not (reading := parts.settings.read()).problem:
        if not await parts.db.read(retention.due, reading.value.retention):
            return
        await parts.db.write(erase)
        await parts.intake.prune()


async def scrub(parts: Surroundings) -> None:
    db, home, began = parts.db, parts.settings.home, time.monotonic()
    if not (waiting := await db.read(leftovers.waiting)):
        return
    try:
        await parts.intake.prune()
        for server in {row.server for row in waiting if row.server}:
            await asyncio.to_thread(Output(home.logs, server).clear)
        clean, rest = True, 0.0
        if db.engine.dialect.name == "sqlite":
            await scrubbing.merge_index(db)
            clean = await asyncio.to_thread(scrubbing.rewrite, home.database)
            rest = scrubbing.rest_seconds(home.database) if clean else 0
        if clean:
            await db.write(leftovers.settle, waiting[-1].id)
    except Exception:
        # Most likely the disk has no room for the rewrite, and another try would fill it again.
        await asyncio.sleep(60)
        raise
    await asyncio.sleep(max(rest, _REST * (time.monotonic() - began)))
