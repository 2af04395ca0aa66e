"""Running one command within limits, and leaving no process of it behind.

`python -m laterbox.tools.shell.keeper` reads a `Job` as a line of JSON. The command's output goes
to standard output, and an `Ending` to standard error. When standard input closes, because the call
was cancelled or the server died, the command is ended.
"""

import ctypes
import json
import os
import resource
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil

MEMORY_BYTES = 4_000_000_000
FILE_BYTES = 2_000_000_000
SPARE_DISK_BYTES = 1_000_000_000
PROCESSES = 256

_LOOK_SECONDS = 0.25
_SPARE_THREADS = 4000
_PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Job:
    argv: list[str]
    env: dict[str, str]
    fds: list[int]
    folder: str
    seconds: int


@dataclass(frozen=True)
class Ending:
    code: int | None = None
    stopped: str | None = None
    """Why it was stopped, if it did not end by itself."""


def _confine() -> None:
    """The command inherits all of this."""
    os.nice(10)
    for kind, limit in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_FSIZE, FILE_BYTES),
        (resource.RLIMIT_DATA, MEMORY_BYTES),
    ):
        # A limit may be lower already, or one that this system does not take.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (limit, limit))
    if sys.platform == "linux":
        # A process that leaves its parent then falls to this one, and can still be found.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        with suppress(ValueError, OSError):
            # When memory runs out, the system ends the command first.
            Path("/proc/self/oom_score_adj").write_text("1000")
            # A runaway could fill the machine between two looks. This limit counts all of the
            # user's threads, so it starts from how many there are.
            threads = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])
            resource.setrlimit(resource.RLIMIT_NPROC, (threads + _SPARE_THREADS,) * 2)


def _watch(command: subprocess.Popen[bytes], job: Job, woken: int) -> Ending:
    deadline = time.monotonic() + job.seconds
    spare = min(SPARE_DISK_BYTES, shutil.disk_usage(job.folder).free // 2)
    while command.poll() is None:
        ready, _, _ = select.select([sys.stdin, woken], [], [], _LOOK_SECONDS)
        if woken in ready:
            os.read(woken, 1024)
        if command.poll() is not None:
            break
        if sys.stdin in ready:
            return Ending(stopped="it was cancelled")
        if time.monotonic() > deadline:
            return Ending(stopped=f"it reached its timeout of {job.seconds} s")
        if excess := _excess(job, spare):
            return Ending(stopped=excess)
    return Ending(code=command.returncode)


def _excess(job: Job, spare: int) -> str | None:
    processes = psutil.Process().children(recursive=True)
    if len(processes) > PROCESSES:
        return f"it had more than {PROCESSES} processes"
    memory = 0
    for process in processes:
        with suppress(psutil.Error):
            used = process.memory_info()
            memory += used.rss - getattr(used, "shared", 0)
    if memory > MEMORY_BYTES:
        return f"it took more than {MEMORY_BYTES // 10**9} GB of memory"
    return "the disk is nearly full" if shutil.disk_usage(job.folder).free < spare else None


def _end_all(group: int) -> None:
    processes = psutil.Process().children(recursive=True)
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    deadline = time.monotonic() + 10
    while processes and time.monotonic() < deadline:
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.005)
        with suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
        processes = psutil.Process().children(recursive=True)


def run(job: Job) -> Ending:
    _confine()
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    command = subprocess.Popen(
        job.argv,
        env=job.env,
        cwd=job.folder,
        pass_fds=job.fds,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    try:
        return _watch(command, job, woken)
    finally:
        _end_all(command.pid)


def main() -> None:
    try:
        ending = run(Job(**json.loads(sys.stdin.readline())))
    except OSError as error:
        ending = Ending(stopped=f"it could not be run ({error.strerror})")
    print(json.dumps(asdict(ending)), file=sys.stderr)


if __name__ == "__main__":
    main()
