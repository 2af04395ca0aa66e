"""Noticing that files have changed, without looking at each of them again and again."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

log = logging.getLogger(__name__)

_ROOTS_SECONDS = 1
_ANYWAY_SECONDS = 60
_UNWATCHED_SECONDS = 10


async def follow(folders: Sequence[Path], refresh: Callable[[], Awaitable[None]]) -> None:
    """Until cancelled. The folders may be missing, and may be removed and made again."""
    while True:
        roots = _roots(folders)
        try:
            await _follow_roots(folders, roots, refresh)
        except (OSError, RuntimeError) as error:
            if _roots(folders) == roots:
                log.warning("Skills cannot be watched (%s), so changes show later.", error)
                while _roots(folders) == roots:
                    await refresh()
                    await asyncio.sleep(_UNWATCHED_SECONDS)


async def _follow_roots(
    folders: Sequence[Path],
    roots: dict[Path, tuple[int, int]],
    refresh: Callable[[], Awaitable[None]],
) -> None:
    await refresh()
    if not roots:
        while not _roots(folders):  # noqa: ASYNC110
            await asyncio.sleep(_ROOTS_SECONDS)
        return
    from watchfiles import awatch

    # The first pass takes in what changed while the watch was being set up.
    due = 0.0
    async for changes in awatch(
        *roots,
        watch_filter=None,
        step=200,
        rust_timeout=_ROOTS_SECONDS * 1000,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        # A folder that is removed and made again may get the same inode, but is not watched.
        if _roots(folders) != roots or any(Path(path) in roots for _, path in changes):
            return
        # Network drives, and the far ends of links, send no events.
        if changes or time.monotonic() > due:
            await refresh()
            due = time.monotonic() + _ANYWAY_SECONDS


def _roots(folders: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    found = {}
    for folder in folders:
        if os.access(folder, os.R_OK):
            status = folder.stat()
            found[folder] = (status.st_dev, status.st_ino)
    return found
