"""Showing `policy.toml`, trying a new text of it on the ledger, and saving that."""

from collections.abc import Sequence
from pathlib import Path

from laterbox import decoding, turns, userfiles
from laterbox.chain.hashing import digest
from laterbox.errors import BrokenFile, Conflict, Invalid, TooLarge
from laterbox.inbox import events, ledger, people
from laterbox.inbox.actors import Actor
from laterbox.oversight import policy as policies
from laterbox.oversight import policy_versions
from laterbox.oversight.approving import courses, demands
from laterbox.oversight.granting import replays, wording
from laterbox.oversight.policy import Policy, Rule
from laterbox.schema.people import Person
from laterbox.schema.rules import FileRule, PolicyReplay, PolicyText, Rules, RuleTrial
from laterbox.store.database import Transaction

REPLAYED = 20


def show(tx: Transaction, path: Path, policy: Policy) -> Rules:
    text = _text(path)
    return Rules(
        items=_listed(policy.rules, people.listed(tx)),
        problem=policy.problem,
        text=text,
        digest=digest(text),
    )


def replay(tx: Transaction, text: str, now: Policy, by: Actor) -> list[PolicyReplay]:
    new = _parsed(text)
    added = [
        pair
        for pair in zip(_listed(new.rules, people.listed(tx)), new.rules, strict=True)
        if pair[1] not in now.rules
    ]
    return [
        PolicyReplay(rule=shown, replay=replays.replay(tx, _trial(rule), new, by))
        for shown, rule in added[:REPLAYED]
    ]


def save(tx: Transaction, path: Path, wanted: PolicyText, by: Actor) -> None:
    """In a transaction, so that no call is judged between the line and the change."""
    by.require_person()
    _parsed(wanted.text)
    with turns.at(path):
        if digest(_text(path)) != wanted.digest:
            raise Conflict(
                "policy.toml has changed since you opened it. Nothing was saved.", code="stale"
            )
        file = policies.PolicyFile(path)
        policy_versions.note(tx, file.read())
        ledger.record(tx, "edit_policy", by)
        events.emit(tx, "rules")
        userfiles.write_text(path, wanted.text)
    policy_versions.note(tx, file.read())
    courses.keep_current(tx, file.read())


def _trial(rule: Rule) -> RuleTrial:
    return RuleTrial(**{name: getattr(rule, name) for name in replays.MATCHING})


def _text(path: Path) -> str:
    try:
        return userfiles.read_text(path)
    except BrokenFile:
        return ""


def _parsed(text: str) -> Policy:
    if len(text.encode()) > userfiles.MAX_BYTES:
        raise TooLarge(f"policy.toml can hold {userfiles.MAX_BYTES:,} bytes.")
    try:
        return policies.parse(
            Path("policy.toml"), decoding.plain_line_ends(text).removeprefix("\ufeff")
        )
    except BrokenFile as error:
        raise Invalid(error.message) from error


def _listed(rules: Sequence[Rule], team: Sequence[Person]) -> list[FileRule]:
    found = []
    for number, rule in enumerate(rules, 1):
        name = f"policy.toml rule {number} ({rule.effect} {rule.tool})"
        words, problem = wording.of_limits(rule.match, rule.free), None
        if rule.demands:
            demand = demands.of_rule(name, rule)
            words, problem = [*words, demand.words], demands.problem_of(demand, team)
        found.append(FileRule(number=number, name=name, words=words, problem=problem, **dict(rule)))
    return found
