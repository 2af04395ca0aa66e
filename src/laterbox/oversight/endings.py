"""The ways in which a run ends. Each leaves every call with a result, so the thread can go on."""

import json

from laterbox.inbox import asks, calls, entries, ledger, lines, messages, occurrences, runs, threads
from laterbox.inbox.actors import Actor
from laterbox.inbox.calls import Call
from laterbox.inbox.runs import Run
from laterbox.oversight import landing, outputs
from laterbox.schema.asks import Ask
from laterbox.schema.entries import Note, Output
from laterbox.store.database import Transaction

UNKNOWN = (
    "It was started, but its outcome is unknown: it may have happened, or may yet complete. "
    "Do not repeat it unless you have checked or the person says so."
)


def finish(tx: Transaction, run: Run, result: str, output: Output | None) -> None:
    silence = "The model finished without saying anything."
    if not result.strip():
        hint = "A small model may have written a tool call that its server could not read."
        entries.append(tx, run.thread_id, run.id, Note(text=f"{silence} {hint}"))
    silent = bool(run.quiet) and landing.is_silent(result)
    result = occurrences.SILENT if silent else result
    runs.end(tx, run, "done", result=result, output=output.value if output else None)
    if run.parent_call_id is None:
        brief = outputs.in_brief(output.value) if output else ""
        landing.done(tx, run, brief or result.strip() or silence, silent=silent)
        return
    report = result if result.strip() else _with_deeds(tx, run, silence)
    calls.close(tx, calls.get(tx, run.parent_call_id), "done", report, output=output)
    runs.wake(tx, run.root_id)


def fail(tx: Transaction, run: Run, cause: str) -> None:
    """No failure is silent: it lands in Unread, or with the agent that delegated."""
    _wind_up(tx, run, "Not run: the run failed first.", None)
    entries.append(tx, run.thread_id, run.id, Note(text=cause, tone="failure"))
    runs.end(tx, run, "failed", error=cause)
    if run.parent_call_id is None:
        landing.failed(tx, run, cause)
        return
    report = _with_deeds(tx, run, f"{run.agent_name} failed. {cause}")
    calls.close(tx, calls.get(tx, run.parent_call_id), "failed", report)
    runs.wake(tx, run.root_id)


def cancel(tx: Transaction, run: Run, by: Actor) -> None:
    ledger.record(tx, "cancel", by, thread_id=run.thread_id)
    _wind_up(tx, run, "Not run: the person stopped the run.", by)
    words = f"Stopped by {by.name}."
    entries.append(tx, run.thread_id, run.id, Note(text=words))
    runs.end(tx, run, "cancelled")
    occurrences.end(tx, run.thread_id, "cancelled")
    threads.bring_forward(tx, run.thread_id, words)


def give_way(tx: Transaction, run: Run) -> None:
    """An automation's run that waited too long makes room for the next."""
    ledger.record(tx, "cancel", None, thread_id=run.thread_id, rule="replace_waiting")
    _wind_up(tx, run, "Not run: a newer run of this automation took its place.", None)
    runs.end(tx, run, "cancelled")
    landing.replaced(tx, run)


def withdraw_asks(
    tx: Transaction,
    thread_id: str,
    not_run: str,
    by: Actor | None,
    *,
    only_stopping: bool = True,
    run_id: str | None = None,
) -> list[Ask]:
    found = [
        held
        for held in asks.open_in(tx, thread_id)
        if (held.ask.stops or not only_stopping) and run_id in (None, held.run_id)
    ]
    for held in found:
        ask = held.ask
        asks.withdraw(tx, ask)
        ledger.record(
            tx,
            "withdraw",
            by,
            thread_id=ask.thread_id,
            ask_id=ask.id,
            call_id=held.call_id,
            tool=ask.tool,
            args=ask.args,
            detail={"asked": ask.title},
        )
    # A server may hold several questions open in one call.
    for call_id in dict.fromkeys(held.call_id for held in found if held.call_id):
        _abandon(tx, calls.get(tx, call_id), not_run)
    return [held.ask for held in found]


def _wind_up(tx: Transaction, run: Run, not_run: str, by: Actor | None) -> None:
    for other in runs.live_in(tx, run.thread_id):
        if other.root_id == run.id and other.parent_call_id is not None:
            _wind_up(tx, other, not_run, by)
            runs.end(tx, other, "cancelled")
            report = _with_deeds(tx, other, f"{other.agent_name} was stopped before it finished.")
            calls.close(tx, calls.get(tx, other.parent_call_id), "failed", report)
    withdraw_asks(tx, run.thread_id, not_run, by, run_id=run.id)
    for call in calls.open_in(tx, run):
        _abandon(tx, call, not_run)
    messages.join(tx, run)


def _abandon(tx: Transaction, call: Call, not_run: str) -> None:
    if call.state in ("started", "unknown"):
        calls.close(tx, call, "unknown", UNKNOWN)
    else:
        calls.close(tx, call, "withdrawn", not_run)


def _with_deeds(tx: Transaction, run: Run, words: str) -> str:
    """A specialist that gave no account of itself may still have acted, and must not act twice."""
    deeds = [
        f"- {call.tool} {lines.one_line(json.dumps(call.args, ensure_ascii=False), 300)}"
        + (" (its outcome is unknown)" if call.state == "unknown" else "")
        for call in calls.acted_in(tx, run)
    ]
    return (
        "\n".join([f"{words} Before that it ran these; do not repeat them:", *deeds])
        if deeds
        else words
    )
