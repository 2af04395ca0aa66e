"""What a log line may say: what the source code spells out, and numbers.

Masking known secrets would not do. A prompt looks like any other text, and libraries put whatever
they were given into their messages: a statement's values, a URL, the body of a reply.
"""

import linecache
import logging
import os
import re
import sqlite3
import traceback
from collections.abc import Iterator
from types import FrameType

LEFT_OUT = "[…]"
LINE_CHARS = 20_000

_NEARBY_LINES = range(-3, 6)
_FRAMES = 40
_ERRORS = 8
_SHORTEST = 6
_FIELD = re.compile(r"%[-#0 +\d.]*[a-z]")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record)} {record.levelname} [{record.process}] {record.name}"
        lines = [f"{head}: {_message(record)}"]
        if record.exc_info and record.exc_info[1]:
            lines += _told(record.exc_info[1], set())
        return "\n".join(lines)[:LINE_CHARS]


def _message(record: logging.LogRecord) -> str:
    if record.name.partition(".")[0] == "laterbox":
        # Our own lines are given ids and names, and never content.
        return record.getMessage().replace("\n", " ")
    template = record.msg if isinstance(record.msg, str) else ""
    values = iter(record.args if isinstance(record.args, tuple) else ())

    def number(_: re.Match[str]) -> str:
        return str(value) if type(value := next(values, None)) in (int, float) else LEFT_OUT

    words = _FIELD.sub(number, _spelt_at(record.pathname, record.lineno, template))
    return f"{words} ({record.filename}:{record.lineno})"


def _spelt_at(path: str, line: int, words: str) -> str:
    """As much of their beginning as a string in the source holds at that place."""
    source = "".join(linecache.getline(path, line + down) for down in _NEARBY_LINES)
    words = words.strip()
    starts = (quote.end() for quote in re.finditer("[\"']", source))
    shared = (os.path.commonprefix([words, source[start:]]) for start in starts)  # noqa: RUF071
    spelt = max(shared, key=len, default="")
    if spelt == words:
        return words
    return (spelt if len(spelt) >= _SHORTEST else "") + LEFT_OUT


def _told(error: BaseException, seen: set[int]) -> Iterator[str]:
    """A traceback, causes first."""
    if id(error) in seen or len(seen) >= _ERRORS:
        return
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (*members, *([cause] if cause else [])):
        yield from _told(earlier, seen)
    frames = list(traceback.walk_tb(error.__traceback__))[-_FRAMES:]
    yield "Traceback (most recent call last):"
    for frame, line in frames:
        code = frame.f_code
        yield f'  File "{code.co_filename}", line {line}, in {code.co_name}'
        yield f"    {linecache.getline(code.co_filename, line).strip()[:200]}"
    yield f"{type(error).__module__}.{type(error).__qualname__}: {_cause(error, frames)}"


def _cause(error: BaseException, frames: list[tuple[FrameType, int]]) -> str:
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return os.strerror(error.errno)
    if isinstance(error, sqlite3.Error):
        return str(getattr(error, "sqlite_errorname", LEFT_OUT))
    if type(error).__module__.startswith("psycopg"):
        return f"SQLSTATE {getattr(error, 'sqlstate', None)}"
    if not (frames and error.args and isinstance(error.args[0], str)):
        return LEFT_OUT
    frame, line = frames[-1]
    return _spelt_at(frame.f_code.co_filename, line, error.args[0])
