"""The server's side of a running command."""

import asyncio
import json
import os
import sys
from dataclasses import asdict
from typing import cast

from laterbox.tools.shell import keeper
from laterbox.tools.shell.keeper import Ending, Job

KEPT_BYTES = 1_000_000
OUTPUT_BYTES = 100_000_000


class Output:
    """The start and the end of what was printed."""

    def __init__(self) -> None:
        self._head = bytearray()
        self._tail = bytearray()
        self.size = 0

    def add(self, chunk: bytes) -> None:
        self.size += len(chunk)
        room = KEPT_BYTES // 2 - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        del self._tail[: -KEPT_BYTES // 2]

    def __str__(self) -> str:
        lost = self.size - len(self._head) - len(self._tail)
        gap = f"\n[{lost:,} bytes are left out here.]\n" if lost else ""
        return (self._head + gap.encode() + self._tail).decode(errors="replace")


async def run(job: Job) -> tuple[str, Ending]:
    # The command may be able to read the keeper's environment.
    env = {name: os.environ[name] for name in ("PYTHONPATH", "HOME") if name in os.environ}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", keeper.__name__),
        env=env,
        pass_fds=job.fds,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        # So that a Ctrl-C meant for the server does not end it before it has cleared up.
        start_new_session=True,
    )
    lifeline = cast(asyncio.StreamWriter, process.stdin)
    output = Output()

    async def collect() -> None:
        while chunk := await cast(asyncio.StreamReader, process.stdout).read(1 << 16):
            output.add(chunk)
            if output.size > OUTPUT_BYTES:
                lifeline.close()

    collecting = asyncio.create_task(collect())
    try:
        lifeline.write(json.dumps(asdict(job)).encode() + b"\n")
        report = await cast(asyncio.StreamReader, process.stderr).read()
        # Outside a sandbox, a process that could not be ended may hold the output open.
        await asyncio.wait([collecting], timeout=5)
    finally:
        lifeline.close()
        collecting.cancel()
    if output.size > OUTPUT_BYTES:
        return str(output), Ending(stopped=f"it printed more than {OUTPUT_BYTES // 10**6} MB")
    try:
        return str(output), Ending(**json.loads(report.splitlines()[-1]))
    except (ValueError, IndexError):
        return str(output), Ending(stopped="the process that watched over it was ended")
