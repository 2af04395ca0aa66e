"""Lines of the ledger."""

from datetime import datetime

from laterbox.schema.base import JsonObject, Reply


class LedgerLine(Reply):
    seq: int
    at: datetime
    actor: str
    """The name of who decided: a person, or `policy`."""
    actor_id: str | None
    client: str | None
    """The kind of credential that the decision came with."""
    decision: str
    tool: str | None
    rule: str | None
    thread_id: str | None
    ask_id: str | None
    call_id: str | None
    args: JsonObject | None
    """What was to run. Null once the thread is deleted."""
    detail: JsonObject | None
    """The rest of what was decided: the proposed arguments, a reason, the picks."""
    content_hash: str
    previous_hash: str
    hash: str


class LedgerCheck(Reply):
    intact: bool
    lines: int
    head: str
    """The last good line's hash."""
    problem: str | None
