"""What the inbox has yet to be told. It is sent in order, and waits out a restart."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from laterbox.errors import LaterboxError, StorageFailed, TooMany, Unreachable

PASSING = (Unreachable, TooMany, StorageFailed)
RETRY_SECONDS = 0.5
GOODBYE_SECONDS = 3
KEPT = 1000


def in_background(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


class Outbox:
    def __init__(self) -> None:
        self._waiting: queue.Queue[Callable[[], object]] = queue.Queue(KEPT)
        in_background(self._work)

    def add(self, send: Callable[[], object]) -> None:
        with suppress(queue.Full):
            self._waiting.put_nowait(send)

    def flush(self, seconds: float) -> None:
        in_background(self._waiting.join).join(seconds)

    def _work(self) -> None:
        while True:
            send = self._waiting.get()
            while not _is_settled(send):
                time.sleep(RETRY_SECONDS)
            self._waiting.task_done()


def _is_settled(send: Callable[[], object]) -> bool:
    try:
        send()
    except LaterboxError as error:
        return not isinstance(error, PASSING)
    return True
