"""A segment's transactions. Each checks the lease, stores what happened and says what is next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from laterbox.agent import backoff, titles, turns
from laterbox.agent.exchange import ModelFailure, ModelReply
from laterbox.inbox import asks, calls, entries, messages, runs, threads
from laterbox.inbox.calls import Call
from laterbox.inbox.runs import Run
from laterbox.oversight import cards, endings, gate
from laterbox.oversight.policy import Policy
from laterbox.schema.files import File
from laterbox.settings import Budget
from laterbox.store.database import Transaction
from laterbox.tools.toolset import (
    NeedsPerson,
    NoResult,
    Outcome,
    Question,
    Refusal,
    Runnable,
    Toolset,
)

MAX_RECOVERIES = 3
RESULT_CHARS = 10_000_000
HEAD_START_SECONDS = 1.0
"""How long an approved call lets an earlier one that acts finish first."""


@dataclass(frozen=True)
class Situation:
    """What the segment knows and the database does not."""

    tools: Toolset
    policy: Policy
    budget: Budget
    in_flight: Mapping[str, float]
    """The calls that it is running, and for how many seconds."""
    seconds: float
    """Spent since its last transaction."""
    known_seq: int
    stopping: bool


@dataclass(frozen=True)
class Replied:
    reply: ModelReply
    offered: Toolset
    after_seq: int


@dataclass(frozen=True)
class Finished:
    call_id: str
    outcome: Outcome
    files: Sequence[File]
    may_repeat: bool


@dataclass(frozen=True)
class Think:
    """Call the model."""

    model: str | None
    new_entries: Sequence[entries.Stored]


@dataclass
class Work:
    """Run these calls, which are now `started`, and wait for any call to finish."""

    start: list[tuple[Call, Runnable]] = field(default_factory=list)
    held_back: bool = False
    """A call is waiting for a server or for its turn: look again soon."""


Happened = Replied | Finished | ModelFailure


def begin(tx: Transaction, run_id: str, job_id: str) -> Run | None:
    run = runs.claim(tx, run_id, job_id)
    if run is not None and run.recoveries > MAX_RECOVERIES:
        cause = (
            f"The server died {run.recoveries} times at this same step, so the run was stopped "
            "in case it is the cause. Look at logs/server.log, then retry this thread."
        )
        endings.fail(tx, run, cause)
        return None
    return run


def advance(
    tx: Transaction, lease: Run, happened: Sequence[Happened], now: Situation
) -> Think | Work | None:
    """None ends the segment: the run has ended, or can go on only later."""
    run = runs.check(tx, lease)
    runs.spend(tx, run, seconds=now.seconds)
    closing_text = ""
    for event in happened:
        match event:
            case ModelFailure():
                _failed(tx, run, event)
                return None
            case Replied():
                _replied(tx, run, event)
                closing_text = event.reply.text
            case Finished():
                _finished(tx, run, event, now.tools)
    work = _move_calls(tx, run, now)
    if work.start or now.in_flight or (work.held_back and not now.stopping):
        return work
    still_open = calls.open_in(tx, run)
    if still_open and not work.held_back:
        runs.pause(tx, run)
        titles.request(tx, run.thread_id)
        return None
    if not still_open:
        # In the transaction that may end the run, so that no message can slip in between.
        messages.join(tx, run.thread_id, run.id)
        if not entries.awaits_model(tx, run.thread_id):
            endings.finish(tx, run, closing_text)
            titles.request(tx, run.thread_id)
            return None
    if now.stopping:
        runs.hand_back(tx, run)
        return None
    if reached := _reached(runs.get(tx, run.root_id), now.budget):
        asks.add(tx, run, cards.budget(reached))
        runs.pause(tx, run)
        return None
    model = threads.get(tx, run.thread_id).model
    return Think(model, entries.stored(tx, run.thread_id, after=now.known_seq))


def give_up(tx: Transaction, lease: Run, cause: str) -> None:
    endings.fail(tx, runs.check(tx, lease), cause)


def _replied(tx: Transaction, run: Run, event: Replied) -> None:
    # A commit whose acknowledgement was lost is sent again, and must not store the turn twice.
    if threads.get(tx, run.thread_id).last_seq == event.after_seq:
        turns.store(tx, run, event.reply, event.offered)
        runs.spend(tx, run, steps=1, cost=event.reply.usage.cost or 0)
        runs.made_progress(tx, run)


def _failed(tx: Transaction, run: Run, failure: ModelFailure) -> None:
    if until := backoff.next_try(run, failure, tx.now):
        runs.back_off(tx, run, until, failure.cause)
    elif failure.passing:
        advice = f"Laterbox gave up at try {run.failures + 1}. Retry this thread once it is back."
        endings.fail(tx, run, f"{failure.cause} {advice}")
    else:
        endings.fail(tx, run, failure.cause)


def _finished(tx: Transaction, run: Run, event: Finished, tools: Toolset) -> None:
    call, outcome = calls.get(tx, event.call_id), event.outcome
    if call.state != "started":
        return
    if isinstance(outcome, NoResult):
        repeat = event.may_repeat and not outcome.timed_out
        gate.cut_short(
            tx, run, _as_risky_as_now(tx, call, tools), outcome.cause, repeat_read=repeat
        )
        return
    if isinstance(outcome, NeedsPerson):
        gate.suspend(tx, run, call, outcome.card, outcome.memo)
        return
    asks.withdraw_about(tx, call)
    if outcome.untrusted_source:
        threads.note_untrusted(tx, run.thread_id, outcome.untrusted_source)
    text = outcome.text
    if len(text) > RESULT_CHARS:
        text = f"{text[:RESULT_CHARS]}\n\n[Cut at the limit of {RESULT_CHARS:,} characters.]"
    calls.close(tx, call, "failed" if outcome.failed else "done", text, event.files)
    runs.made_progress(tx, run)


def _move_calls(tx: Transaction, run: Run, now: Situation) -> Work:
    """Take every open call as far as it can go. Reads run side by side; the rest keep order."""
    work = Work()
    open_calls = calls.open_in(tx, run)
    acting = [now.in_flight[c.id] for c in open_calls if c.id in now.in_flight and c.risk != "read"]
    in_doubt = False
    for call in open_calls:
        if call.state == "started" and call.id not in now.in_flight:
            if not call.acts and now.tools.is_connecting(call.tool):
                # Whether it is still safe to repeat is known once its server is back.
                work.held_back = True
                continue
            cause = "the server stopped before its result was stored"
            gate.cut_short(tx, run, _as_risky_as_now(tx, call, now.tools), cause, repeat_read=True)
            call = calls.get(tx, call.id)
        in_doubt |= call.state == "unknown"
        if call.state not in ("proposed", "approved"):
            continue
        tool = now.tools.get(call.tool)
        if now.stopping or (tool is None and now.tools.is_connecting(call.tool)):
            work.held_back = True
        elif tool is None:
            gate.unavailable(tx, run, call)
        elif isinstance(tool, Question):
            gate.admit_question(tx, run, call, tool.card(call.args), now.policy)
        elif isinstance(
            meant := tool.narrow(tx, call) if tool.narrow else tool.definition, Refusal
        ):
            calls.close(tx, call, "failed", f"Not run: {meant.cause}")
        elif admitted := gate.admit(tx, run, call, meant, now.policy):
            if _must_wait(admitted, acting, in_doubt=in_doubt):
                # One that a rule allowed is looked at again when its sibling finishes.
                work.held_back |= admitted.decided_by is not None
            else:
                work.start.append((gate.start(tx, admitted), tool))
                acting += [0.0] * (admitted.risk != "read")
    return work


def _as_risky_as_now(tx: Transaction, call: Call, tools: Toolset) -> Call:
    tool = tools.get(call.tool)
    return gate.with_risk(tx, call, tool.definition.risk) if tool else call


def _must_wait(call: Call, acting: list[float], *, in_doubt: bool) -> bool:
    if call.risk == "read":
        return False
    if call.decided_by is None:
        return in_doubt or bool(acting)
    return bool(acting) and min(acting) < HEAD_START_SECONDS


def _reached(root: Run, budget: Budget) -> str | None:
    if root.steps >= budget.steps:
        return f"{budget.steps} step{'' if budget.steps == 1 else 's'}"
    if root.cost >= budget.cost:
        return f"${budget.cost:g}"
    if root.seconds >= budget.minutes * 60:
        return f"{budget.minutes:g} minute{'' if budget.minutes == 1 else 's'} of work"
    return None
