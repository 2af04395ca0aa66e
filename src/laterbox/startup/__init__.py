"""Having the system start Laterbox, and start it again when it fails."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel

from laterbox import userfiles
from laterbox.errors import Conflict
from laterbox.startup import launchd, systemd
from laterbox.startup.job import MARK, Job, Name, describe, variables_file

__all__ = ["Name", "Status", "describe", "install", "status", "uninstall", "unit_text"]

_SYSTEM = launchd if sys.platform == "darwin" else systemd
_VARIABLES = """\
# Laterbox's variables when it runs as a service. One on each line, as NAME='value'.
# After a change, run `laterbox service install` again.
"""


class Status(BaseModel):
    installed: bool
    state: str | None
    """`running`, `stopped`, `restarting` or another of the system's words. Null: it did not say."""
    file: Path
    variables_file: Path


def unit_text(job: Job, env: Mapping[str, str] = os.environ) -> str:
    _SYSTEM.path(job.name, env)
    text: str = _SYSTEM.text(job, variables_file(job.name, env))
    return text


def install(job: Job, env: Mapping[str, str] = os.environ, *, start: bool = True) -> Status:
    file, variables = _own_file(job.name, env), variables_file(job.name, env)
    if not job.name.system:
        job.home.create()
    if not variables.exists():
        variables.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        userfiles.write_text(variables, _VARIABLES)
    file.parent.mkdir(parents=True, exist_ok=True)
    userfiles.write_text(file, unit_text(job, env))
    file.chmod(0o644)
    try:
        _SYSTEM.enable(job.name, file, start=start)
    except Conflict as error:
        raise Conflict(
            f"{file} is written, but {error.message} Mend that and install it again."
        ) from error
    return status(job.name, env)


def uninstall(name: Name, env: Mapping[str, str] = os.environ, *, stop: bool = True) -> Status:
    """The data folder and the file of variables stay."""
    if (file := _own_file(name, env)).exists():
        _SYSTEM.disable(name, file, stop=stop)
    return status(name, env)


def status(name: Name, env: Mapping[str, str] = os.environ) -> Status:
    file = _SYSTEM.path(name, env)
    return Status(
        installed=file.exists(),
        state=_SYSTEM.state(name) if file.exists() else None,
        file=file,
        variables_file=variables_file(name, env),
    )


def _own_file(name: Name, env: Mapping[str, str]) -> Path:
    file: Path = _SYSTEM.path(name, env)
    if name.system and os.geteuid() != 0:
        raise Conflict("Only root can change a system service. Run this with sudo.")
    if file.exists() and MARK not in file.read_text(errors="replace"):
        raise Conflict(f"Laterbox did not write {file}, and leaves it alone. Move it away first.")
    return file
