"""Checking an answer against its ask, before anything is changed."""

from laterbox.chain.hashing import digest
from laterbox.errors import Conflict, Invalid
from laterbox.inbox import asks, lines
from laterbox.oversight import definitions, forms
from laterbox.oversight.policy import Policy
from laterbox.schema.asks import RUN_IT_AGAIN, Answer, Ask
from laterbox.schema.base import JsonObject


def checked(ask: Ask, reply: Answer, policy: Policy) -> Answer:
    """The answer in its plainest form, or an error that says why it cannot be taken."""
    if ask.state != "open":
        raise asks.too_late(ask)
    if reply.decision not in ask.allowed:
        raise Invalid(
            f'"{reply.decision}" is not allowed on this {ask.kind}. Use {" or ".join(ask.allowed)}.'
        )
    if reply.digest != ask.digest:
        raise Conflict(f"{_why_stale(ask)} Look at the ask again.", code="stale")
    message = reply.message if reply.message and reply.message.strip() else None
    reply = reply.model_copy(update={"message": message, "picks": reply.picks or None})
    if ask.server is not None and reply.decision == "reject":
        return reply.model_copy(update={"args": None, "picks": None})
    if ask.topic == "elicitation" and ask.input_schema is not None:
        return _with_checked_form(ask.input_schema, reply)
    reply = _with_checked_args(ask, reply)
    if ask.kind == "question":
        reply = _with_checked_pick(ask, reply)
    elif reply.picks:
        raise Invalid(f"This {ask.kind} has no options to pick.")
    elif reply.decision == "respond" and message is None:
        raise Invalid("respond needs a message: what the agent is told in place of a result.")
    if (ask.tool and reply.decision in ("approve", "edit")) or repeats_call(ask, reply):
        _check_not_denied(ask, reply, policy)
    return reply


def repeats_call(ask: Ask, reply: Answer) -> bool:
    return ask.topic == "unknown_outcome" and reply.picks == [RUN_IT_AGAIN]


def _why_stale(ask: Ask) -> str:
    if ask.approving is None or ask.approving.edit is None:
        return "This answer is for something other than what is asked."
    edit = ask.approving.edit
    names = lines.one_line(", ".join(edit.changed_in(ask.args or {})), 200)
    return f"{edit.by} has edited this call{f' ({names})' * bool(names)}, so your answer is stale."


def _with_checked_args(ask: Ask, reply: Answer) -> Answer:
    # By digest, because Python holds true and 1 to be equal.
    unchanged = digest(reply.args) == digest(ask.args)
    if reply.decision != "edit":
        if reply.args is not None and not unchanged:
            raise Invalid(f'"{reply.decision}" takes no args. To change them, use "edit".')
        return reply.model_copy(update={"args": None})
    if reply.args is None:
        raise Invalid("edit needs args: all the arguments that the tool is to run with.")
    if unchanged:
        return reply.model_copy(update={"decision": "approve", "args": None})
    try:
        problem = definitions.misfit(ask.input_schema or {}, reply.args)
    except definitions.UnusableSchema as error:
        raise Invalid(
            f"An edit cannot be checked, because the schema of {ask.tool} is faulty ({error}). "
            "Approve it as it is, or reject it and say what to change."
        ) from error
    if problem:
        raise Invalid(f"The edit does not fit {ask.tool}: {problem}.")
    return reply


def _with_checked_form(schema: JsonObject, reply: Answer) -> Answer:
    values = reply.args
    if values is None:
        values = forms.from_text(schema, ", ".join(reply.picks or []) or reply.message or "")
    filled = {"args": forms.checked(schema, values), "message": None, "picks": None}
    return reply.model_copy(update=filled)


def _with_checked_pick(ask: Ask, reply: Answer) -> Answer:
    labels = [option.label for option in ask.options]
    choices = ", ".join(f'"{label}"' for label in labels) or "none"
    if reply.picks is None:
        if typed := _label(labels, reply.message or ""):
            return reply.model_copy(update={"picks": [typed], "message": None})
        if not ask.free_text:
            raise Invalid(f"Answer with one of {choices}.")
        if reply.message is None:
            raise Invalid("The answer is empty. Write a message or pick an option.")
        return reply
    picked = [_label(labels, each) for each in reply.picks]
    if None in picked or (len(picked) > 1 and not ask.multiple):
        how_many = "any" if ask.multiple else "exactly one"
        raise Invalid(f"Pick {how_many} of this question's options: {choices}.")
    return reply.model_copy(update={"picks": [label for label in labels if label in picked]})


def _label(labels: list[str], typed: str) -> str | None:
    if typed in labels:
        return typed
    alike = [label for label in labels if label.casefold() == typed.strip().casefold()]
    return alike[0] if len(alike) == 1 else None


def _check_not_denied(ask: Ask, reply: Answer, policy: Policy) -> None:
    if policy.problem:
        raise Conflict(
            f"Nothing can be approved until the policy can be read. {policy.problem}",
            code="broken_file",
        )
    args = ask.args if reply.args is None else reply.args
    if rule := policy.denial(ask.tool or "", args or {}):
        raise Invalid(f"This cannot be approved: {rule} forbids it.", code="denied")
