"""Replacing one table in a TOML file, and leaving every other line alone.

To tomlkit the comments above the next table belong to this one, and would go with it.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import RootModel

from laterbox import userfiles
from laterbox.errors import BrokenFile
from laterbox.schema.base import JsonObject


def table(path: Path, text: str, keys: Sequence[str]) -> JsonObject | None:
    found: Any = userfiles.parse_toml(path, text, RootModel[dict[str, Any]]).root
    for key in keys:
        found = found.get(key)
        if found is None:
            return None
        if not isinstance(found, dict):
            raise BrokenFile(path, None, f"{key} should be a table.")
    return dict(found)


def with_table(path: Path, text: str, keys: Sequence[str], value: JsonObject | None) -> str:
    """The table goes to the end of the file. None removes it."""
    import tomlkit

    if table(path, text, keys) is not None:
        text = _without(text, keys)
    if value is not None:
        nested: Any = value
        for key in reversed(keys):
            nested = {key: nested}
        written = tomlkit.dumps(nested).rstrip("\n")
        # The file ends as it did, with a line end or without, so that the undo is exact.
        end = "\n" if not text or text.endswith("\n") else ""
        text += ("\n" if text else "") + written + end
    if not _holds(path, text, keys, value):
        raise BrokenFile(
            path,
            None,
            f"{keys[0]} is written in a way that cannot be changed safely. "
            f"Give each of its entries a heading, like [{'.'.join(keys)}].",
        )
    return text


def _holds(path: Path, text: str, keys: Sequence[str], value: JsonObject | None) -> bool:
    try:
        return table(path, text, keys) == value
    except BrokenFile:
        return False


def _without(text: str, keys: Sequence[str]) -> str:
    kept: list[str] = []
    inside = False
    for statement in _statements(text):
        if statement.lstrip().startswith("["):
            under = tomllib.loads(statement)
            for key in keys:
                under = under.get(key, {None: None}) if isinstance(under, dict) else {None: None}
            inside = None not in under
            if inside and kept and not kept[-1].strip():
                kept.pop()
        if not inside or re.match(r"\s*(#|$)", statement):
            kept.append(statement)
    rest = "".join(kept)
    return rest if text.endswith("\n") else rest.removesuffix("\n")


def _statements(text: str) -> Iterator[str]:
    """Its lines, with those of one value joined."""
    pending = ""
    for line in re.findall(r"[^\n]*\n|[^\n]+", text):
        pending += line
        try:
            tomllib.loads(pending)
        except tomllib.TOMLDecodeError:
            continue
        yield pending
        pending = ""
