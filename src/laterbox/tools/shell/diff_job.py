"""Taking a diff inside the sandbox, where a repository cannot lead git to a file out of reach."""

import json
import os
import shlex
import sys
from pathlib import Path
from typing import IO

from laterbox import git_diff
from laterbox.errors import Invalid, LaterboxError

PACKAGE = Path(git_diff.__file__).resolve().parent


def command(folder: Path, base: str | None, link: Path, report: IO[bytes]) -> str:
    start = f"import sys; sys.path.insert(0, sys.argv[1]); import {__name__} as job; job.main()"
    wanted = json.dumps([str(folder), base, str(link), report.fileno()])
    # Isolated, so that no module is taken from the workspace.
    return shlex.join([sys.executable, "-I", "-c", start, str(PACKAGE.parent), wanted])


def main() -> None:
    folder, base, link, handle = json.loads(sys.argv[2])
    with os.fdopen(handle, "wb") as report:
        try:
            taken = git_diff.take(Path(folder), base, without=Path(link))
        except LaterboxError as error:
            report.write(json.dumps({"error": error.message}).encode())
        else:
            head = json.dumps({"base": taken.base, "generated": taken.generated})
            report.write(head.encode() + b"\n" + taken.patch)


def result(report: IO[bytes]) -> git_diff.Taken:
    report.seek(0)
    head = json.loads(report.readline())
    if "error" in head:
        raise Invalid(head["error"])
    return git_diff.Taken(report.read(), head["base"], head["generated"])
