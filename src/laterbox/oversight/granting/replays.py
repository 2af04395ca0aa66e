"""Holding a rule against the ledger: what it would have decided, and how the person did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import ValidationError

from laterbox import userfiles
from laterbox.errors import Invalid
from laterbox.inbox.actors import Actor
from laterbox.oversight.granting import grants, history, programs
from laterbox.oversight.granting.history import Past
from laterbox.oversight.matching import arguments, commands
from laterbox.oversight.policy import Effect, Granted, Policy, Rule
from laterbox.schema.matches import Exactly
from laterbox.schema.rules import PastCall, Replay, RuleTrial
from laterbox.store.database import Row, Transaction

LAST = 50
EXAMPLES = 10
MATCHING = ("effect", "tool", "match", "free", "skill")
"""What a rule and its trial have in common."""


def replay(tx: Transaction, trial: RuleTrial, policy: Policy, by: Actor) -> Replay:
    rule = as_rule(trial)
    ran = [] if trial.effect == "allow" else history.allowed(tx, by, rule.tool)
    decided, held = history.decided(tx, by, rule.tool), grants.in_force(tx, by.id)
    return against(trial, decided, ran, policy, held)


def as_rule(trial: RuleTrial) -> Rule:
    try:
        return Rule(**{name: getattr(trial, name) for name in MATCHING})
    except ValidationError as error:
        raise Invalid(userfiles.describe(error.errors()[0])) from error


def against(
    trial: RuleTrial, decided: Sequence[Past], ran: Sequence[Past], policy: Policy, held: list[Row]
) -> Replay:
    rule = as_rule(trial)
    within = [each for each in decided if _in_scope(trial, each)]
    considered, older = within[:LAST], within[LAST:]
    covered = [each for each in considered if decides(trial, rule, each, policy, held)]
    did = Counter(each.decision for each in covered)
    rejected = did["reject"] + did["respond"]
    stopped = [
        each for each in ran if _in_scope(trial, each) and decides(trial, rule, each, policy, held)
    ]
    warnings = list(_warnings(rule))
    if trial.effect == "allow":
        contrary = [each for each in covered if each.decision != "approve"]
        refused = (each for each in older if each.decision in ("reject", "respond"))
        if long_ago := [each for each in refused if decides(trial, rule, each, policy, held)]:
            warnings.append(f"It also covers {len(long_ago)} that you rejected before those.")
        contrary += long_ago
        text = _of_allowing(len(covered), len(considered), rejected, did["edit"])
    else:
        contrary = [*(each for each in covered if each.decision == "approve"), *stopped]
        tried = [*considered, *(each for each in ran if _in_scope(trial, each))]
        if trial.effect == "deny" and (doubts := sum(_alone(rule, x) == "ask" for x in tried)):
            warnings.append(f"It would also have asked about {doubts} that it cannot check.")
        verb = "refused" if trial.effect == "deny" else "asked about"
        text = (
            f"Would have {verb} {len(stopped) or 'none'} of the last {len(ran)} that ran unasked, "
            f"and {len(covered) or 'none'} of your last {len(considered)}, "
            f"of which you approved {did['approve'] or 'none'}."
        )
    return Replay(
        text=text if considered or ran else "There are no such calls in the ledger to try it on.",
        considered=len(considered),
        covered=len(covered),
        approved=did["approve"],
        edited=did["edit"],
        rejected=rejected,
        automatic=len(stopped),
        against=[PastCall(**vars(each)) for each in contrary[:EXAMPLES]],
        warnings=warnings,
    )


def decides(trial: RuleTrial, rule: Rule, past: Past, policy: Policy, held: list[Row]) -> bool:
    """Beside today's rules and grants, which may go before it or allow the rest of a chain."""
    where = past.where
    if rule.effect != "allow":
        return _alone(rule, past) == rule.effect
    is_barred = where.risk == "destructive" or (where.untrusted and not trial.after_untrusted)
    if past.always_asks or (trial.scope and is_barred):
        return False

    def allows(tried: Policy) -> bool:
        return tried.judge(past.definition, past.args).effect == "allow"

    def with_it(others: Policy) -> Policy:
        if trial.scope is None:
            return replace(others, rules=[*others.rules, rule])
        return replace(others, grants=[*others.grants, Granted("", "", rule)])

    stricter = [each for each in policy.rules if each.effect != "allow"]
    if allows(with_it(Policy(stricter, caller=where.skill))):
        return True
    if len(arguments.places(past.tool, past.args)) == 1:
        return False
    others = today(past, Policy([each for each in policy.rules if each != rule]), held)
    return allows(with_it(others)) and not allows(others)


def today(past: Past, policy: Policy, held: list[Row]) -> Policy:
    """What the call would meet if it were made again."""
    theirs = [row for row in held if row.tool == past.tool]
    return grants.applied(replace(policy, caller=past.where.skill), theirs, past.where)


def _alone(rule: Rule, past: Past) -> Effect:
    """What a deny or ask rule makes of a call that would run without it."""
    harmless = replace(past.definition, risk="read", caution=None, interrupt=None)
    return Policy([rule], caller=past.where.skill).judge(harmless, past.args).effect


def _in_scope(trial: RuleTrial, past: Past) -> bool:
    return trial.scope is None or trial.scope in past.where.scopes


def _of_allowing(covered: int, considered: int, rejected: int, edited: int) -> str:
    start = f"Would have covered {covered or 'none'} of your last {considered}"
    if not covered:
        return f"{start}."
    others = [f"{n} that you {did}" for n, did in ((rejected, "rejected"), (edited, "edited")) if n]
    if others:
        return f"{start}, among them {' and '.join(others)}."
    return f"{start}, and none that you rejected or edited."


def _warnings(rule: Rule) -> Iterator[str]:
    if rule.effect != "allow":
        return
    if "*" in rule.tool:
        yield "It is for many tools, those that are added later too."
    if rule.free != [] and all(each == "*" for each in rule.match.values()):
        yield "It limits no argument."
    if name := commands.argument(rule.tool, {"command": ""}):
        wanted = rule.match.get(name, [])
        choices = wanted if isinstance(wanted, list) else [wanted]
        texts = (each.exactly if isinstance(each, Exactly) else each for each in choices)
        found = (commands.parts(str(text).replace("*", "x")) or [] for text in texts)
        if any(programs.runs_anything(part.words) for parts in found for part in parts):
            yield "That command runs whatever a file or an argument says, so it can do anything."
