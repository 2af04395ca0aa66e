"""Messages between the processes on one PostgreSQL, by LISTEN and NOTIFY.

Nothing is stored, and a process that is cut off misses what is said meanwhile. So a message only
hurries things up, or is one that can be asked for again.
"""

import asyncio
import json
import logging
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Any

import sqlalchemy as sa

from laterbox.store import engines
from laterbox.store.columns import new_id
from laterbox.store.signals import Listener

log = logging.getLogger(__name__)

COMMITTED = "committed"
"""Its body is a transaction's topics."""
CONNECTED = "connected"
"""Heard by this process alone, whenever it may have missed something."""

_CHANNEL = "laterbox"
_MESSAGE_BYTES = 7999
_TOPICS_AT_ONCE = 50
_BACKLOG = 2000
_RETRY_SECONDS = 0.5
_TAKE_UP_SECONDS = 3
_ANSWER_SECONDS = 90

Hearer = Callable[[Any, str], None]
"""Takes a message's body and its sender's id."""


class Relay:
    """On SQLite there is nobody else, and it does nothing."""

    def __init__(self, engine: sa.Engine, process_id: str) -> None:
        self.active = engine.dialect.name != "sqlite"
        self._engine = engine
        self._id = process_id
        self._hearers: defaultdict[str, list[Hearer]] = defaultdict(list)
        self._unsent: deque[str] = deque(maxlen=_BACKLOG)
        self._more = Listener()
        self._asked: dict[str, asyncio.Queue[list[Any]]] = {}
        self._answering: set[asyncio.Task[None]] = set()
        self.on("answer", self._answered)

    def on(self, kind: str, hearer: Hearer) -> None:
        self._hearers[kind].append(hearer)

    def tell(self, kind: str, body: object = None) -> None:
        """Every other process, in order. With its envelope it must fit in 8 kB."""
        if self.active and (message := self._packed(kind, body)):
            self._unsent.append(message)
            self._more.wake()

    def announce(self, connection: sa.Connection, topics: Collection[str]) -> None:
        """As part of a transaction, so that it is heard if and when that commits."""
        listed = list(topics) if self.active else []
        for start in range(0, len(listed), _TOPICS_AT_ONCE):
            if message := self._packed(COMMITTED, listed[start : start + _TOPICS_AT_ONCE]):
                connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, message))

    async def ask(self, kind: str, body: object) -> Any:
        """The answer of the process that takes it up. None if none does."""
        if not self.active:
            return None
        question = new_id()
        replies = self._asked[question] = asyncio.Queue()
        try:
            self.tell(kind, [question, body])
            await asyncio.wait_for(replies.get(), _TAKE_UP_SECONDS)
            [answer] = await asyncio.wait_for(replies.get(), _ANSWER_SECONDS)
        except TimeoutError:
            return None
        finally:
            del self._asked[question]
        return answer

    def answer(self, kind: str, take_up: Callable[[Any], Awaitable[object] | None]) -> None:
        """`take_up` returns None for a question that is not this process's to answer."""

        async def reply(question: str, work: Awaitable[object]) -> None:
            answer = None
            try:
                answer = await work
            except Exception:
                log.exception("Another process's question (%s) could not be answered.", kind)
            self.tell("answer", [question, answer])

        def heard(body: Any, _sender: str) -> None:
            if (work := take_up(body[1])) is not None:
                self.tell("answer", [body[0]])
                self._answering.add(task := asyncio.create_task(reply(body[0], work)))
                task.add_done_callback(self._answering.discard)

        self.on(kind, heard)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        jobs = (self._listen, self._send) if self.active else ()
        tasks = [asyncio.create_task(self._keep(job)) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep(self, job: Callable[[engines.Line], Awaitable[None]]) -> None:
        import psycopg

        while True:
            with suppress(psycopg.Error):
                async with await engines.open_line(self._engine, self._id) as line:
                    await job(line)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, line: engines.Line) -> None:
        await line.execute(f"LISTEN {_CHANNEL}")
        self._hear(CONNECTED, None, self._id)
        async for notice in line.notifies():
            with suppress(ValueError, TypeError):
                sender, kind, body = json.loads(notice.payload)
                if sender != self._id:
                    self._hear(kind, body, sender)

    async def _send(self, line: engines.Line) -> None:
        while True:
            while self._unsent:
                # Taken off only once it is sent: a connection is found dead by using it.
                message = self._unsent[0]
                await line.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, message))
                if self._unsent[0] is message:
                    self._unsent.popleft()
            await self._more.wait(60)

    def _hear(self, kind: str, body: object, sender: str) -> None:
        for hearer in self._hearers.get(kind, ()):
            try:
                hearer(body, sender)
            except Exception:
                log.exception("A message from another process (%s) met a fault.", kind)

    def _answered(self, body: list[Any], _sender: str) -> None:
        if replies := self._asked.get(body[0]):
            replies.put_nowait(body[1:])

    def _packed(self, kind: str, body: object) -> str | None:
        message = json.dumps([self._id, kind, body], separators=(",", ":"))
        if len(message) > _MESSAGE_BYTES:
            log.warning("A message (%s) is too long for the other processes.", kind)
            return None
        return message
