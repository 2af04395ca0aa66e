"""Grants that history speaks for. They are worked out by rule, and nothing is stored until one
is accepted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from laterbox.chain.hashing import digest
from laterbox.errors import Conflict
from laterbox.inbox import people
from laterbox.inbox.actors import Actor
from laterbox.oversight.definitions import Definition
from laterbox.oversight.granting import (
    circumstances,
    grants,
    history,
    narrowest,
    programs,
    replays,
    values,
    wording,
)
from laterbox.oversight.granting.history import Past
from laterbox.oversight.matching import commands
from laterbox.oversight.policy import Policy, names_one_tool
from laterbox.schema.matches import ARGUMENTS
from laterbox.schema.rules import (
    Acceptance,
    NamedScope,
    NewGrant,
    RuleTrial,
    Suggestion,
    is_outside,
)
from laterbox.store.database import Row, Transaction
from laterbox.store.tables import dismissed_suggestions

LIKE_APPROVALS = 5
RECENT = timedelta(days=30)
DAYS = 30
USES = 500


@dataclass(frozen=True)
class Found:
    shown: Suggestion
    origin: str
    """What its approvals have in common."""
    definition: str | None


def find(
    tx: Transaction, policy: Policy, tools: Mapping[str, Definition], by: Actor
) -> list[Found]:
    """Those that would save the most come first. `tools`: the servers' tools as they are now."""
    decided, held = history.decided(tx, by), grants.in_force(tx, by.id)
    whose = people.unless_owner(tx, by.id) or ""
    dismissed = {row.origin: row.created_at for row in tx.rows(sa.select(dismissed_suggestions))}
    groups: defaultdict[str, list[Past]] = defaultdict(list)
    for past in decided:
        if (
            past.decision == "approve"
            and tx.now - past.at < RECENT
            and _may_be_suggested(past, tools)
        ):
            origin = _origin(past) + whose
            if origin not in dismissed or past.at > dismissed[origin]:
                groups[origin].append(past)
    found = []
    for origin, like in groups.items():
        if len(like) >= LIKE_APPROVALS and not policy.problem:
            on_tool = [each for each in decided if each.tool == like[0].tool]
            if shown := next(_candidates(tx, like, on_tool, policy, held, by), None):
                found.append(Found(shown, origin, like[0].where.definition))
    return sorted(found, key=lambda each: -each.shown.approvals)


def one(found: Sequence[Found], suggestion_id: str) -> Found:
    for each in found:
        if each.shown.id == suggestion_id:
            return each
    raise Conflict(
        "That suggestion is no longer made: it was taken, or the history has changed. Look again.",
        code="stale",
    )


def accept(tx: Transaction, found: Found, terms: Acceptance, by: Actor) -> str:
    given = found.shown.model_dump(include=set(NewGrant.model_fields), exclude={"scope": {"name"}})
    new = NewGrant.model_validate(given | terms.model_dump(exclude_none=True))
    return grants.add(tx, new, found.definition, by, found.origin)


def _may_be_suggested(past: Past, tools: Mapping[str, Definition]) -> bool:
    where, now = past.where, tools.get(past.tool)
    if past.tool.startswith("mcp:") and (
        now is None or now.changed or now.risk == "destructive" or now.identity != where.definition
    ):
        return False
    if (
        where.risk == "destructive"
        or past.tool == "builtin:schedule_task"
        or past.always_asks
        or values.names_destruction(past.tool)
        or not names_one_tool(past.tool)
    ):
        return False
    if len(past.args) > ARGUMENTS:
        return False
    if commands.argument(past.tool, past.args):
        return all(_is_tame(v) for name, v in past.args.items() if commands.is_command(name))
    # A tool that is handed code is an interpreter too.
    return not values.names_an_interpreter(past.tool)


def _is_tame(command: object) -> bool:
    parts = commands.parts(command) if isinstance(command, str) else None
    return parts is not None and not any(
        programs.runs_anything(part.words) or programs.destroys(part.words) for part in parts
    )


def _origin(past: Past) -> str:
    """Calls are alike if they reach the same domains, sites and folders, or run one program."""
    aims: dict[str, object] = {}
    command = commands.argument(past.tool, past.args)
    for name, value in past.args.items():
        if name == command:
            aims[name] = [part.words[:2] for part in commands.parts(str(value)) or []]
        elif values.kind(name, value) in ("address", "link", "path", "code"):
            aims[name] = values.home_of(name, value) or value
    where = past.where
    return digest(past.tool, where.definition, where.project, sorted(aims.items()))


def _candidates(
    tx: Transaction,
    like: list[Past],
    on_tool: list[Past],
    policy: Policy,
    held: list[Row],
    by: Actor,
) -> Iterator[Suggestion]:
    if (scope := _scope(tx, like, by)) is None:
        return
    still_asked = [each for each in like if not _is_allowed(each, policy, held)]
    for exact in (False, True) if len(still_asked) >= LIKE_APPROVALS else ():
        if (limits := narrowest.limits([each.args for each in like], exact=exact)) is None:
            continue
        terms = {
            "tool": like[0].tool,
            "match": limits[0],
            "free": limits[1],
            "after_untrusted": is_outside(like[0].tool)
            or any(each.where.untrusted for each in like),
        }
        trial = RuleTrial.model_validate({**terms, "scope": {"kind": scope.kind, "id": scope.id}})
        rule, replay = replays.as_rule(trial), replays.against(trial, on_tool, [], policy, held)
        saved = sum(replays.decides(trial, rule, each, policy, held) for each in still_asked)
        if saved >= LIKE_APPROVALS and not replay.against and not replay.warnings:
            yield Suggestion.model_validate(
                {
                    **terms,
                    "id": digest(trial.model_dump(mode="json"), like[0].where.definition)[:16],
                    "title": like[0].title,
                    "words": wording.of_limits(*limits),
                    "scope": scope,
                    "days": DAYS,
                    "uses": USES,
                    "approvals": saved,
                    "replay": replay,
                }
            )


def _is_allowed(past: Past, policy: Policy, held: list[Row]) -> bool:
    return replays.today(past, policy, held).judge(past.definition, past.args).effect == "allow"


def _scope(tx: Transaction, like: list[Past], by: Actor) -> NamedScope | None:
    """The narrowest that holds them all. Not a thread: that may well be over."""
    shared = (s for s in like[0].where.scopes if all(s in each.where.scopes for each in like))
    named = (circumstances.grantable(tx, s, by.id) for s in shared if s.kind != "thread")
    return next(filter(None, named), None)
