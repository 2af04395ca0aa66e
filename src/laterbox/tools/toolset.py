"""Tools as the loop sees them, and the names under which a model sees them."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from laterbox.inbox.calls import Call
from laterbox.inbox.digests import digest
from laterbox.oversight.definitions import Definition
from laterbox.schema.asks import AskContent
from laterbox.schema.base import JsonObject

_NAME_CHARS = 64


@dataclass(frozen=True)
class Made:
    """A file that a tool made."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Returned:
    text: str
    failed: bool = False
    made: Sequence[Made] = ()


@dataclass(frozen=True)
class NoResult:
    """The call was sent and nothing came back, so it may or may not have acted."""

    cause: str
    timed_out: bool = False


@dataclass(frozen=True)
class Runnable:
    definition: Definition
    run: Callable[[Call], Awaitable[Returned | NoResult]]


@dataclass(frozen=True)
class Question:
    """A tool whose result is a person's answer."""

    definition: Definition
    card: Callable[[JsonObject], AskContent]


Tool = Runnable | Question


def legal_name(name: str) -> str:
    """A name that every provider accepts."""
    name = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    return (name if re.match(r"[A-Za-z]", name) else f"t{name}")[:_NAME_CHARS]


class Toolset:
    """The tools at one moment."""

    def __init__(
        self, tools: Iterable[Tool], connecting: Iterable[str], absent: Mapping[str, str]
    ) -> None:
        self._tools = {tool.definition.tool: tool for tool in tools}
        self._connecting = tuple(f"mcp:{server}:" for server in connecting)
        self.absent = absent
        """The servers that cannot be used, and why."""

    def get(self, tool: str) -> Tool | None:
        return self._tools.get(tool)

    def is_connecting(self, tool: str) -> bool:
        return tool.startswith(self._connecting)

    @cached_property
    def by_name(self) -> dict[str, Tool]:
        """`server__tool`, in a fixed order so that providers can cache the list."""
        plain = {tool: "__".join(tool.split(":", 2)[1:]) for tool in sorted(self._tools)}
        uses = Counter(legal_name(name) for name in plain.values())
        named = {}
        for tool, name in plain.items():
            legal = legal_name(name)
            if uses[legal] > 1 or len(name) > _NAME_CHARS:
                legal = f"{legal[: _NAME_CHARS - 9]}_{digest(tool)[:8]}"
            named[legal] = self._tools[tool]
        return named
