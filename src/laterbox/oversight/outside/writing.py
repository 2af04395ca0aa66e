"""What an outside agent writes: messages, questions, calls to approve and finished turns."""

import json
from collections.abc import Callable
from typing import TypeVar

from laterbox.chain.hashing import digest
from laterbox.errors import Conflict, Forbidden, Invalid, NotFound
from laterbox.inbox import (
    asks,
    conversations,
    deliveries,
    entries,
    idempotency,
    ledger,
    lines,
    outside_runs,
    threads,
)
from laterbox.inbox.actors import Actor
from laterbox.oversight import cards, landing, policy_versions, reviewing
from laterbox.oversight.approving import courses
from laterbox.oversight.attention import marks
from laterbox.oversight.definitions import Definition
from laterbox.oversight.granting import judging
from laterbox.oversight.granting.judging import Judged
from laterbox.oversight.outside import asking, reach, settling
from laterbox.oversight.policy import UNATTENDED, Policy
from laterbox.reviews.preparing import Prepared
from laterbox.schema import limits
from laterbox.schema.agents import (
    AgentMessage,
    ApprovalRequest,
    Report,
    Requested,
    Sent,
    TurnEnded,
    Verdict,
    Withdrawal,
    Written,
    label,
)
from laterbox.schema.asks import Ask, Risk
from laterbox.schema.entries import Note, Outcome, ProposedCall, Result, Turn
from laterbox.schema.submissions import Submission, Submitted
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction

Made = TypeVar("Made", Sent, Requested, Submitted)

_THERE = {"approve": "Approved", "reject": "Rejected", "unknown": "Answered"}


def send(tx: Transaction, agent: Actor, message: AgentMessage) -> Sent:
    if not (message.body.strip() or message.questions or message.attachments):
        raise Invalid("The message is empty. Give it a body, questions or attachments.")

    def act() -> Sent:
        thread_id = _thread_for(tx, agent, message, message.subject)
        asking.check_room(tx, thread_id, len(message.questions))
        text = message.body
        if text.strip() and message.thread_id and _is_new_subject(tx, thread_id, message.subject):
            text = f"**{lines.one_line(message.subject, limits.TITLE_CHARS)}**\n\n{text}"
        attached = reach.attachable(tx, agent, message.attachments)
        turn = Turn(text=text, calls=[], model=label(agent.name), attachments=attached)
        entries.append(tx, thread_id, None, turn)
        shown = message.body.strip() or message.subject
        if message.questions:
            # Its questions notify.
            threads.bring_forward(tx, thread_id, shown)
        else:
            landing.announce(tx, thread_id, shown, at_once=False)
            outside_runs.end(tx, thread_id, agent.name)
        if message.questions and not message.held:
            threads.mark_output(tx, thread_id)
        asked = [asking.question(agent, each, held=message.held) for each in message.questions]
        ask_ids = [asks.open_ask(tx, thread_id, card) for card in asked]
        settling.set_status(tx, thread_id)
        return Sent(thread_id=thread_id, ask_ids=ask_ids, wakes=_wakes(tx, thread_id))

    return _once(tx, agent, message, Sent, act)


def request_approval(
    tx: Transaction, agent: Actor, request: ApprovalRequest, policy: Policy
) -> Requested:
    """Under the same rules as any call. Its name goes first, so it borrows no other's."""
    tool, schema = f"{agent.name}:{request.tool.strip()}", request.input_schema or {}
    title = lines.one_line(request.tool, limits.NAME_CHARS)
    risk: Risk = "destructive" if request.destructive else "consequential"
    definition = Definition(tool, title, "", schema, risk, digest(schema))

    def act() -> Requested:
        policy_versions.note(tx, policy)
        subject = cards.approval(definition, request.args, "").summary
        thread_id = _thread_for(tx, agent, request, subject)
        judged = judging.judge(tx, thread_id, definition, request.args, policy)
        verdict = judged.verdict
        card = asking.approval(agent, request, definition, verdict.why, verdict.rule)
        call = ProposedCall(
            id=new_id(), name=title, tool=tool, title=title, risk=card.risk, args=request.args
        )
        # Running without approvals is no approval of a plan.
        needs_a_person = "approve" not in card.allowed or (
            request.plan and verdict.rule == UNATTENDED
        )
        is_asked = verdict.effect == "ask" or (verdict.effect == "allow" and bool(needs_a_person))
        plan = asking.plan_of(request) if is_asked else None
        turn = Turn(text=plan.summary if plan else "", calls=[call], model=label(agent.name))
        entries.append(tx, thread_id, None, turn)
        ask_id = decided = None
        if is_asked:
            asking.check_room(tx, thread_id, 1)
            if plan is None:
                card = marks.marked(tx, thread_id, card)
                ask_id = asks.open_ask(tx, thread_id, card, proposal_id=call.id)
            else:
                ask_id = asking.about_plan(tx, agent, thread_id, plan, card, call.id)
            courses.keep_current(tx, policy, thread_id)
            settling.set_status(tx, thread_id)
        else:
            decided = _by_rule(tx, thread_id, call, judged)
        wakes = _wakes(tx, thread_id)
        return Requested(thread_id=thread_id, ask_id=ask_id, verdict=decided, wakes=wakes)

    return _once(tx, agent, request, Requested, act)


def submit(tx: Transaction, agent: Actor, sent: Submission, made: Prepared) -> Submitted:
    if sent.held:
        raise Invalid("A review cannot be held. Send a plan with its call, as an approval.")

    def act() -> Submitted:
        thread_id = _thread_for(tx, agent, sent, made.title)
        turn = Turn(text=made.summary, calls=[], model=label(agent.name))
        entries.append(tx, thread_id, None, turn)
        threads.bring_forward(tx, thread_id, made.summary.strip() or made.title)
        threads.mark_output(tx, thread_id)
        review = asking.review(tx, agent, thread_id, made, reviewing.card(made, stops=sent.stopped))
        asking.check_room(tx, thread_id, len(sent.questions))
        asked = [asking.question(agent, each, held=False) for each in sent.questions]
        ask_ids = [review.ask_id or "", *(asks.open_ask(tx, thread_id, card) for card in asked)]
        settling.set_status(tx, thread_id)
        return Submitted(
            thread_id=thread_id,
            ask_ids=ask_ids,
            wakes=_wakes(tx, thread_id),
            review_id=review.id,
            version=review.version,
            size=review.size,
            warnings=review.warnings,
            unmentioned=made.unmentioned,
        )

    return _once(tx, agent, sent, Submitted, act)


def turn_ended(tx: Transaction, agent: Actor, ended: TurnEnded) -> Sent:
    def act() -> Sent:
        thread_id = reach.home_thread(tx, agent, conversations.touch(tx, agent, ended.conversation))
        said = Turn(text=ended.text, calls=[], model=label(agent.name))
        failure = Note(text=f"{label(agent.name)} failed: {ended.text}", tone="failure")
        entries.append(tx, thread_id, None, failure if ended.failed else said)
        outside_runs.end(tx, thread_id, agent.name, failed=ended.failed)
        landing.announce(tx, thread_id, (failure if ended.failed else said).text, at_once=False)
        settling.set_status(tx, thread_id, "failed" if ended.failed else "done")
        return Sent(thread_id=thread_id, ask_ids=[], wakes=_wakes(tx, thread_id))

    return _once(tx, agent, ended, Sent, act)


def withdraw(tx: Transaction, agent: Actor, ask_id: str, how: Withdrawal) -> Ask:
    ask, who = reach.own_ask(tx, agent, ask_id), label(agent.name)
    there = how.answered_there and f"{_THERE[how.answered_there]} in {who}'s own window."
    if ask.state == "open":
        if there:
            asks.withdraw(tx, ask)
            settling.record(tx, "answered_there", ask, agent, {"reported": how.answered_there})
        else:
            settling.withdraw(tx, ask, agent)
        settling.take_back(tx, ask, there or f"{who} withdrew this.")
    elif ask.held and deliveries.drop_held(tx, ask.thread_id, ask.id):
        # Both were answered at once, and the agent went by its own prompt.
        settling.record(tx, "answered_there", ask, agent, {"reported": how.answered_there})
        words = f"{there or f'{who} had stopped waiting.'} Your answer here came too late."
        entries.append(tx, ask.thread_id, None, Note(text=words))
        landing.announce(tx, ask.thread_id, words, at_once=False)
    elif ask.state == "answered" and not ask.held:
        raise Conflict(
            "The person has already answered this. Call wait_for_reply or read_thread for that.",
            code="already_answered",
        )
    return asks.get(tx, ask_id).ask.for_agent()


def report(tx: Transaction, agent: Actor, ask_id: str, told: Report) -> None:
    ask = reach.own_ask(tx, agent, ask_id)
    if ask.tool is None or ask.state == "open":
        raise Conflict("Only an approval that is no longer open has an outcome to report.")
    ran = next((each.args for each in ask.answers if each.args is not None), ask.args)
    ask = ask.model_copy(update={"args": ran})
    settling.record(tx, f"reported_{told.outcome}", ask, agent, {"text": told.text})
    if told.outcome == "failed":
        words = f"{label(agent.name)} says that {ask.title} failed. {told.text}".strip()
        entries.append(tx, ask.thread_id, None, Note(text=words))


def _once(
    tx: Transaction,
    agent: Actor,
    written: Written | TurnEnded,
    kind: type[Made],
    act: Callable[[], Made],
) -> Made:
    # A retry uploads its files again, and may come from a restarted agent.
    same = written.model_dump(mode="json", exclude={"attachments", "conversation"})
    key = idempotency.Key(agent.id, written.key, digest(same)) if written.key else None
    made = kind(**json.loads(idempotency.once(tx, key, lambda: act().model_dump_json())))
    if key is None:
        return made
    conversation = conversations.touch(tx, agent, written.conversation)
    try:
        reach.owned(tx, agent, conversation, made.thread_id)
    except (Conflict, Forbidden, NotFound):
        return made.model_copy(update={"wakes": False})
    return made.model_copy(update={"wakes": conversation.wakes})


def _thread_for(tx: Transaction, agent: Actor, written: Written, subject: str) -> str:
    conversation = conversations.touch(tx, agent, written.conversation)
    if written.thread_id:
        thread_id = reach.owned(tx, agent, conversation, written.thread_id).id
        threads.update(tx, thread_id, trashed_at=None)
    elif written.held:
        thread_id = reach.home_thread(tx, agent, conversation)
    else:
        thread_id = reach.new_thread(tx, agent, conversation, subject)
    outside_runs.note_work(tx, thread_id, agent.name)
    return thread_id


def _wakes(tx: Transaction, thread_id: str) -> bool:
    return bool(conversations.get(tx, threads.get(tx, thread_id).conversation_id or "").wakes)


def _is_new_subject(tx: Transaction, thread_id: str, subject: str) -> bool:
    plain = lines.one_line(subject, limits.TITLE_CHARS).casefold().removeprefix("re: ")
    return plain != threads.get(tx, thread_id).title.casefold()


def _by_rule(tx: Transaction, thread_id: str, call: ProposedCall, judged: Judged) -> Verdict:
    rule, allowed = judged.verdict.rule, judged.verdict.effect == "allow"
    judging.spend(tx, judged)
    ledger.record(
        tx,
        "allow" if allowed else "deny",
        None,
        thread_id=thread_id,
        call_id=call.id,
        tool=call.tool,
        rule=rule,
        args=call.args,
        detail=judged.where.for_ledger,
    )
    if allowed:
        marks.allowed_outside(tx, thread_id, call.tool or "", call.args)
    words = f"{'Allowed' if allowed else 'Denied'} by {rule}."
    outcome: Outcome = "approved" if allowed else "denied"
    entries.append(
        tx, thread_id, None, Result(call_id=call.id, outcome=outcome, text=words, rule=rule)
    )
    threads.update(tx, thread_id, preview=lines.one_line(f"{call.title}: {words}", 160))
    return Verdict(decision="approve" if allowed else "reject", rule=rule)
