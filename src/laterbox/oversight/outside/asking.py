"""The asks that an outside agent opens."""

import json
import re
import textwrap
from functools import partial

from laterbox.errors import Conflict
from laterbox.inbox import (
    asks,
    lines,
)
from laterbox.inbox.actors import Actor
from laterbox.oversight import cards, reviewing
from laterbox.oversight.definitions import Definition
from laterbox.oversight.outside import settling
from laterbox.reviews import preparing
from laterbox.reviews.preparing import Piece, Prepared
from laterbox.schema import limits
from laterbox.schema.agents import (
    ApprovalRequest,
    Question,
    label,
)
from laterbox.schema.asks import AskContent, Decision, Option
from laterbox.schema.reviews import Review
from laterbox.store.database import Transaction

MAX_OPEN_ASKS = limits.ANSWERS_PER_SEND


def check_room(tx: Transaction, thread_id: str, more: int) -> None:
    if more and len(asks.open_in(tx, thread_id)) + more > MAX_OPEN_ASKS:
        raise Conflict(f"A thread can hold {MAX_OPEN_ASKS} open asks. Withdraw the stale ones.")


def question(agent: Actor, asked: Question, *, held: bool) -> AskContent:
    who, stops = label(agent.name), asked.stopped or held
    return AskContent(
        kind="question",
        topic="agent",
        title=asked.text,
        summary=lines.preview(asked.text),
        why=f"{who} {'cannot go on without your answer' if stops else 'is going on meanwhile'}.",
        allowed=["respond"],
        agent=who,
        stops=stops,
        held=held,
        options=[Option(**dict(each)) for each in asked.labelled],
        recommended=asked.recommended,
        multiple=asked.multiple,
        holds_up=asked.holds_up,
        free_text=True,
    )


def approval(
    agent: Actor, request: ApprovalRequest, definition: Definition, why: str, rule: str
) -> AskContent:
    usual: list[Decision] = (
        ["approve", "edit", "reject"] if request.editable else ["approve", "reject"]
    )
    who = label(agent.name)
    particulars = {
        "why": f"{who} asks for your approval." if rule.startswith("default") or not why else why,
        "rule": rule,
        "allowed": list(dict.fromkeys(request.allowed or usual)),
        "description": None,
        "input_schema": request.input_schema,
        "account": request.why,
        "agent": who,
        "held": request.held,
    }
    return cards.approval(definition, request.args, why).model_copy(update=particulars)


def plan_of(request: ApprovalRequest) -> Prepared | None:
    """Its summary has the rest of the call, which a verdict on the plan approves too."""
    if request.plan is None:
        return None
    heading = re.search(r"^#{1,6} +(\S.{0,2000})", request.plan, re.MULTILINE)
    title = lines.unmarked(heading[1]) if heading else "Plan"
    summary = ""
    if rest := {name: value for name, value in request.args.items() if value != request.plan}:
        shown = textwrap.indent(json.dumps(rest, indent=2), "    ")
        summary = f"Approving this plan also approves its call, with:\n\n{shown}"
    return preparing.document(title, summary, Piece("plan.md", request.plan.encode()))


def about_plan(
    tx: Transaction, agent: Actor, thread_id: str, made: Prepared, card: AskContent, call_id: str
) -> str:
    """It stays that call's ask, so the rules on the call still hold when it is answered."""
    of_call = {name: getattr(card, name) for name in ("tool", "args", "rule", "held")}
    shown = reviewing.card(made, stops=True).model_copy(update=of_call)
    return review(tx, agent, thread_id, made, shown, call_id).ask_id or ""


def review(
    tx: Transaction,
    agent: Actor,
    thread_id: str,
    made: Prepared,
    shown: AskContent,
    call_id: str | None = None,
) -> Review:
    reviewing.check(tx, thread_id, made)
    for earlier in reviewing.superseded(tx, thread_id, made):
        settling.withdraw(tx, earlier, agent)
        if earlier.call_id:
            settling.take_back(tx, earlier, "A newer plan took its place.")
    check_room(tx, thread_id, 1)
    who = label(agent.name)
    ask = partial(asks.open_ask, tx, thread_id, proposal_id=call_id)
    return reviewing.file(tx, thread_id, made, shown.model_copy(update={"agent": who}), who, ask)
