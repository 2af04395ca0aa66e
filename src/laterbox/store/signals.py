"""Wake-ups inside one process. They carry nothing: the listener reads the database."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Listener:
    def __init__(self) -> None:
        self._event = asyncio.Event()

    def wake(self) -> None:
        self._event.set()

    async def wait(self, seconds: float) -> bool:
        """Wait for a signal, unless one came since the last wait. False if none came in time."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._event.wait()
        return self.take()

    def take(self) -> bool:
        """Whether a signal came since the last look."""
        signalled = self._event.is_set()
        self._event.clear()
        return signalled


class Signals:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}

    def send(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.wake()

    def send_all(self) -> None:
        for topic in self._listeners:
            self.send(topic)

    @contextmanager
    def listen(self, *topics: str) -> Iterator[Listener]:
        listener = Listener()
        for topic in topics:
            self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            for topic in topics:
                self._listeners[topic].remove(listener)
                if not self._listeners[topic]:
                    del self._listeners[topic]
