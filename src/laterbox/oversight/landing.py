"""Where the end of a thread's run lands: in Unread, unless an automation has reason to spare it."""

import re

from laterbox.inbox import (
    asks,
    automations,
    calls,
    entries,
    holds,
    lines,
    occurrences,
    outbox,
    principals,
    results,
    threads,
)
from laterbox.inbox.occurrences import NOTHING, SILENT
from laterbox.inbox.runs import Run
from laterbox.schema.entries import Message, Note
from laterbox.store.database import Transaction

FAILURES_TO_PAUSE = 5

_FENCE = re.compile(r"^\s*(?:`{3,}|~{3,})[\w-]*[ \t]*\r?\n")
_AROUND = re.compile(r"[\s\u200b-\u200d\u2060\ufeff*_`~>#+\\.-]")


def is_silent(reply: str) -> bool:
    """Whether the whole reply is the marker, in any case, white space and Markdown."""
    return _AROUND.sub("", _FENCE.sub("", reply)).upper() == SILENT


def announce(tx: Transaction, thread_id: str, words: str, *, at_once: bool) -> None:
    """There is something for the person to read."""
    threads.bring_forward(tx, thread_id, words)
    threads.mark_output(tx, thread_id)
    head = threads.get(tx, thread_id)
    # The thread of someone who has left has passed to an heir.
    told = head.acts_for if principals.get(tx, head.acts_for).works else head.owner_id
    outbox.add(tx, thread_id, lines.preview(words), at_once=at_once, to=[told])


def done(tx: Transaction, run: Run, words: str, *, silent: bool) -> None:
    hidden = silent and not _is_owed(tx, run)
    automation = occurrences.end(tx, run.thread_id, "quiet" if hidden else "done")
    if automation and automation.failures:
        automations.update(tx, automation.id, failures=0, failure_thread_id=None)
    if silent:
        words = f"{NOTHING} {_deeds(tx, run)}".strip()
        _note(tx, run.thread_id, words)
    else:
        results.add(tx, run.thread_id, run.id)
    if not hidden:
        announce(tx, run.thread_id, words, at_once=_is_urgent(automation))
        return
    threads.bring_forward(tx, run.thread_id, words)
    # The latest stays in All as a sign of life. Hundreds of them would bury everything else.
    if automation and (older := occurrences.last_quiet_thread(tx, automation.id, run.thread_id)):
        threads.archive_if_untouched(tx, older)


def failed(tx: Transaction, run: Run, cause: str) -> None:
    """An automation's failures in a row are told in one thread, and in the end they pause it."""
    automation = occurrences.end(tx, run.thread_id, "failed")
    if automation is None:
        announce(tx, run.thread_id, cause, at_once=False)
        return
    count = automation.failures + 1
    first = automation.failure_thread_id if automation.failures else None
    if first is None or not _may_tell_in(tx, first, run) or _is_owed(tx, run):
        first = run.thread_id
    automations.update(tx, automation.id, failures=count, failure_thread_id=first)
    words = cause
    if first != run.thread_id:
        threads.update(tx, run.thread_id, archived=True, preview=lines.preview(cause))
        words = f"It has failed {count} times in a row. The latest: {cause}"
        _note(tx, first, words, failure=True)
    if count >= FAILURES_TO_PAUSE and not automation.definition.paused:
        automations.pause(tx, automation.id, f"It failed {count} times in a row.")
        holds.drop(tx, automation.id, "It was paused.")
        words = f"This automation is paused, after {count} failures in a row. "
        words += "Mend the cause, then resume it on the Automations page."
        _note(tx, first, words, failure=True)
        announce(tx, first, words, at_once=True)
    elif first == run.thread_id:
        announce(tx, first, words, at_once=_is_urgent(automation))
    else:
        threads.bring_forward(tx, first, words)
        threads.mark_output(tx, first)


def replaced(tx: Transaction, run: Run) -> None:
    occurrences.end(tx, run.thread_id, "replaced")
    deeds = _deeds(tx, run)
    words = f"It was still waiting for you, and gave way to a newer run. {deeds}".strip()
    _note(tx, run.thread_id, words)
    if deeds:
        announce(tx, run.thread_id, words, at_once=False)
    else:
        threads.update(tx, run.thread_id, preview=words)


def _may_tell_in(tx: Transaction, thread_id: str, run: Run) -> bool:
    """In another project, other people would read of this run."""
    if not threads.is_kept(tx, thread_id):
        return False
    return threads.get(tx, thread_id).project_id == threads.get(tx, run.thread_id).project_id


def _is_owed(tx: Transaction, run: Run) -> bool:
    """Whether the person must hear how it ended: it acted, or they have had a part in it."""
    written = entries.transcript(tx, run.thread_id, None, after=1)
    return (
        any(isinstance(entry.content, Message) for entry in written)
        or bool(calls.tried_in(tx, run.thread_id) or asks.all_in(tx, run.thread_id))
        or entries.get(tx, run.thread_id, 1).run_id != run.id
    )


def _deeds(tx: Transaction, run: Run) -> str:
    titles = dict.fromkeys(call.title for call in calls.tried_in(tx, run.thread_id))
    return f"It acted, or tried to: {lines.one_line(', '.join(titles), 300)}." if titles else ""


def _is_urgent(automation: automations.Stored | None) -> bool:
    return automation is not None and automation.definition.notify == "at_once"


def _note(tx: Transaction, thread_id: str, text: str, *, failure: bool = False) -> None:
    entries.append(tx, thread_id, None, Note(text=text, tone="failure" if failure else "plain"))
