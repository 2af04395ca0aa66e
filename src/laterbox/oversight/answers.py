"""Taking a person's answers: the answer, its ledger line and the wake-up commit together."""

from dataclasses import replace
from typing import Any

from laterbox.errors import Invalid
from laterbox.inbox import access, asks, calls, decisions, ledger, runs
from laterbox.inbox.actors import Actor
from laterbox.inbox.asks import Held
from laterbox.inbox.calls import Call
from laterbox.oversight import (
    cards,
    confirming,
    direction,
    effort,
    endings,
    policy_versions,
    replies,
    reviewing,
    server_asks,
)
from laterbox.oversight.approving import counting
from laterbox.oversight.attention import marks
from laterbox.oversight.granting import circumstances, offers
from laterbox.oversight.outside import settling
from laterbox.oversight.policy import Policy
from laterbox.schema.asks import Answer, AnswerTo, Ask, Send
from laterbox.schema.base import JsonObject
from laterbox.schema.entries import Message
from laterbox.store.database import Transaction


def send(
    tx: Transaction,
    thread_id: str,
    sent: Send,
    by: Actor,
    policy: Policy,
    noted: JsonObject | None = None,
) -> None:
    """Several answers and a message, all or nothing. `noted` joins their ledger lines."""
    by.require_person()
    head = access.thread(tx, thread_id, by)
    policy_versions.note(tx, policy)
    sent = reviewing.with_comments(tx, thread_id, sent, by)
    if not sent.answers and sent.text is None:
        raise Invalid("There is nothing to send. Give answers, comments or text.")
    if sent.attachments and sent.text is None:
        raise Invalid("Attachments go with a message. Give text too.")
    answered = []
    for given in sent.answers:
        held = asks.seen_by(tx, given.ask_id, by)
        if held.ask.thread_id != thread_id:
            raise Invalid(f"The ask {given.ask_id} belongs to another thread.")
        reply = replies.checked(held.ask, given, policy)
        counted = counting.take(tx, held.ask, reply, by, policy)
        facts = (noted or {}) | confirming.check(held.ask, reply, by) | counted.noted
        if counted.settles:
            _take(tx, replace(held, ask=counted.ask), counted.reply, by, facts)
            offers.take(tx, held.ask, reply, by, policy)
            answered.append(given.ask_id)
        elif sent.text is not None:
            raise Invalid(
                "This call needs another approval, and a message would withdraw it. Nothing was "
                "sent. Approve it by itself, with your words as its remark."
            )
        else:
            _note(tx, held, reply, by, facts, counting.PART[reply.decision])
        if reply.record:
            access.thread_to_work_in(tx, thread_id, by)
            decisions.add(tx, head.project_id, reply.record, by, thread_id)
    if head.conversation_id:
        if sent.text is not None:
            access.thread_to_steer(tx, thread_id, by)
        attached = access.attachments(tx, sent.attachments, by)
        settling.reply(tx, thread_id, answered, by, sent.text, attached)
    elif sent.text is not None:
        direction.say(tx, thread_id, sent.text, by, sent.attachments)


def answer(tx: Transaction, ask_id: str, reply: Answer, by: Actor, policy: Policy) -> str:
    """Answer an open ask, and wake its agent if that settles it. Returns its thread's id."""
    thread_id = asks.get(tx, ask_id).ask.thread_id
    send(tx, thread_id, Send(answers=[AnswerTo(ask_id=ask_id, **dict(reply))]), by, policy)
    return thread_id


def _take(tx: Transaction, held: Held, reply: Answer, by: Actor, noted: JsonObject) -> None:
    asks.settle(tx, held.ask, reply, by)
    _note(tx, held, reply, by, noted, reply.decision)
    call = calls.get(tx, held.call_id) if held.call_id else None
    if held.ask.kind == "approval" and reply.decision in ("approve", "edit"):
        args = held.ask.args if reply.args is None else reply.args
        approvers = asks.approvers(tx, held.ask.id)
        marks.remember(tx, held.ask.thread_id, held.ask.tool or "", args or {}, *approvers)
    if held.run_id is None:
        # An outside agent is told of a whole Send at once.
        return
    if not held.ask.stops:
        text = f"You asked: {held.ask.title}\n\nMy answer: {_words(reply)}"
        direction.deliver(tx, held.ask.thread_id, Message(text=text, author=by.name), by)
    elif call is None:
        _settle_budget(tx, held.ask, held.run_id, reply, by)
    elif held.ask.topic == "unknown_outcome":
        _settle_unknown(tx, held.ask, call, reply, by)
    elif held.ask.kind == "review":
        reviewing.settle_call(tx, held.ask, call, reply, by)
    elif held.ask.server is not None:
        _settle_for_server(tx, held.ask, call, reply, by)
    else:
        _settle_call(tx, call, reply, by)
    runs.wake(tx, held.run_id)


def _settle_call(tx: Transaction, call: Call, reply: Answer, by: Actor) -> None:
    decided: dict[str, Any] = {"decided_by": by.name, "remark": reply.message}
    match reply.decision:
        case "approve":
            calls.move(tx, call, "approved", **decided)
        case "edit":
            calls.move(tx, call, "approved", args=reply.args, edited=True, **decided)
        case "reject":
            calls.close(tx, call, "rejected", "Not run: the person rejected it.", **decided)
        case "respond":
            calls.close(tx, call, "responded", _words(reply), decided_by=by.name)


def _settle_for_server(tx: Transaction, ask: Ask, call: Call, reply: Answer, by: Actor) -> None:
    if reply.decision == "reject" and reply.message:
        call = calls.amend(tx, call, remark=reply.message)
    if call.state == "started":
        # The server holds the call open, and whoever runs it is watching the ask.
        return
    if ask.topic == "elicitation":
        answered = server_asks.result(ask, reply.decision, reply.args)
        calls.move(tx, call, "approved", memo={**(call.memo or {}), "answer": answered})
    elif reply.decision == "reject":
        text = f"Not run: the person declined to sign in to {ask.server}."
        calls.close(tx, call, "rejected", text, decided_by=by.name)
    else:
        calls.move(tx, call, "approved")


def signed_in(tx: Transaction, server: str, by: Actor) -> None:
    """Record a sign-in, and let the calls go on that waited for this person's."""
    ledger.record(tx, "sign_in", by, tool=f"mcp:{server}:*")
    for held in server_asks.awaiting_sign_in(tx, server, by.id):
        reply = Answer(decision="respond", digest=held.ask.digest, message="Signed in.")
        _take(tx, held, reply, by, {})


def _words(reply: Answer) -> str:
    return "\n\n".join(filter(None, [*(reply.picks or []), reply.message]))


def _settle_unknown(tx: Transaction, ask: Ask, call: Call, reply: Answer, by: Actor) -> None:
    decided: dict[str, Any] = {"decided_by": by.name, "remark": reply.message or call.remark}
    if replies.repeats_call(ask, reply):
        calls.repeat(tx, call, **decided)
    elif reply.picks == [cards.IT_HAPPENED]:
        text = "Its result was lost, but the person says that it happened. Do not repeat it."
        calls.close(tx, call, "done", text, **decided)
    else:
        calls.close(tx, call, "unknown", endings.UNKNOWN, **decided)


def _settle_budget(tx: Transaction, ask: Ask, run_id: str, reply: Answer, by: Actor) -> None:
    if reply.picks == [cards.GO_ON]:
        runs.renew_budget(tx, run_id)
    else:
        direction.cancel(tx, ask.thread_id, by)


def _note(
    tx: Transaction, held: Held, reply: Answer, by: Actor, noted: JsonObject, decision: str
) -> None:
    """In the person's sitting and in the ledger."""
    ask, call = held.ask, calls.get(tx, held.call_id) if held.call_id else None
    effort.count(tx, ask, reply, by)
    detail: JsonObject = {"asked": ask.title, "digest": ask.digest, **noted}
    detail |= reply.model_dump(mode="json", include={"message", "picks"}, exclude_none=True)
    if reply.decision == "edit":
        detail["proposed_args"] = ask.args
    if ask.kind == "approval":
        detail |= circumstances.of_ask(tx, ask).for_ledger
    if ask.kind == "review":
        detail |= reviewing.shown_for_ledger(tx, ask)
    ledger.record(
        tx,
        decision,
        by,
        thread_id=ask.thread_id,
        ask_id=ask.id,
        call_id=held.call_id if held.run_id else ask.call_id,
        tool=call.tool if call else ask.tool,
        rule=call.rule if call else ask.rule,
        args=ask.args if reply.args is None else reply.args,
        detail=detail,
    )
