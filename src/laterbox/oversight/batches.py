"""Like approvals from many threads. A batch is only a view: every row is answered by itself."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from laterbox.chain.hashing import digest
from laterbox.errors import Invalid, LaterboxError
from laterbox.inbox import asks, idempotency
from laterbox.inbox.actors import Actor
from laterbox.oversight import answers
from laterbox.oversight.attention import marks, oddness
from laterbox.oversight.policy import Policy
from laterbox.schema import limits
from laterbox.schema.asks import AnswerTo, Ask, Send
from laterbox.schema.base import ErrorDetail, JsonObject, Page
from laterbox.schema.batches import (
    Batch,
    BatchAnswers,
    BatchColumn,
    BatchOutcome,
    BatchRow,
    RowOutcome,
)
from laterbox.store.columns import new_id
from laterbox.store.database import Transaction

MAX_ROWS = limits.ANSWERS_PER_SEND
MAX_ASKS = 2000


def listed(tx: Transaction, reader: Actor) -> Page[Batch]:
    """The batch with the oldest ask first."""
    alike = defaultdict(list)
    titles = {}
    for ask, title in asks.approvals_in_action(tx, reader.id, MAX_ASKS):
        if ask.risk != "destructive" and not _is_edited(ask):
            alike[_batch_id(ask)].append(ask)
            titles[ask.thread_id] = title
    return Page(
        items=[
            _batch(batch_id, marks.as_seen_by(tx, found, reader), titles)
            for batch_id, found in alike.items()
            if len({ask.thread_id for ask in found}) > 1
        ]
    )


def answer(
    tx: Transaction,
    given: BatchAnswers,
    by: Actor,
    policy: Policy,
    key: idempotency.Key | None = None,
) -> BatchOutcome:
    """Only the rows named. One that cannot be taken changes nothing, and holds up no other."""
    by.require_person()
    noted: JsonObject = {"batch": new_id(), "batch_rows": len(given.answers)}
    items = []
    for position, row in enumerate(given.answers):
        its_key = key and replace(key, key=f"{key.key}\n{position}")
        error = None
        try:
            with tx.attempt():
                idempotency.once(tx, its_key, partial(_take, tx, row, by, policy, noted))
        except LaterboxError as refusal:
            error = ErrorDetail(code=refusal.code, message=refusal.message)
        waits = error is None and asks.get(tx, row.ask_id).ask.state == "open"
        items.append(RowOutcome(ask_id=row.ask_id, ok=error is None, error=error, still_open=waits))
    answered = sum(each.ok for each in items)
    return BatchOutcome(items=items, answered=answered, refused=len(items) - answered)


def _take(tx: Transaction, row: AnswerTo, by: Actor, policy: Policy, noted: JsonObject) -> str:
    ask = asks.seen_by(tx, row.ask_id, by).ask
    if ask.kind != "approval" or ask.risk == "destructive":
        what = "A destructive call" if ask.kind == "approval" else f"A {ask.kind}"
        raise Invalid(
            f"{what} is never answered in a batch. Answer it in its thread.", code="not_batchable"
        )
    if _is_edited(ask) and row.decision != "reject":
        raise Invalid(
            "Someone has edited this call. See what they changed, in its thread.",
            code="not_batchable",
        )
    answers.send(tx, ask.thread_id, Send(answers=[row]), by, policy, noted)
    return ask.id


def _is_edited(ask: Ask) -> bool:
    return ask.state == "open" and ask.approving is not None and ask.approving.edit is not None


def _batch_id(ask: Ask) -> str:
    """By the definition as it is shown: that of a write also covers the file's present text."""
    return digest(ask.tool, ask.title, ask.description, ask.input_schema, ask.risk)[:16]


def _batch(batch_id: str, found: list[Ask], titles: dict[str, str]) -> Batch:
    shown = found[:MAX_ROWS]
    values = defaultdict(list)
    for ask in shown:
        for name, value in (ask.args or {}).items():
            values[name].append(digest(value))
    return Batch(
        id=batch_id,
        tool=shown[0].tool or "",
        title=shown[0].title,
        columns=[
            BatchColumn(name=name, same=held == held[:1] * len(shown))
            for name, held in values.items()
        ],
        rows=[
            BatchRow(ask=ask, thread_title=titles[ask.thread_id], odd=bool(why), why_odd=why)
            for ask, why in zip(shown, oddness.reasons(shown), strict=True)
        ],
        more=len(found) - len(shown),
    )
