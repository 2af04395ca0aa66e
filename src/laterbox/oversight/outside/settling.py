"""How an outside agent's asks end, and the replies that then go to it."""

import json
from collections.abc import Sequence

from laterbox.inbox import asks, deliveries, entries, ledger, lines, threads
from laterbox.inbox.actors import Actor
from laterbox.oversight import reviewing
from laterbox.schema.agents import AgentReply, Answered
from laterbox.schema.asks import Ask
from laterbox.schema.base import JsonObject
from laterbox.schema.entries import Message, Note, Outcome, Result
from laterbox.schema.files import File
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction

_OUTCOMES: dict[str, tuple[Outcome, str]] = {
    "approve": ("approved", "Approved: run it as you asked."),
    "edit": ("approved", "Approved with an edit: run it with these arguments, and not your own."),
    "reject": ("rejected", "Rejected: do not run it, or do the same another way."),
    "respond": ("responded", "Do not run it. The person replied instead."),
    "withdrawn": ("withdrawn", "Not approved: do not run it."),
}


def reply(
    tx: Transaction,
    thread_id: str,
    settled: Sequence[str],
    by: Actor,
    text: str | None = None,
    attachments: Sequence[File] = (),
) -> None:
    """One Send is one reply. Only a held ask gets its own, for the hook that waits on it."""
    settled = [*settled, *_overtaken(tx, thread_id, by, bool(settled))] if text else settled
    together, seq = [], 0
    for ask in (asks.get(tx, ask_id).ask for ask_id in settled):
        told = Answered.of(ask)
        if ask.tool:
            last = _close_call(tx, ask, told, by)
        elif ask.held:
            last = _write(tx, thread_id, [told], by, None, ())
        else:
            last = 0
        if ask.held:
            _post(tx, thread_id, last, [told], by, None, (), held_ask_id=ask.id)
        else:
            together.append(told)
            seq = max(seq, last)
    questions = [each for each in together if each.tool is None]
    if questions or text:
        seq = _write(tx, thread_id, questions, by, text, attachments)
    if seq:
        _post(tx, thread_id, seq, together, by, text, attachments)
    threads.mark(tx, thread_id, by, unread=False)
    set_status(tx, thread_id)


def dismiss(tx: Transaction, thread_id: str, by: Actor) -> None:
    """The person stops or trashes the thread. An agent that is stopped on it must hear of that."""
    stopping = [held.ask for held in asks.open_in(tx, thread_id) if held.ask.stops]
    for ask in stopping:
        withdraw(tx, ask, by)
    if stopping:
        reply(tx, thread_id, [ask.id for ask in stopping], by)


def take_back(tx: Transaction, ask: Ask, words: str) -> None:
    """What the thread shows of an ask that ended without an answer here."""
    if ask.tool:
        result = Result(call_id=ask.call_id or "", outcome="withdrawn", text=words)
        entries.append(tx, ask.thread_id, None, result)
    else:
        note = Note(text=f"{words} ({lines.one_line(ask.title, 200)})")
        entries.append(tx, ask.thread_id, None, note)
    threads.update(tx, ask.thread_id, preview=words)
    set_status(tx, ask.thread_id)
    deliveries.changed(tx, ask.thread_id)


def let_prompts_go(tx: Transaction, thread_id: str) -> None:
    """Its conversation is gone, and with it whatever held these open."""
    for held in asks.open_in(tx, thread_id):
        if held.ask.held:
            withdraw(tx, held.ask, None)
            take_back(tx, held.ask, f"{held.ask.agent} left before this was answered.")
    deliveries.drop_held(tx, thread_id)


def withdraw(tx: Transaction, ask: Ask, by: Actor | None) -> None:
    asks.withdraw(tx, ask)
    record(tx, "withdraw", ask, by, {})


def record(tx: Transaction, decision: str, ask: Ask, by: Actor | None, more: JsonObject) -> None:
    ledger.record(
        tx,
        decision,
        by,
        thread_id=ask.thread_id,
        ask_id=ask.id,
        call_id=ask.call_id,
        tool=ask.tool,
        args=ask.args,
        detail={"asked": ask.title, **more},
    )


def set_status(tx: Transaction, thread_id: str, otherwise: str = "done") -> None:
    stopped = any(held.ask.stops for held in asks.open_in(tx, thread_id))
    threads.update(tx, thread_id, status="waiting" if stopped else otherwise)


def _overtaken(tx: Transaction, thread_id: str, by: Actor, has_answers: bool) -> list[str]:
    """Words may be "don't run it", and an agent that is held at a prompt could not read them."""
    found = [
        ask
        for ask in (held.ask for held in asks.open_in(tx, thread_id))
        if ask.tool or ask.held or (ask.stops and not has_answers)
    ]
    for ask in found:
        withdraw(tx, ask, by)
    return [ask.id for ask in found]


def _close_call(tx: Transaction, ask: Ask, told: Answered, by: Actor) -> int:
    outcome, words = _OUTCOMES[told.decision]
    result = Result(
        call_id=ask.call_id or "",
        outcome=outcome,
        text=words,
        edited_args=told.args if told.decision == "edit" else None,
        decided_by=by.name,
        remark=told.message,
        rule=ask.rule,
    )
    threads.update(tx, ask.thread_id, preview=f"{outcome.capitalize()}: {ask.summary}")
    return entries.append(tx, ask.thread_id, None, result)


def _write(
    tx: Transaction,
    thread_id: str,
    answers: Sequence[Answered],
    by: Actor,
    text: str | None,
    attachments: Sequence[File],
) -> int:
    words = _in_words(answers, text)
    brief = text or "; ".join(map(_in_brief, answers))
    threads.bring_forward(tx, thread_id, brief or "Left unanswered.")
    message = Message(text=words, author=by.name, attachments=list(attachments))
    return entries.append(tx, thread_id, None, message)


def _in_brief(told: Answered) -> str:
    verdict = told.review_id and {"approve": "Approved", "reject": "Changes asked for"}.get(
        told.decision
    )
    return verdict or ", ".join(told.picks) or told.message or ""


def _post(
    tx: Transaction,
    thread_id: str,
    seq: int,
    answers: Sequence[Answered],
    by: Actor,
    text: str | None,
    attachments: Sequence[File],
    held_ask_id: str | None = None,
) -> None:
    subject = json.dumps(threads.get(tx, thread_id).title, ensure_ascii=False)
    head = f"{by.name} replied in Laterbox to {subject} (thread_id {thread_id}):"
    made = AgentReply(
        id=new_id(),
        thread_id=thread_id,
        text=f"{head}\n\n{_in_words(answers, text)}",
        author=by.name,
        answers=list(answers),
        message=text,
        attachments=list(attachments),
    )
    deliveries.add(tx, made, seq, held_ask_id)


def _in_words(answers: Sequence[Answered], text: str | None) -> str:
    return "\n\n".join([*map(_one_in_words, answers), *filter(None, [text])])


def _one_in_words(told: Answered) -> str:
    # Quoted, because the reply is given as the person's turn and these words are an agent's.
    said = [f"> {line}" for line in told.asked.splitlines()]
    if told.review_id is not None:
        return "\n".join([*said, reviewing.VERDICTS[told.decision]]) + (
            f"\n\n{told.message}" if told.message else ""
        )
    if told.tool is not None:
        said.append(f"{_OUTCOMES[told.decision][1]} (ask_id {told.ask_id})")
        if told.decision == "edit":
            said.append(json.dumps(told.args, ensure_ascii=False))
    elif told.decision == "withdrawn":
        said.append("Left unanswered.")
    said += [f"Picked: {pick}" for pick in told.picks]
    if told.message:
        said.append(f"{'Comment' if told.picks or told.tool else 'Answer'}: {told.message}")
    if told.record:
        said.append(f"Recorded as a decision for this project: {told.record}")
    return "\n".join(said)
