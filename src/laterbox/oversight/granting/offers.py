"""Allowing a call again, from its card."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import JsonValue

from laterbox.errors import Invalid
from laterbox.inbox import people, threads
from laterbox.inbox.actors import Actor
from laterbox.oversight.definitions import Definition
from laterbox.oversight.granting import circumstances, grants, programs, values, wording
from laterbox.oversight.matching import commands
from laterbox.oversight.policy import Granted, Policy, names_one_tool
from laterbox.schema.asks import Answer, Ask
from laterbox.schema.base import JsonObject
from laterbox.schema.matches import ARGUMENTS, CHARS, CHOICES, Between, Each, Exactly, Wanted
from laterbox.schema.rules import GrantOffer, NewGrant, Way, Ways
from laterbox.store.database import Transaction

_ANYTHING = Way(words="anything", wanted=None)
# The shell asks by default only when it can use the network.
_BRING_UNTRUSTED = ("builtin:fetch_url", "builtin:shell")


def offer(
    tx: Transaction,
    ask: Ask,
    args: JsonObject | None,
    policy: Policy,
    tools: Mapping[str, Definition],
    by: Actor,
) -> GrantOffer:
    """`args`: the person's edit so far. `tools`: the servers' tools as they are now."""
    args = (ask.args or {}) if args is None else args
    if problem := _problem(tx, ask, args, by):
        return GrantOffer(problem=problem, grant=None, arguments=[], scopes=[])
    where, tool = circumstances.of_ask(tx, ask), ask.tool or ""
    arguments = [_ways(tool, args, name) for name in args]
    chosen = {each.argument: each.ways[each.chosen].wanted for each in arguments}
    scopes = [found for s in where.scopes if (found := circumstances.grantable(tx, s, by.id))]
    # An automation's next run is another thread.
    first = next((each for each in scopes if each.kind == "automation"), scopes[0])
    # Its own result would otherwise end the grant before its first use.
    brings_untrusted = tool in _BRING_UNTRUSTED or (tool in tools and tools[tool].open_world)
    new = NewGrant.model_validate(
        {
            "tool": tool,
            "match": {name: wanted for name, wanted in chosen.items() if wanted is not None},
            "free": [name for name, wanted in chosen.items() if wanted is None],
            "scope": {"kind": first.kind, "id": first.id},
            "after_untrusted": where.untrusted or (brings_untrusted and first.kind == "thread"),
        }
    )
    if problem := _no_effect(ask, args, new, policy):
        return GrantOffer(problem=problem, grant=None, arguments=[], scopes=[])
    return GrantOffer(problem=None, grant=new, arguments=arguments, scopes=scopes)


def take(tx: Transaction, ask: Ask, reply: Answer, by: Actor, policy: Policy) -> None:
    """Make the grant that comes with an answer. The answered call is not one of its uses."""
    if (new := reply.grant) is None:
        return
    if reply.decision not in ("approve", "edit"):
        raise Invalid("A grant goes with approve or edit.")
    args = (ask.args or {}) if reply.args is None else reply.args
    where = circumstances.of_ask(tx, ask)
    if new.scope not in where.scopes:
        raise Invalid(
            f"This call is not in that {new.scope.kind}, so the grant would not cover it."
        )
    if new.scope.kind == "thread" and where.untrusted and not new.after_untrusted:
        raise Invalid(
            "This thread has read untrusted content, so a grant that does not hold after that "
            "would have no effect. Nothing was approved.",
            code="grant",
        )
    if problem := _problem(tx, ask, args, by) or _no_effect(ask, args, new, policy):
        raise Invalid(f"{problem} Nothing was approved.", code="grant")
    grants.add(tx, new, ask.definition, by)


def _problem(tx: Transaction, ask: Ask, args: JsonObject, by: Actor) -> str | None:
    if ask.kind != "approval" or ask.definition is None:
        return "Only a call can be allowed again."
    if (acts_for := threads.get(tx, ask.thread_id).acts_for) != by.id:
        return f"This agent acts for {people.get(tx, acts_for).name}. {grants.OWN_THREADS}"
    if not names_one_tool(ask.tool or ""):
        return "No grant can name this tool, because its name has a * or a colon."
    if ask.risk == "destructive":
        return "A call that cannot be undone is never granted."
    if ask.rule == "changed tool":
        return "This tool has changed. Trust its server again first."
    if ask.change and ask.change.path.startswith("skills/"):
        return "Writing a skill always asks."
    if "approve" not in ask.allowed:
        return "This call may not be approved as it is, so it cannot be granted."
    if len(args) > ARGUMENTS:
        return f"A grant can name at most {ARGUMENTS} arguments."
    return None


def _no_effect(ask: Ask, args: JsonObject, new: NewGrant, policy: Policy) -> str | None:
    definition = Definition(ask.tool or "", "", "", {}, "consequential", "")
    granted = [Granted("", "", grants.as_rule(new))]
    if Policy(grants=granted).judge(definition, args).effect != "allow":
        return "That grant would not cover this very call."
    verdict = replace(policy, caller=ask.skill, grants=granted).judge(definition, args)
    return (
        None
        if verdict.effect == "allow"
        else f"A grant would have no effect: {verdict.rule} goes first."
    )


def _ways(tool: str, args: JsonObject, name: str) -> Ways:
    value, kind = args[name], values.kind(name, args[name])
    is_command = name == commands.argument(tool, args)
    wider = _for_command(value) if is_command else _wider(name, value)
    ways = [
        Way(words="exactly this", wanted=Exactly(exactly=value)),
        *(Way(words=wording.of_wanted(each), wanted=each) for each in wider),
        *([] if is_command else [_ANYTHING]),
    ]
    # Words alone are seldom the same twice; but something must stay limited.
    has_others = any(values.aims(other, args[other]) for other in args)
    return Ways(
        argument=name, ways=ways, chosen=len(ways) - 1 if kind == "prose" and has_others else 0
    )


def _wider(name: str, value: JsonValue) -> list[Wanted]:
    if values.kind(name, value) == "number" and isinstance(value, int | float):
        return [Between(min=min(0, value), max=max(0, value))]
    if not (homes := values.home_of(name, value)) or len(homes) > CHOICES:
        return []
    return [Each(each=[*homes]) if isinstance(value, list) else homes[0]]


def _for_command(command: JsonValue) -> list[Wanted]:
    match commands.parts(command) if isinstance(command, str) else None:
        case [part] if len(part.words) > 1 and not programs.runs_anything(part.words):
            start = part.words[:2]
            pattern = f"{' '.join(start)} *"
            if all(word[:1].isalpha() and word.replace("-", "").isalnum() for word in start):
                return [] if programs.destroys(start) or len(pattern) > CHARS else [pattern]
    return []
