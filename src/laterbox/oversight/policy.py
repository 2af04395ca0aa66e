"""`policy.toml`, and the verdict that it gives on a call. It fails closed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from laterbox import userfiles
from laterbox.oversight.definitions import Definition
from laterbox.oversight.matching import arguments, commands, patterns, shell
from laterbox.oversight.matching.patterns import Context, Fit
from laterbox.schema.approvers import MOST_APPROVALS, MOST_APPROVERS
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import Free, Match
from laterbox.settings import Table

MAX_RULES = 1000
UNREADABLE = "policy.toml cannot be read"
UNATTENDED = "running without approvals"

Effect = Literal["allow", "ask", "deny"]

_TOOL = re.compile(r"mcp:[^:]+:.+|(?!mcp:)[^:\s]+:[^:]+|(?:mcp:)?\*")


def names_one_tool(tool: str) -> bool:
    """An outside agent can call its tool anything."""
    return bool(_TOOL.fullmatch(tool)) and "*" not in tool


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
    approvers: Annotated[list[str], Field(min_length=1, max_length=MOST_APPROVERS)] | None = None
    """The names or email addresses of the only people who may approve."""
    approvals: Annotated[int, Field(ge=1, le=MOST_APPROVALS)] = 1

    @field_validator("approvers", "approvals")
    @classmethod
    def _only_where_it_asks(cls, value: object, info: ValidationInfo) -> object:
        if info.data.get("effect") in ("allow", "deny"):
            raise ValueError('only a rule that asks has approvers. Write effect = "ask"')
        return value

    @property
    def demands(self) -> bool:
        """Whether it wants more than anyone's one approval."""
        return self.approvers is not None or self.approvals > 1

    def fit(self, tool: str, args: JsonObject, caller: str | None) -> Fit:
        """Of this rule alone. An allow rule fits only if it covers every part of a command."""
        context = _context(tool)
        if self.effect != "allow":
            return self.holds(tool, args, caller, replace(context, allowing=False))
        is_whole = self.covers(tool, args, caller, context) == arguments.places(tool, args)
        return Fit.YES if is_whole else Fit.NO

    def holds(self, tool: str, args: JsonObject, caller: str | None, context: Context) -> Fit:
        if not self._is_about(tool, caller):
            return Fit.NO
        return arguments.holds(self.match, self.free, tool, args, context)

    def covers(self, tool: str, args: JsonObject, caller: str | None, context: Context) -> set[int]:
        if not self._is_about(tool, caller):
            return set()
        return arguments.covered(self.match, self.free, tool, args, context)

    def _is_about(self, tool: str, caller: str | None) -> bool:
        return self.skill in (None, caller) and patterns.matches(self.tool, tool)


def _context(tool: str, *, local: bool = False, folder: Path | None = None) -> Context:
    return Context(local=local or tool.startswith("builtin:"), folder=folder)


class _Written(Rule):
    @field_validator("match")
    @classmethod
    def _can_be_met(cls, match: Match, info: ValidationInfo) -> Match:
        for name, wanted in match.items():
            for one in wanted if isinstance(wanted, list) else [wanted]:
                is_pattern = commands.is_command(name) and isinstance(one, str) and "*" in one
                allows = info.data.get("effect") == "allow"
                if is_pattern and allows and not shell.is_one_command(str(one)):
                    raise ValueError(
                        f'"{str(one)[:80]}" is not one simple command, so it would allow nothing. '
                        'List each command by itself, or write { exactly = "…" }'
                    )
        return match


class _File(Table):
    rule: list[_Written] = Field(default_factory=list, max_length=MAX_RULES)


@dataclass(frozen=True)
class Granted:
    """A grant that is in force for the call that is being judged."""

    id: str
    name: str
    rule: Rule
    uses_left: int = commands.PARTS


@dataclass(frozen=True)
class Verdict:
    effect: Effect
    rule: str
    """What decided, for the record."""
    why: str = ""
    """Why it asks, for the person."""
    grants: tuple[str, ...] = ()
    """The ids of those that allow it. Each is here once for every use that the call spends."""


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
        return self._holding("deny", tool, args, _context(tool)).get(Fit.YES)

    @property
    def has_demands(self) -> bool:
        return any(rule.demands for rule in self.rules)

    def demanding(
        self, tool: str, versions: Sequence[JsonObject], *, local: bool, folder: Path | None
    ) -> list[tuple[str, Rule]]:
        """Every rule about approvers that cannot be ruled out for all of these arguments."""
        context = replace(_context(tool, local=local, folder=folder), allowing=False)
        return [
            (name, rule)
            for name, rule in self._named("ask")
            if rule.demands
            and any(rule.holds(tool, args, self.caller, context) is not Fit.NO for args in versions)
        ]

    def judge(self, definition: Definition, args: JsonObject) -> Verdict:
        tool = definition.tool
        if self.problem:
            why = f"Asked because the policy could not be read: {self.problem}"
            return Verdict("ask", UNREADABLE, why)
        context = _context(tool, local=definition.local, folder=definition.folder)
        denying = self._holding("deny", tool, args, context)
        if rule := denying.get(Fit.YES):
            return Verdict("deny", rule)
        asking = self._holding("ask", tool, args, context)
        if rule := asking.get(Fit.YES):
            return Verdict("ask", rule, f"Asked because of {rule}.")
        if rule := denying.get(Fit.UNSURE) or asking.get(Fit.UNSURE):
            why = f"Asked because these arguments cannot be checked against {rule}."
            return Verdict("ask", rule, why)
        if definition.changed:
            why = "Asked because this tool is new or has changed since you trusted its server."
            return Verdict("ask", "changed tool", why)
        if allowed := self._allowance(definition, args, context):
            return allowed
        if interrupt := definition.interrupt:
            why = f"Asked because the skill {interrupt.skill} says that this tool must ask."
            return Verdict("ask", f"interruptOn of {interrupt.skill}", why)
        default, why = _DEFAULTS[definition.risk]
        if definition.caution:
            default, why = "ask", definition.caution
        always_asks = definition.risk == "destructive" or definition.beyond_the_thread
        if default == "ask" and self.unattended and not always_asks:
            return Verdict("allow", UNATTENDED)
        return Verdict(default, f"default for {definition.risk} tools", why)

    def _named(self, effect: Effect) -> list[tuple[str, Rule]]:
        """One that names the very tool goes before a wildcard."""
        numbered = sorted(enumerate(self.rules, 1), key=lambda pair: "*" in pair[1].tool)
        return [
            (f"policy.toml rule {number} ({effect} {rule.tool})", rule)
            for number, rule in numbered
            if rule.effect == effect
        ]

    def _holding(
        self, effect: Effect, tool: str, args: JsonObject, context: Context
    ) -> dict[Fit, str]:
        """The name of the first such rule that gives each answer."""
        context = replace(context, allowing=False)
        found: dict[Fit, str] = {}
        for name, rule in self._named(effect):
            found.setdefault(rule.holds(tool, args, self.caller, context), name)
        return found

    def _allowance(
        self, definition: Definition, args: JsonObject, context: Context
    ) -> Verdict | None:
        """The parts of a command may each be allowed by another rule or grant."""
        offers: list[tuple[str, Rule, Granted | None]] = [
            *((name, rule, None) for name, rule in self._named("allow")),
            *((grant.name, grant.rule, grant) for grant in self.grants),
        ]
        everything = arguments.places(definition.tool, args)
        left = set(everything)
        used: dict[str, list[str]] = {}
        for name, rule, grant in sorted(offers, key=lambda offer: "*" in offer[1].tool):
            if "*" in rule.tool and definition.interrupt:
                break
            covered = rule.covers(definition.tool, args, self.caller, context)
            taken = covered if covered == everything else covered & left
            # Otherwise one use would pay for `deploy; deploy; deploy`.
            is_whole = arguments.is_taken_whole(rule.match, definition.tool, args)
            uses = 1 if is_whole else len(taken)
            if grant and uses > grant.uses_left:
                continue
            if covered == everything:
                used.clear()
            if taken:
                used.setdefault(name, []).extend([grant.id] * uses if grant else [])
                left -= covered
            if not left:
                spent = tuple(each for ids in used.values() for each in ids)
                return Verdict("allow", " and ".join(used), grants=spent)
        return None


def parse(path: Path, text: str) -> Policy:
    return Policy(userfiles.parse_toml(path, text, _File).rule, text=text)


class PolicyFile:
    def __init__(self, path: Path) -> None:
        self._file = userfiles.LiveFile(path, parse)

    def read(self) -> Policy:
        reading = self._file.read()
        if reading.problem:
            return Policy(problem=reading.problem.message, text=reading.broken_text)
        return reading.value
