"""Listing and searching a folder. It runs as a process of its own, since a pattern may never end.

`python -m laterbox.tools.files.scan` reads a `Scan` as JSON and prints `{"lines", "note"}` or
`{"problem"}`.
"""

import json
import re
import resource
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from laterbox import decoding
from laterbox.tools import extraction
from laterbox.tools.files.globs import Glob
from laterbox.tools.files.tree import Found, Tree

SECONDS = 10
MEMORY_BYTES = 1_000_000_000
SEARCHED_BYTES = 20_000_000
MAX_LINES = 500
RESULT_CHARS = 30_000
LINE_CHARS = 300


@dataclass(frozen=True)
class Scan:
    root: str
    hidden: list[tuple[int, int]]
    parts: list[str]
    shown: str
    glob: str | None
    """None takes what is directly in the folder."""
    pattern: str | None
    """None lists the files instead of searching them."""
    ignore_case: bool


class OutOfTime(Exception):
    pass


class Scanner:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._tree = Tree(Path(scan.root), frozenset((dev, ino) for dev, ino in scan.hidden))
        self.passed_over = 0

    def lines(self) -> Iterator[str]:
        if self._scan.pattern is None:
            yield from (_listed(name, found) for name, found in self._found())
            return
        pattern = re.compile(self._scan.pattern, re.IGNORECASE if self._scan.ignore_case else 0)
        for name, found in self._found():
            if found.is_file:
                for number, line in enumerate(self._text(found).split("\n"), 1):
                    if hit := pattern.search(line):
                        yield f"{name}:{number}: {_around(line, hit.start())}"

    def _found(self) -> Iterator[tuple[str, Found]]:
        start, shown = tuple(self._scan.parts), self._scan.shown
        top = self._tree.find(start)
        if top and not top.is_folder:
            yield shown, top
            return
        glob = None if self._scan.glob is None else Glob(self._scan.glob)
        depth = len(start)
        for found in self._tree.walk(
            start, lambda at: bool(glob and glob.may_match_in(at[depth:]))
        ):
            if glob is None or glob.matches(found.parts[depth:]):
                yield str(PurePosixPath(shown, *found.parts[depth:])), found

    def _text(self, found: Found) -> str:
        with suppress(OSError):
            data = self._tree.read(found.parts, SEARCHED_BYTES)
            plain = not extraction.is_image(data) and not extraction.is_document(data)
            if plain and (text := decoding.decode(data)):
                return text.removesuffix("\n")
        self.passed_over += found.status.st_size > 0
        return ""


def _listed(name: str, found: Found) -> str:
    if found.is_file:
        return f"{name} ({found.status.st_size:,} bytes)"
    if found.is_folder:
        return f"{name}/"
    return f"{name} ({'a link' if stat.S_ISLNK(found.status.st_mode) else 'not a file'})"


def _around(line: str, place: int) -> str:
    start = max(0, min(place - LINE_CHARS // 3, len(line) - LINE_CHARS))
    end = start + LINE_CHARS
    return "…" * (start > 0) + line[start:end] + "…" * (end < len(line))


def _out_of_time(*_: object) -> None:
    raise OutOfTime


def run(scan: Scan) -> dict[str, object]:
    scanner, lines, room, notes = Scanner(scan), list[str](), RESULT_CHARS, []
    try:
        for line in scanner.lines():
            room -= len(line)
            if len(lines) == MAX_LINES or room < 0:
                notes.append("There are more. Narrow the path or the pattern.")
                break
            lines.append(line)
    except (OutOfTime, MemoryError):
        notes.append(
            f"Stopped at the limit of {SECONDS} seconds or of memory, so there may be more. "
            "Use a narrower path or a simpler pattern."
        )
    except (re.error, ValueError, OverflowError, RecursionError) as error:
        return {"problem": f"The pattern cannot be used: {error}."}
    except OSError as error:
        return {"problem": f"{scan.shown}: {error.strerror}."}
    if scanner.passed_over:
        notes.append(
            f"Files not searched, being too large or not plain text: {scanner.passed_over}. "
            "read_file reads PDF, Word and Excel."
        )
    return {"lines": lines, "note": " ".join(notes)}


def main() -> None:
    # macOS refuses this limit.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    # It keeps its own time, so that it ends even if the server has been killed.
    signal.signal(signal.SIGALRM, _out_of_time)
    signal.alarm(SECONDS)
    found = run(Scan(**json.load(sys.stdin)))
    signal.alarm(0)
    print(json.dumps(found))


if __name__ == "__main__":
    main()
