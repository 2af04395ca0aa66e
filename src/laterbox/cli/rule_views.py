"""Rules, grants, suggestions and replays, as text."""

import json
from collections.abc import Sequence
from datetime import datetime

from laterbox.cli.terminal import SHORT_ID, age, indented, say
from laterbox.schema.rules import FileRule, Grant, NamedScope, Replay, Suggestion

_CALL_CHARS = 200
_ENDINGS = {"ended": "Its time is up.", "used_up": "Its uses are spent."}


def moment(at: datetime) -> str:
    return f"{at.astimezone():%Y-%m-%d %H:%M}"


def show_rule(rule: FileRule) -> None:
    say(_one_line(f"{rule.number}  {rule.effect} {rule.tool}"), bold=True)
    _show_lines([*rule.words, *([f"only for the skill {rule.skill}"] if rule.skill else [])])
    if rule.problem:
        say(indented(rule.problem, "  "), colour="red")


def show_grant(grant: Grant) -> None:
    say(_one_line(f"{grant.id[:SHORT_ID]}  {grant.tool}"), bold=True)
    _show_lines([*grant.words, where(grant.scope, after_untrusted=grant.after_untrusted)])
    standing = grant.because or _ENDINGS.get(grant.state, f"until {moment(grant.ends_at)}")
    _show_lines([f"used {grant.used} of {grant.uses} · by {grant.author} · {standing}"], dim=True)


def show_suggestion(each: Suggestion) -> None:
    short = each.id[:SHORT_ID]
    say(_one_line(f"{short}  {each.tool}, approved {each.approvals} times"), bold=True)
    place = where(each.scope, after_untrusted=each.after_untrusted)
    _show_lines([*each.words, place, f"for {each.days:g} days or {each.uses} uses"])
    show_replay(each.replay)
    say(f"  laterbox rules accept {short} [--days N] [--uses N] · rules dismiss {short}", dim=True)


def show_replay(replay: Replay) -> None:
    say(f"  {replay.text}")
    for warning in replay.warnings:
        say(f"  Warning: {warning}", colour="yellow")
    for call in replay.against:
        args = json.dumps(call.args, ensure_ascii=False)
        args = args if len(args) <= _CALL_CHARS else f"{args[:_CALL_CHARS]}…"
        say(f"    Against it: ledger line {call.seq}, {call.decision}, {age(call.at)}: {args}")


def where(scope: NamedScope, *, after_untrusted: bool) -> str:
    untrusted = "also after" if after_untrusted else "not after"
    return f'in the {scope.kind} "{scope.name}", {untrusted} untrusted content'


def _show_lines(lines: Sequence[str], *, dim: bool = False) -> None:
    for line in lines:
        say(indented(line, "  "), dim=dim)


def _one_line(text: str) -> str:
    return " ".join(text.split())
