"""The calls that a server is running, and the questions that it asks while it holds one open."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar

from laterbox.errors import LaterboxError
from laterbox.inbox import asks, runs
from laterbox.inbox.calls import Call
from laterbox.oversight import server_asks
from laterbox.schema.asks import Ask
from laterbox.schema.base import JsonObject
from laterbox.store.database import Database

QUESTIONS_A_CALL = 25
DECLINED = "[The person declined to answer the server's question.]"

_CANCEL: JsonObject = {"action": "cancel"}


class Flight:
    def __init__(self, call: Call, deadline: asyncio.Timeout) -> None:
        self.call = call
        self.landed = False
        self.questions = 0
        self.remarks: list[str] = []
        """What the model should know beside the result."""
        self._deadline = deadline
        self._pauses = 0
        self._seconds_left = 0.0

    @property
    def paused(self) -> bool:
        return self._pauses > 0

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """The time-out measures the server, and not the person."""
        now = asyncio.get_running_loop().time
        if not self._pauses:
            self._seconds_left = (self._deadline.when() or 0) - now()
            self._reschedule(None)
        self._pauses += 1
        try:
            yield
        finally:
            self._pauses -= 1
            if not self._pauses:
                self._reschedule(now() + self._seconds_left)

    def _reschedule(self, when: float | None) -> None:
        if not self.landed and not self._deadline.expired():
            self._deadline.reschedule(when)


# Over streamable HTTP a question comes in the context of the request that caused it.
_current: ContextVar[Flight | None] = ContextVar("flight", default=None)


class Flights:
    def __init__(self, db: Database, server: str, answer_seconds: float) -> None:
        self._db = db
        self._server = server
        self._answer_seconds = answer_seconds
        self._flying: list[Flight] = []

    @property
    def busy(self) -> bool:
        return bool(self._flying)

    @asynccontextmanager
    async def flying(self, call: Call, seconds: float) -> AsyncIterator[Flight]:
        """Raises TimeoutError once the server has had so many seconds."""
        async with asyncio.timeout(seconds) as deadline:
            flight = Flight(call, deadline)
            self._flying.append(flight)
            _current.set(flight)
            try:
                yield flight
            finally:
                flight.landed = True
                self._flying.remove(flight)

    async def ask(self, question: JsonObject) -> JsonObject:
        """Put the question to the person, in the thread of the call that it belongs to.

        Where the transport does not say which that is, it is the newest that is not yet asking.
        If that call ends first it was not the one, and the question moves on to the next.
        """
        known = _current.get()
        suspects = [known] if known else sorted(self._flying, key=lambda f: not f.paused)[::-1]
        remark = f"It waits {_span(self._answer_seconds)}."
        if len([each for each in suspects if not each.paused] or suspects) > 1:
            remark += " It is running several calls, and does not say which this is for."
        until = asyncio.get_running_loop().time() + self._answer_seconds
        with ExitStack() as pauses, suppress(LaterboxError):
            for flight in suspects:
                pauses.enter_context(flight.off_the_clock())
            for flight in suspects:
                flight.questions += 1
                if flight.landed or flight.questions > QUESTIONS_A_CALL:
                    continue
                card = server_asks.elicitation(self._server, flight.call, question, remark)
                if ask_id := await self._db.write(server_asks.hold_open, flight.call, card):
                    ask = await self._settled(ask_id, flight, until)
                    if ask.answers or not flight.landed:
                        return self._result(ask, flight)
        return _CANCEL

    async def _settled(self, ask_id: str, flight: Flight, until: float) -> Ask:
        now = asyncio.get_running_loop().time
        cause = "The server stopped waiting."
        try:
            with self._db.signals.listen(runs.topic(flight.call.run_id)) as changes:
                while (await self._db.read(asks.get, ask_id)).ask.state == "open":
                    if now() >= until:
                        cause = f"No answer came within {_span(self._answer_seconds)}."
                        break
                    await changes.wait(min(2, until - now()))
        finally:
            # The server may take its question back, which cancels this.
            ask = await asyncio.shield(self._db.write(server_asks.let_go, ask_id, cause))
        return ask

    def _result(self, ask: Ask, flight: Flight) -> JsonObject:
        if not ask.answers:
            flight.remarks.append(
                "[The server asked the person a question, and no answer came while it could wait. "
                "That is neither a yes nor a no.]"
            )
            return _CANCEL
        given = ask.answers[0]
        if given.decision == "reject":
            flight.remarks.append(DECLINED)
        return server_asks.result(ask, given.decision, given.args)


def _span(seconds: float) -> str:
    return f"{seconds / 60:.0f} minutes" if seconds >= 120 else f"{seconds:g} seconds"
