"""Shell commands, as rules see them."""

import re
import shlex
from dataclasses import dataclass

from laterbox.schema.base import JsonObject

_SHELLS = re.compile(r"builtin:shell|[^:]+:(bash|shell)", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    """One simple command of a chain."""

    words: tuple[str, ...]

    @property
    def text(self) -> str:
        """As a rule would spell it."""
        return shlex.join(self.words)


def argument(tool: str, args: JsonObject) -> str | None:
    """The name of the argument that a shell will run, if this call has one."""
    return "command" if _SHELLS.fullmatch(tool) and "command" in args else None


def parts(command: str) -> list[Part] | None:
    """None if what it would run cannot be told from its words."""
    if re.search(r"[^\w ./=:@,+-]", command) or not command.split():
        return None
    return [Part(tuple(command.split()))]
