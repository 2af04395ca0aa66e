"""What a card points out, and what a person types to confirm a destructive call."""

import re
import unicodedata
from typing import Literal

from pydantic import JsonValue

from laterbox.schema.base import JsonObject, Reply, Request

CONFIRM_CHARS = 40

MarkKind = Literal["recipient", "host", "path", "amount", "untrusted"]

_KEY_NAMES = (
    {"command", "sql", "query", "statement"},
    {"table", "path", "file", "filename", "folder", "directory", "branch", "key", "target"},
    {"name", "id", "ids", "to", "url", "email", "user"},
    {"database", "bucket", "repo", "repository"},
)
_SQL_TARGET = re.compile(
    r"\b(?:(?:drop|alter) (?:table|schema|database|view|index)|truncate(?: table)?|delete from)"
    r" (?:if exists )?\W?(\w[\w.]*)",
    re.IGNORECASE,
)


class AttentionMark(Reply):
    kind: MarkKind
    argument: str | None
    """The argument that it stands beside. Null if it is about the whole call."""
    value: str
    """The recipient, host, folder, amount or source."""
    text: str
    near: bool = False
    """It is nearly one that was seen before, as a slip or a look-alike would be."""


class Confirm(Reply):
    argument: str | None
    """Null if no argument will do, and the text is the tool's name."""
    text: str

    def met_by(self, typed: str) -> bool:
        return _plain(typed) == self.text


class Edited(Request):
    args: JsonObject


def name_words(name: str) -> list[str]:
    """`filePath` and `file_path` are both file, path."""
    return re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def key_field(tool: str, args: JsonObject, first: str | None = None) -> Confirm:
    """The argument that says what is acted on. After an edit, `first` is the one that it was."""

    def rank(name: str) -> int:
        words = set(name_words(name))
        found = (n for n, names in enumerate(_KEY_NAMES) if words & names)
        return -1 if name == first else next(found, len(_KEY_NAMES))

    for name in sorted(args, key=rank):
        if text := _typable(args[name]):
            return Confirm(argument=name, text=text)
    return Confirm(argument=None, text=_typable(tool.rpartition(":")[2]) or "confirm")


def _typable(value: JsonValue) -> str | None:
    if isinstance(value, list | dict):
        inner = value.values() if isinstance(value, dict) else value
        return next(filter(None, map(_typable, inner)), None)
    if value is None or isinstance(value, bool):
        return None
    text = _plain(str(value))
    if len(text) <= CONFIRM_CHARS and text.isprintable():
        return text
    if named := _SQL_TARGET.search(text[:2000]):
        return named[1][-CONFIRM_CHARS:]
    # The end of a path or of a command is what it acts on.
    words: list[str] = re.findall(r"\w[\w.@-]*", text[-2000:])
    return words[-1][-CONFIRM_CHARS:] if words else None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())
