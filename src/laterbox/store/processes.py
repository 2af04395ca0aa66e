"""The list of processes that use this database."""

import os
import socket
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

import psutil
import sqlalchemy as sa

from laterbox import __version__
from laterbox.schema.processes import Process, ProcessKind
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import processes, runs

SILENCE = timedelta(seconds=15)
"""After so long without a heartbeat, a process is given up."""


@cache
def place() -> str:
    """Equal for processes to which a pid means the same. Containers of one host differ."""
    with suppress(OSError):
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        return f"{boot} {Path('/proc/self/ns/pid').readlink()}"
    return socket.gethostname()


def state_of(row: Row) -> str | None:
    """What the system says of it, in psutil's words. None if it is not ours to see."""
    if row.place != place():
        return None
    if not psutil.pid_exists(row.pid):
        return psutil.STATUS_DEAD
    with suppress(psutil.Error):
        state = psutil.Process(row.pid).status()
        return psutil.STATUS_DEAD if state == psutil.STATUS_ZOMBIE else state
    return None


def now(tx: Transaction) -> datetime:
    """By the database's clock, because those of hosts differ."""
    if tx.connection.dialect.name == "sqlite":
        return tx.now
    moment: datetime = tx.value(sa.select(sa.func.clock_timestamp()))
    return moment


def listed(tx: Transaction) -> list[Row]:
    return tx.rows(sa.select(processes).order_by(processes.c.started_at, processes.c.id))


def live(tx: Transaction) -> list[Process]:
    """Oldest first. SQLite's one server has no heartbeat: it is live while its pid is."""
    beating, moment = tx.connection.dialect.name != "sqlite", now(tx)
    count = sa.select(runs.c.process_id, sa.func.count()).where(runs.c.process_id.is_not(None))
    held = {each[0]: each[1] for each in tx.rows(count.group_by(runs.c.process_id))}
    return [
        Process(
            **{**row._mapping, "seen_at": row.seen_at if beating else moment},
            runs=held.get(row.id, 0),
        )
        for row in listed(tx)
        if state_of(row) != psutil.STATUS_DEAD
        and (moment - row.seen_at <= SILENCE if beating else row.place == place())
    ]


def add(tx: Transaction, process_id: str, kind: ProcessKind, url: str | None) -> None:
    moment = now(tx)
    remove(tx, process_id)
    tx.insert(
        processes,
        id=process_id,
        kind=kind,
        host=socket.gethostname(),
        place=place(),
        pid=os.getpid(),
        version=__version__,
        url=url,
        started_at=moment,
        seen_at=moment,
    )


def remove(tx: Transaction, process_id: str, unless_seen_after: datetime | None = None) -> bool:
    statement = processes.delete().where(processes.c.id == process_id)
    if unless_seen_after is not None:
        statement = statement.where(processes.c.seen_at <= unless_seen_after)
    return bool(tx.change(statement))
