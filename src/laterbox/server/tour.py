"""The demo that the first-run page offers: a process of its own, which ends with this server."""

import asyncio
import sys

from laterbox.errors import LaterboxError

START_SECONDS = 120


class Tour:
    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._asking = asyncio.Lock()

    async def link(self) -> str:
        """It prints a link when it is ready, and another for each line that it is sent."""
        async with self._asking:
            if self._process is None or self._process.returncode is not None:
                self._process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "laterbox", "demo", "--no-browser", "--attached"),
                    stdin=asyncio.subprocess.PIPE,
                    stdout=asyncio.subprocess.PIPE,
                    stderr=asyncio.subprocess.DEVNULL,
                )
            elif self._process.stdin:
                self._process.stdin.write(b"\n")
            assert self._process.stdout
            try:
                line = await asyncio.wait_for(self._process.stdout.readline(), START_SECONDS)
            except TimeoutError:
                self._process.terminate()
                line = b""
        if not line:
            raise LaterboxError("The demo did not start. Run `laterbox demo` to see why.")
        return line.decode().strip()
