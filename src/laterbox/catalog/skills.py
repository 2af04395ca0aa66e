"""A `SKILL.md` or an agent file, as read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from laterbox.schema.asks import Decision
from laterbox.schema.base import JsonObject

Kind = Literal["skill", "agent"]
Source = Literal["user", "plugin", "bundled"]


@dataclass(frozen=True)
class Skill:
    id: str
    """Its folder's name, or its file's stem."""
    kind: Kind
    source: Source
    path: Path
    plugin: str | None = None
    name: str = ""
    description: str = ""
    body: str = ""
    specialist: bool = False
    tools: Sequence[str] | None = None
    """What a specialist may call, named as in rules. None inherits every tool."""
    gates: Mapping[str, tuple[Decision, ...]] = field(default_factory=dict)
    """Its `interruptOn`: the tools that must ask, and the decisions allowed."""
    model: str | None = None
    """As written. None inherits the thread's."""
    skills: Sequence[str] = ()
    output_schema: JsonObject | None = None
    problems: Sequence[str] = ()
    """Why it cannot be used."""
    warnings: Sequence[str] = ()

    @property
    def usable(self) -> bool:
        return not self.problems

    def may_call(self, tool: str) -> bool:
        raise NotImplementedError

    def files(self) -> list[str]:
        """The files bundled with a skill, relative to its folder."""
        raise NotImplementedError


def read(path: Path, kind: Kind, source: Source = "user", plugin: str | None = None) -> Skill:
    """It never raises: a file that cannot be read has `problems`."""
    raise NotImplementedError
