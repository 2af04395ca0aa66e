"""A destructive call runs once its key field has been typed."""

from laterbox.errors import Invalid
from laterbox.inbox.actors import Actor
from laterbox.oversight import replies
from laterbox.schema.asks import Answer, Ask
from laterbox.schema.base import JsonObject


def check(ask: Ask, reply: Answer, by: Actor) -> JsonObject:
    """What the answer's ledger line says of it. A script may leave it out; a browser may not."""
    runs_it = reply.decision in ("approve", "edit") or replies.repeats_call(ask, reply)
    wanted = ask.confirm_for(reply.args)
    if wanted is None or not runs_it:
        return {}
    if reply.confirm is None and by.client != "browser":
        return {"confirmed": False}
    if not wanted.met_by(reply.confirm or ""):
        raise Invalid(
            f'This cannot be undone. To confirm it, type "{wanted.text}". Nothing changed.',
            code="unconfirmed",
        )
    return {"confirmed": True}
