"""Running git such that it starts no other program, within a time and a size."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from laterbox.errors import Invalid, TooLarge
from laterbox.schema.reviews import CHANGED_FILES
from laterbox.schema.submissions import BYTES

SECONDS = 60

# An older one would pass over the settings that are given in its environment.
_OLDEST = (2, 32)
_SETTINGS = {
    "core.fsmonitor": "",
    "core.hooksPath": os.devnull,
    "core.splitIndex": "false",
    "core.safecrlf": "false",
    "core.looseCompression": "1",
}
# A partial clone would fetch what it lacks, with a program that its settings name.
_FIXED = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "LC_ALL": "C"}
_KEPT = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM", "GIT_CEILING_DIRECTORIES")


@dataclass(frozen=True)
class Git:
    folder: Path
    env: Mapping[str, str]
    settings: Mapping[str, str]
    deadline: float

    def within(self, **env: object) -> "Git":
        return replace(self, env={**self.env, **{name: str(each) for name, each in env.items()}})

    def run(self, *args: str, given: Iterable[bytes] = (), may_fail: bool = False) -> bytes:
        """What it prints, cut one byte past the limit. `may_fail`: status 1 means none."""
        env = {**self.env, "GIT_CONFIG_COUNT": str(len(self.settings))}
        for at, (key, value) in enumerate(self.settings.items()):
            env |= {f"GIT_CONFIG_KEY_{at}": key, f"GIT_CONFIG_VALUE_{at}": value}
        with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
            stdin.writelines(each + b"\0" for each in given)
            stdin.seek(0)
            with subprocess.Popen(
                ["git", "-C", self.folder, *args],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=stderr,
                env=env,
            ) as process:
                timer = threading.Timer(self.deadline - time.monotonic(), process.kill)
                timer.start()
                printed = process.stdout.read(BYTES + 1) if process.stdout else b""
                if len(printed) > BYTES:
                    process.kill()
                status = process.wait()
                timer.cancel()
            stderr.seek(0)
            said = " ".join(stderr.read(1000).decode(errors="replace").split())
        if time.monotonic() >= self.deadline:
            raise Invalid(f"Git took over {SECONDS} seconds in {self.folder}. Give a patch.")
        if status == 0 or len(printed) > BYTES or (may_fail and status == 1):
            return printed
        if "not a git repository" in said:
            raise Invalid(f"{self.folder} is not in a git repository. Give a patch instead.")
        raise Invalid(f"Git could not take the diff in {self.folder}. It said: {said}")

    def line(self, *args: str, may_fail: bool = False) -> str:
        return os.fsdecode(self.run(*args, may_fail=may_fail)).removesuffix("\n")

    def listed(self, *args: str, given: Iterable[bytes] = ()) -> list[bytes]:
        if len(printed := self.run(*args, given=given)) > BYTES:
            raise too_many()
        return printed.split(b"\0")[:-1]

    def path(self, name: str) -> Path:
        return self.folder / self.line("rev-parse", "--git-path", name)

    def attribute(self, name: str, paths: list[bytes], *options: str) -> dict[bytes, bytes]:
        told = self.listed("check-attr", "-z", "--stdin", *options, name, given=paths)
        return dict(zip(told[::3], told[2::3], strict=True))


def at_top(folder: Path) -> Git:
    """Git in the top folder of the working tree that holds `folder`."""
    if shutil.which("git") is None:
        raise Invalid("Git is not installed here. Install it, or give a patch.")
    env = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k in _KEPT}
    git = Git(folder, env | _FIXED, _SETTINGS, time.monotonic() + SECONDS)
    version = git.line("version")
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < _OLDEST:
        raise Invalid(f"This is {version}, and 2.32 is needed. Update it, or give a patch.")
    return replace(git, folder=Path(git.line("rev-parse", "--show-toplevel")))


def too_many() -> TooLarge:
    return TooLarge(
        f"Over {CHANGED_FILES:,} files have changed, which is the limit. Have git ignore what is "
        "not part of the work, or split it."
    )
