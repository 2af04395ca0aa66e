"""`policy.toml`, and the verdict that it gives on a call. It fails closed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from laterbox import userfiles
from laterbox.oversight.definitions import Definition
from laterbox.oversight.matching import arguments, patterns
from laterbox.oversight.matching.patterns import Fit
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Free, Match
from laterbox.settings import Table

MAX_RULES = 1000
UNREADABLE = "policy.toml cannot be read"
UNATTENDED = "running without approvals"

Effect = Literal["allow", "ask", "deny"]

_TOOL = re.compile(r"mcp:[^:]+:.+|(?!mcp:)[^:\s]+:[^:]+|(?:mcp:)?\*")


def _tool_pattern(tool: str) -> str:
    if not _TOOL.fullmatch(tool) or tool != tool.strip():
        raise ValueError(
            f'"{tool}" names no tool. Write mcp:SERVER:TOOL, mcp:SERVER:* or builtin:TOOL'
        )
    return tool


class Rule(Table):
    effect: Effect
    tool: Annotated[str, AfterValidator(_tool_pattern)]
    match: Match = Field(default_factory=dict)
    free: Free | None = None
    skill: Annotated[str, Field(min_length=1)] | None = None
    """The id of the only specialist to whose calls it applies."""

    def fit(self, tool: str, args: JsonObject, caller: str | None) -> Fit:
        if self.skill not in (None, caller) or not patterns.matches(self.tool, tool):
            return Fit.NO
        return arguments.fit(self.match, self.free, args)


class _File(Table):
    rule: list[Rule] = Field(default_factory=list, max_length=MAX_RULES)


@dataclass(frozen=True)
class Granted:
    """A grant that is in force for the call that is being judged."""

    id: str
    name: str
    rule: Rule


@dataclass(frozen=True)
class Verdict:
    effect: Effect
    rule: str
    """What decided, for the record."""
    why: str = ""
    """Why it asks, for the person."""
    grants: tuple[str, ...] = ()
    """The ids of those that allow it. Each is spent when the call starts."""


_DEFAULTS: dict[Risk, tuple[Effect, str]] = {
    "read": ("allow", ""),
    "contained": ("allow", ""),
    "consequential": ("ask", "Asked because this tool can change things outside Laterbox."),
    "destructive": ("ask", "Asked because what this tool does may not be undoable."),
}


@dataclass(frozen=True)
class Policy:
    rules: Sequence[Rule] = ()
    problem: str | None = None
    """Why the file cannot be read. The rule that forbids a call may be in it, so nothing runs."""
    caller: str | None = None
    """The id of the specialist whose calls are judged."""
    grants: Sequence[Granted] = ()
    unattended: bool = False
    """The person has chosen to run this thread without approvals."""
    text: str = ""
    """The file, as it was read."""

    def denial(self, tool: str, args: JsonObject) -> str | None:
        return self._first("deny", Fit.YES, tool, args)

    def judge(self, definition: Definition, args: JsonObject) -> Verdict:
        tool = definition.tool
        if self.problem:
            why = f"Asked because the policy could not be read: {self.problem}"
            return Verdict("ask", UNREADABLE, why)
        if rule := self.denial(tool, args):
            return Verdict("deny", rule)
        if rule := self._first("ask", Fit.YES, tool, args):
            return Verdict("ask", rule, f"Asked because of {rule}.")
        for effect in ("deny", "ask"):
            if rule := self._first(effect, Fit.UNSURE, tool, args):
                why = f"Asked because these arguments cannot be checked against {rule}."
                return Verdict("ask", rule, why)
        if definition.changed:
            why = "Asked because this tool is new or has changed since you trusted its server."
            return Verdict("ask", "changed tool", why)
        interrupt = definition.interrupt
        if rule := self._first("allow", Fit.YES, tool, args, wildcards=interrupt is None):
            return Verdict("allow", rule)
        for grant in self.grants:
            if grant.rule.fit(tool, args, self.caller) is Fit.YES:
                return Verdict("allow", grant.name, grants=(grant.id,))
        if interrupt:
            why = f"Asked because the skill {interrupt.skill} says that this tool must ask."
            return Verdict("ask", f"interruptOn of {interrupt.skill}", why)
        default, why = _DEFAULTS[definition.risk]
        if definition.caution:
            default, why = "ask", definition.caution
        if default == "ask" and self.unattended and definition.risk != "destructive":
            return Verdict("allow", UNATTENDED)
        return Verdict(default, f"default for {definition.risk} tools", why)

    def _first(
        self, effect: str, fit: Fit, tool: str, args: JsonObject, *, wildcards: bool = True
    ) -> str | None:
        """The name of the first such rule. One that names the very tool goes before a wildcard."""
        numbered = sorted(enumerate(self.rules, 1), key=lambda pair: "*" in pair[1].tool)
        for number, rule in numbered:
            if "*" in rule.tool and not wildcards:
                break
            if rule.effect == effect and rule.fit(tool, args, self.caller) is fit:
                return f"policy.toml rule {number} ({rule.effect} {rule.tool})"
        return None


def parse(path: Path, text: str) -> Policy:
    return Policy(userfiles.parse_toml(path, text, _File).rule, text=text)


class PolicyFile:
    def __init__(self, path: Path) -> None:
        self._file = userfiles.LiveFile(path, parse)

    def read(self) -> Policy:
        reading = self._file.read()
        return Policy(problem=reading.problem.message) if reading.problem else reading.value
