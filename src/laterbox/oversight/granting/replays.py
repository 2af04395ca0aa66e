"""Holding a rule against the ledger: what it would have decided, and how the person did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import ValidationError

from laterbox import userfiles
from laterbox.errors import Invalid
from laterbox.oversight.granting import history, programs
from laterbox.oversight.granting.history import Past
from laterbox.oversight.matching import commands
from laterbox.oversight.policy import Granted, Policy, Rule
from laterbox.schema.matches import Exactly
from laterbox.schema.rules import PastCall, Replay, RuleTrial
from laterbox.store.database import Transaction

LAST = 50
EXAMPLES = 10


def replay(tx: Transaction, trial: RuleTrial, policy: Policy) -> Replay:
    rule = as_rule(trial)
    ran = [] if trial.effect == "allow" else history.allowed(tx, rule.tool)
    return against(trial, history.decided(tx, rule.tool), ran, policy)


def as_rule(trial: RuleTrial) -> Rule:
    try:
        return Rule(**{name: getattr(trial, name) for name in Rule.model_fields})
    except ValidationError as error:
        raise Invalid(userfiles.describe(error.errors()[0])) from error


def against(
    trial: RuleTrial, decided: Sequence[Past], ran: Sequence[Past], policy: Policy
) -> Replay:
    rule = as_rule(trial)
    within = [each for each in decided if _in_scope(trial, each)]
    considered, older = within[:LAST], within[LAST:]
    covered = [each for each in considered if decides(trial, rule, each, policy)]
    did = Counter(each.decision for each in covered)
    rejected = did["reject"] + did["respond"]
    stopped = [
        each for each in ran if _in_scope(trial, each) and decides(trial, rule, each, policy)
    ]
    warnings = list(_warnings(rule))
    if trial.effect == "allow":
        contrary = [each for each in covered if each.decision != "approve"]
        refused = (each for each in older if each.decision in ("reject", "respond"))
        if long_ago := [each for each in refused if decides(trial, rule, each, policy)]:
            warnings.append(f"It also covers {len(long_ago)} that you rejected before those.")
        contrary += long_ago
        text = _of_allowing(len(covered), len(considered), rejected, did["edit"])
    else:
        contrary = [*(each for each in covered if each.decision == "approve"), *stopped]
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


def decides(trial: RuleTrial, rule: Rule, past: Past, policy: Policy) -> bool:
    """Beside today's deny and ask rules, which go before one that allows."""
    where = past.where
    stricter = [each for each in policy.rules if each.effect != "allow" == rule.effect]
    if rule.effect != "allow":
        harmless = replace(past.definition, risk="read", caution=None)
        return Policy([rule], caller=where.skill).judge(harmless, past.args).effect == rule.effect
    if trial.scope is None:
        tried = Policy([*stricter, rule], caller=where.skill)
    elif where.risk == "destructive" or (where.untrusted and not trial.after_untrusted):
        return False
    else:
        tried = Policy(stricter, caller=where.skill, grants=[Granted("", "", rule)])
    return tried.judge(past.definition, past.args).effect == "allow"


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
