"""Copying a thread, to take it another way."""

from laterbox.errors import Invalid
from laterbox.inbox import calls, entries, runs, sharing, threads
from laterbox.inbox.actors import Actor
from laterbox.schema.entries import Message, Result, Turn
from laterbox.store.database import Transaction


def fork(tx: Transaction, thread_id: str, after_seq: int | None, by: Actor) -> str:
    """The copy has the entries and none of the asks, so nothing can be approved twice."""
    original = threads.get(tx, thread_id)
    if after_seq is not None and not 1 <= after_seq <= original.last_seq:
        raise Invalid(f"after_seq must be between 1 and {original.last_seq}, the last entry.")
    in_project = sharing.is_in_project(tx, original.project_id, by.id)
    copy_id = threads.create(
        tx,
        by.id,
        f"{original.title} (fork)",
        original.model,
        project_id=original.project_id if in_project else None,
        like=original,
    )
    unanswered: set[str] = set()
    latest = ""
    for entry in entries.stored(tx, thread_id):
        content = entry.content
        # A cut never parts a turn from its results.
        if after_seq is not None and entry.seq > after_seq and not unanswered:
            break
        entries.append(tx, copy_id, None, content, entry.replay, entry.parent_call_id)
        if isinstance(content, Turn):
            unanswered.update(call.id for call in content.calls)
        if isinstance(content, Result):
            unanswered.discard(content.call_id)
        if isinstance(content, Message | Turn) and entry.parent_call_id is None:
            latest = content.text or latest
    for run in reversed(runs.live_in(tx, thread_id)):
        for call in calls.open_in(tx, run):
            if call.proposal_id in unanswered:
                entries.append(tx, copy_id, None, _left_behind(call), None, run.parent_call_id)
    threads.bring_forward(tx, copy_id, latest)
    return copy_id


def _left_behind(call: calls.Call) -> Result:
    if call.state in ("proposed", "asked"):
        text = "Not run here: it was still waiting in the original when this thread was copied."
        return Result(call_id=call.proposal_id, outcome="withdrawn", text=text)
    text = "It was under way in the original when this thread was copied, and may have happened."
    edited = call.args if call.edited else None
    return Result(call_id=call.proposal_id, outcome="unknown", text=text, edited_args=edited)
