"""Taking turns at a change, among the threads and processes that share a data folder.

The system frees a dead process's turn. A frozen one would keep it for ever, so a turn that has
lasted far too long is taken away.
"""

import asyncio
import fcntl
import os
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

SHORT_SECONDS = 10
LONG_SECONDS = 120

_POLL_SECONDS = 0.01


class _Claim:
    def __init__(self, path: Path, seconds: float) -> None:
        self._path = path
        self._seconds = seconds
        self._handle: int | None = None
        self._waiting_for: tuple[int, float] | None = None

    def take(self) -> bool:
        try:
            self._path.parent.mkdir(exist_ok=True)
            handle = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            # The change itself will meet the same trouble, and can name the file that matters.
            return True
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lose_patience(os.fstat(handle).st_ino)
            os.close(handle)
            return False
        except OSError:
            pass
        self._handle = handle
        return True

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)

    def _lose_patience(self, inode: int) -> None:
        if self._waiting_for is None or self._waiting_for[0] != inode:
            self._waiting_for = (inode, time.monotonic())
        elif time.monotonic() - self._waiting_for[1] > self._seconds:
            with suppress(OSError):
                self._path.unlink()


class Turn:
    """For `with`. A thread that has it may take it again."""

    def __init__(self, lock_file: Path, seconds: float) -> None:
        self._lock_file = lock_file
        self._seconds = seconds
        self._among_threads = threading.RLock()
        self._claims: list[_Claim] = []

    def __enter__(self) -> None:
        self._among_threads.acquire()
        claim = _Claim(self._lock_file, self._seconds)
        while not (self._claims or claim.take()):
            time.sleep(_POLL_SECONDS)
        self._claims.append(claim)

    def __exit__(self, *_: object) -> None:
        self._claims.pop().release()
        self._among_threads.release()


class TaskTurn:
    """For `async with`, round a change that takes several steps."""

    def __init__(self, subject: Path) -> None:
        self._lock_file = _lock_file(subject)
        self._among_tasks = asyncio.Lock()

    async def __aenter__(self) -> None:
        await self._among_tasks.acquire()
        self._claim = _Claim(self._lock_file, LONG_SECONDS)
        try:
            while not self._claim.take():  # noqa: ASYNC110
                await asyncio.sleep(_POLL_SECONDS)
        except BaseException:
            self._among_tasks.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._claim.release()
        self._among_tasks.release()


@cache
def at(subject: Path, seconds: float = SHORT_SECONDS) -> Turn:
    """The turn at changing this file or folder."""
    return Turn(_lock_file(subject), seconds)


def _lock_file(subject: Path) -> Path:
    return subject.parent / ".locks" / subject.name
