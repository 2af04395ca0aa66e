"""One server to a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from laterbox.errors import Conflict, StorageFailed


@contextmanager
def only_server(database: Path) -> Iterator[None]:
    """The system releases the lock when its holder dies, so `kill -9` leaves none behind."""
    real = database.resolve()
    lock = filelock.FileLock(real.with_name(f"{real.name}.lock"), mode=0o600)
    try:
        # A killed server may need a moment to be gone.
        lock.acquire(timeout=1)
    except filelock.Timeout:
        raise Conflict(
            f"Another Laterbox server is already using {real}. "
            "Stop it with `laterbox stop`, or set LATERBOX_HOME to another folder.",
            code="locked",
        ) from None
    except OSError as error:
        raise StorageFailed(f"{lock.lock_file} cannot be locked: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
