"""The tools that outside agents call, whichever transport they come by."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import Any

from laterbox.bridge import arguments
from laterbox.client import Agent
from laterbox.errors import Unreachable
from laterbox.schema.agents import WAIT_SECONDS
from laterbox.schema.base import JsonObject
from laterbox.schema.submissions import Submitted

_POLL_SECONDS = 20
_ACKNOWLEDGEMENT_TRIES = 20


@dataclass(frozen=True)
class Caller:
    agent: Agent
    gone: Event
    """Set once the client no longer waits for this call."""


@dataclass(frozen=True)
class Tool:
    description: str
    takes: type[arguments.Arguments]
    run: Callable[[Caller, Any], JsonObject]
    only_reads: bool = False


def _send_message(caller: Caller, given: arguments.SendMessage) -> JsonObject:
    sent = caller.agent.send(
        given.subject,
        given.body,
        thread_id=given.thread_id,
        questions=given.questions,
        attachments=given.attachments,
        key=given.idempotency_key,
    )
    next_step = _how_to_hear(sent.wakes) if sent.ask_ids else "Sent. The person may reply later."
    return {"thread_id": sent.thread_id, "ask_ids": [*sent.ask_ids], "next": next_step}


def _request_approval(caller: Caller, given: arguments.RequestApproval) -> JsonObject:
    asked = caller.agent.request_approval(
        given.tool, given.args, why=given.why, thread_id=given.thread_id, key=given.idempotency_key
    )
    result: JsonObject = {"thread_id": asked.thread_id, "ask_id": asked.ask_id}
    if asked.verdict is None:
        return result | {"next": f"It is not approved yet. {_how_to_hear(asked.wakes)}"}
    then = "Go ahead" if asked.verdict.decision == "approve" else "Do not do it, in any way"
    return result | dict(asked.verdict) | {"next": f"{then}: a rule has decided."}


def _submit_plan(caller: Caller, given: arguments.SubmitPlan) -> JsonObject:
    return _submitted(
        caller.agent.submit_plan(
            given.title, given.plan, path=given.path, summary=given.summary, **given.asking
        )
    )


def _submit_prototype(caller: Caller, given: arguments.SubmitPrototype) -> JsonObject:
    return _submitted(
        caller.agent.submit_prototype(
            given.title,
            given.path,
            files=given.files,
            html=given.html,
            summary=given.summary,
            **given.asking,
        )
    )


def _submit_review(caller: Caller, given: arguments.SubmitReview) -> JsonObject:
    return _submitted(
        caller.agent.submit_review(
            given.title,
            given.summary,
            given.sections,
            base=given.base,
            patch=given.patch,
            **given.asking,
        )
    )


def _submitted(sent: Submitted) -> JsonObject:
    advice = [
        "It is not approved yet.",
        "The person sees these warnings too: split the work, and submit it again."
        * bool(sent.warnings),
        "The unmentioned files are shown in a last section." * bool(sent.unmentioned),
        _how_to_hear(sent.wakes),
    ]
    return sent.model_dump(mode="json", exclude={"wakes"}) | {
        "next": " ".join(filter(None, advice))
    }


def _wait_for_reply(caller: Caller, given: arguments.WaitForReply) -> JsonObject:
    deadline = time.monotonic() + min(given.timeout_seconds, WAIT_SECONDS)
    while not caller.gone.is_set():
        seconds = max(0, min(deadline - time.monotonic(), _POLL_SECONDS))
        try:
            found = caller.agent.take("wait_for_reply", thread_id=given.thread_id, seconds=seconds)
        except Unreachable:
            if not seconds:
                raise
            caller.gone.wait(0.2)
            continue
        if found.replies and not caller.gone.is_set():
            ours = _acknowledged(caller.agent, [each.id for each in found.replies])
            if replies := [each for each in found.replies if each.id in ours]:
                return {"replies": [each.model_dump(mode="json") for each in replies]}
        elif found.replies:
            caller.agent.acknowledge([each.id for each in found.replies], "released")
        elif found.elsewhere:
            return {"replies": [], "next": "There is a reply. End your turn, and it comes next."}
        if time.monotonic() >= deadline:
            break
    return {"replies": [], "next": "No reply yet. Do other work, or call this again."}


def _read_thread(caller: Caller, given: arguments.ReadThread) -> JsonObject:
    thread = caller.agent.thread(given.thread_id)
    brief = {"id", "kind", "state", "title", "tool", "args", "options", "answers"}
    return thread.model_dump(mode="json", exclude={"asks"}) | {
        "asks": [
            ask.model_dump(mode="json", include=brief, exclude_none=True) for ask in thread.asks
        ]
    }


def _list_decisions(caller: Caller, _given: arguments.Arguments) -> JsonObject:
    brief = {"id", "text", "author", "updated_at"}
    found = caller.agent.decisions()
    return {"decisions": [each.model_dump(mode="json", include=brief) for each in found]}


def _withdraw(caller: Caller, given: arguments.Withdraw) -> JsonObject:
    ask = caller.agent.withdraw(given.ask_id)
    return {"ask_id": ask.id, "state": ask.state}


def _how_to_hear(wakes: bool) -> str:
    if wakes:
        return "The reply will come as your next turn. Do other work, or end this turn."
    return "Call wait_for_reply with this thread_id for the reply."


def _acknowledged(agent: Agent, ids: list[str]) -> list[str]:
    receipt = secrets.token_hex(8)
    for _ in range(_ACKNOWLEDGEMENT_TRIES):
        try:
            return agent.acknowledge(ids, receipt=receipt)
        except Unreachable:
            time.sleep(0.25)
    # It may have been recorded, and would then never be offered again. Twice beats never.
    return ids


TOOLS = {
    "send_message": Tool(
        "Write to the person's inbox: a result, or questions for them. It returns at once.",
        arguments.SendMessage,
        _send_message,
    ),
    "request_approval": Tool(
        "Ask the person to approve an action. It returns at once, and is no approval: wait for "
        "the reply, and then use the args that it gives, which they may have edited.",
        arguments.RequestApproval,
        _request_approval,
    ),
    "submit_plan": Tool(
        "Have the person review a plan or another document. They annotate it, and approve it or "
        "ask for changes. It returns at once, and is no approval.",
        arguments.SubmitPlan,
        _submit_plan,
    ),
    "submit_prototype": Tool(
        "Have the person try an HTML prototype, or look at an image, and pin comments to it. The "
        "page runs with no network, so include every file that it needs. It returns at once.",
        arguments.SubmitPrototype,
        _submit_prototype,
    ),
    "submit_review": Tool(
        "Have the person review your change, section by section. Laterbox takes the diff from git "
        "(new files included). Keep a section under 400 changed lines and the whole under 1,000. "
        "It returns at once.",
        arguments.SubmitReview,
        _submit_review,
    ),
    "wait_for_reply": Tool(
        "Wait up to 50 seconds for the person's reply in a thread of yours. Each comes once.",
        arguments.WaitForReply,
        _wait_for_reply,
    ),
    "read_thread": Tool(
        "Read the latest messages, questions and answers of a thread in this project.",
        arguments.ReadThread,
        _read_thread,
        only_reads=True,
    ),
    "list_decisions": Tool(
        "The person's standing decisions for this project. Follow them, and do not ask again.",
        arguments.Arguments,
        _list_decisions,
        only_reads=True,
    ),
    "withdraw": Tool(
        "Take back a question, a review or a request of yours that no longer needs an answer.",
        arguments.Withdraw,
        _withdraw,
    ),
}
