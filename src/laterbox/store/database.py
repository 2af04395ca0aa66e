"""Transactions, run off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from laterbox.clock import Clock
from laterbox.errors import StorageFailed
from laterbox.store import engines
from laterbox.store.jobs import Job, JobQueue
from laterbox.store.signals import Signals

Args = ParamSpec("Args")
Value = TypeVar("Value")
Row = sa.Row[*tuple[Any, ...]]


@dataclass
class Transaction:
    connection: sa.Connection
    now: datetime
    jobs: list[Job] = field(default_factory=list)
    """Enqueued as part of the transaction."""
    topics: set[str] = field(default_factory=set)
    """Signalled once it has committed."""

    def rows(self, statement: sa.Executable) -> list[Row]:
        return list(self.connection.execute(statement))

    def row(self, statement: sa.Executable) -> Row | None:
        return self.connection.execute(statement).first()

    def value(self, statement: sa.Executable) -> Any:
        return self.connection.scalar(statement)

    def insert(self, table: sa.Table, /, **values: object) -> None:
        self.connection.execute(table.insert(), values)

    def change(self, statement: sa.Update | sa.Delete) -> int:
        """Run an update or a delete; the number of rows says whether its guard held."""
        return self.connection.execute(statement).rowcount

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """An error undoes what was done inside, and nothing else."""
        enqueued = len(self.jobs)
        try:
            with self.connection.begin_nested():
                yield
        except Exception:
            del self.jobs[enqueued:]
            raise


class Database:
    def __init__(self, engine: sa.Engine, clock: Clock) -> None:
        self.engine = engine
        self.clock = clock
        self.queue = JobQueue(engine)
        self.signals = Signals()
        self.problem: str | None = None
        """Why the last write failed, until one succeeds."""
        self._writer = ThreadPoolExecutor(1, "laterbox-write")
        self._readers = ThreadPoolExecutor(4, "laterbox-read")

    async def write(
        self,
        work: Callable[Concatenate[Transaction, Args], Value],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Value:
        """Run `work` in a transaction that is on disk before this returns."""
        loop = asyncio.get_running_loop()

        def commit() -> Value:
            with self._transaction(engines.begin_write) as tx:
                value = work(tx, *args, **kwargs)
                self.queue.enqueue(tx.connection, tx.jobs)
            # Told from here, so that it happens even if the caller has been cancelled.
            loop.call_soon_threadsafe(self._committed, tx)
            return value

        try:
            return await loop.run_in_executor(self._writer, commit)
        except StorageFailed as failure:
            self.problem = failure.message
            raise

    async def read(
        self,
        work: Callable[Concatenate[Transaction, Args], Value],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Value:
        """Run `work` on one snapshot. It never waits for a writer."""

        def look() -> Value:
            with self._transaction(engines.begin_read) as tx:
                return work(tx, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._readers, look)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    def _committed(self, tx: Transaction) -> None:
        if tx.jobs:
            self.queue.wake()
        if tx.topics:
            self.problem = None
        for topic in tx.topics:
            self.signals.send(topic)

    @contextmanager
    def _transaction(self, begin: Callable[[sa.Connection], None]) -> Iterator[Transaction]:
        try:
            with self.engine.begin() as connection:
                begin(connection)
                yield Transaction(connection, self.clock())
        except sa.exc.DBAPIError as error:
            if failure := engines.storage_failure(self.engine, error):
                raise failure from error
            raise
