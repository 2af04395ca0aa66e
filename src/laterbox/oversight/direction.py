"""What a person does to a thread's work: start it, steer it, stop it and take it up again."""

from laterbox.errors import Conflict
from laterbox.inbox import entries, forks, ledger, messages, runs, threads
from laterbox.inbox.actors import Actor
from laterbox.oversight import endings, gate
from laterbox.schema.entries import Message
from laterbox.schema.threads import Fork, NewThread, ThreadChange
from laterbox.store.database import Transaction


def delegate(tx: Transaction, new: NewThread, by: Actor) -> str:
    thread_id = threads.create(tx, by, new.prompt, new.model)
    say(tx, thread_id, new.prompt, by)
    return thread_id


def say(tx: Transaction, thread_id: str, text: str, by: Actor) -> None:
    """Start a run with the message, or steer the one that is live and withdraw its asks."""
    by.require_person()
    run = runs.find(tx, threads.get(tx, thread_id).run_id)
    message = Message(text=text, author=by.name)
    if run is None or not run.live:
        entries.append(tx, thread_id, runs.start(tx, thread_id), message)
    else:
        withdrawn = endings.withdraw_asks(tx, run, gate.OVERTAKEN, by)
        # Like a follow-up, a message in place of "Go on" is new work, with a budget of its own.
        if any(ask.topic == "budget" for ask in withdrawn):
            runs.renew_budget(tx, run.id)
        messages.hold(tx, thread_id, message)
        runs.wake(tx, run.id)
    threads.bring_forward(tx, thread_id, text)
    threads.mark(tx, thread_id, by, unread=False)


def cancel(tx: Transaction, thread_id: str, by: Actor) -> None:
    """Stop the live run. With none, there is nothing to do."""
    by.require_person()
    run = runs.find(tx, threads.get(tx, thread_id).run_id)
    if run is not None and run.live:
        endings.cancel(tx, run, by)


def retry(tx: Transaction, thread_id: str, model: str | None) -> None:
    """Go on from the last entry after a failure or a stop, or cut a back-off short."""
    run = runs.find(tx, threads.get(tx, thread_id).run_id)
    if model is not None:
        threads.update(tx, thread_id, model=model)
    if run is not None and run.live:
        if run.retry_at is None:
            raise Conflict(f"There is nothing to retry: this thread is {run.status}.")
        runs.retry_now(tx, run)
    elif entries.awaits_model(tx, thread_id):
        runs.start(tx, thread_id)
        threads.bring_forward(tx, thread_id)
    else:
        raise Conflict("There is nothing to retry: this thread has finished. Send it a message.")


def fork(tx: Transaction, thread_id: str, wanted: Fork, by: Actor) -> str:
    copy_id = forks.fork(tx, thread_id, wanted.after_seq, by)
    if wanted.prompt is not None:
        say(tx, copy_id, wanted.prompt, by)
    return copy_id


def change(tx: Transaction, thread_id: str, wanted: ThreadChange, by: Actor) -> None:
    threads.get(tx, thread_id)
    if wanted.title is not None:
        threads.rename(tx, thread_id, wanted.title)
    if "model" in wanted.model_fields_set:
        threads.update(tx, thread_id, model=wanted.model)
    if wanted.unread is not None:
        threads.mark(tx, thread_id, by, unread=wanted.unread, seen_seq=wanted.seen_seq)


def delete(tx: Transaction, thread_id: str, by: Actor) -> None:
    cancel(tx, thread_id, by)
    ledger.record(tx, "delete", by, thread_id=thread_id)
    threads.delete(tx, thread_id)
