"""Reading the ledger: filtered pages, and exports."""

from array import array
from collections.abc import AsyncIterator, Sequence

import sqlalchemy as sa

from laterbox.chain import exports
from laterbox.errors import NotFound
from laterbox.inbox import cursors, sharing
from laterbox.inbox.actors import AUDITING_ROLES, Actor
from laterbox.inbox.ledger import WITH_CONTENT, links
from laterbox.schema.base import Page
from laterbox.schema.ledger import (
    OUTCOMES,
    ExportFormat,
    LedgerChoices,
    LedgerFilter,
    LedgerLine,
    Order,
)
from laterbox.store.columns import ID_LENGTH
from laterbox.store.database import Database, Row, Transaction
from laterbox.store.tables import ledger, threads

_EXPORTED_AT_ONCE = 200
_WITHOUT_OUTCOME = (*OUTCOMES, "deny", "reject", "withdraw", "part_approve", "part_edit")


def page(
    tx: Transaction,
    reader: Actor,
    which: LedgerFilter,
    order: Order,
    *,
    limit: int,
    cursor: str | None,
) -> Page[LedgerLine]:
    seq, newest = ledger.c.seq, order == "newest"
    query = WITH_CONTENT.where(*_conditions(which, reader)).order_by(seq.desc() if newest else seq)
    if cursor:
        last = cursors.number(cursor)
        query = query.where(seq < last if newest else seq > last)
    rows, following = cursors.split(tx.rows(query.limit(limit + 1)), limit, lambda row: row.seq)
    return Page(items=_lines(tx, rows), next_cursor=following)


def line(tx: Transaction, reader: Actor, seq: int) -> LedgerLine:
    query = WITH_CONTENT.where(ledger.c.seq == seq, readable_by(reader))
    row = tx.row(query) if 0 < seq < 2**63 else None
    if row is None:
        raise NotFound(f"The ledger has no line {seq}.")
    return _lines(tx, [row])[0]


def choices(tx: Transaction, reader: Actor) -> LedgerChoices:
    pairs = tx.rows(
        sa.select(ledger.c.actor, ledger.c.decision).where(readable_by(reader)).distinct()
    )
    return LedgerChoices(
        actors=sorted({each.actor for each in pairs}),
        decisions=sorted({each.decision for each in pairs}),
    )


async def export(
    db: Database, reader: Actor, which: LedgerFilter, form: ExportFormat, *, content: bool
) -> AsyncIterator[str]:
    """The lines that there are now. No transaction stays open while a slow reader takes them."""
    numbers = await db.read(_numbers, which, reader)
    label = exports.label(len(numbers), filtered=which.narrows or reader.role not in AUDITING_ROLES)

    def written(tx: Transaction, some: Sequence[int]) -> str:
        found = links(tx, ledger.c.seq.in_(list(some)), len(some))
        shown = found if content else [each.without_content() for each in found]
        return exports.rows(shown, form, label)

    yield exports.heading(form)
    for start in range(0, len(numbers), _EXPORTED_AT_ONCE):
        yield await db.read(written, numbers[start : start + _EXPORTED_AT_ONCE])


def readable_by(reader: Actor) -> sa.ColumnElement[bool]:
    """Admins and auditors read every line; others their own, and those of threads that they see."""
    if reader.role in AUDITING_ROLES:
        return sa.true()
    return (ledger.c.actor_id == reader.id) | sharing.sees_thread(ledger.c.thread_id, reader.id)


def _numbers(tx: Transaction, which: LedgerFilter, reader: Actor) -> Sequence[int]:
    query = sa.select(ledger.c.seq).where(*_conditions(which, reader)).order_by(ledger.c.seq)
    return array("q", tx.connection.scalars(query))


def _conditions(which: LedgerFilter, reader: Actor) -> list[sa.ColumnElement[bool]]:
    found = [readable_by(reader)]
    if which.after:
        found.append(ledger.c.at >= which.after)
    if which.before:
        found.append(ledger.c.at < which.before)
    if which.actor:
        found.append(ledger.c.actor == which.actor)
    if which.decision:
        found.append(ledger.c.decision.in_([each.strip() for each in which.decision.split(",")]))
    if which.tool:
        found.append(_like(ledger.c.tool, which.tool))
    if which.rule:
        found.append(_like(ledger.c.rule, which.rule))
    if which.thread_id:
        rest = "*" if len(which.thread_id) < ID_LENGTH else ""
        found.append(_like(ledger.c.thread_id, which.thread_id + rest))
    if which.project_id:
        its = sa.select(threads.c.id).where(threads.c.project_id == which.project_id)
        found.append(ledger.c.thread_id.in_(its))
    if which.call_id:
        found.append(ledger.c.call_id == which.call_id)
    return found


def _like(column: sa.ColumnElement[str], pattern: str) -> sa.ColumnElement[bool]:
    if "*" not in pattern:
        return column == pattern
    literal = pattern.replace("/", "//").replace("%", "/%").replace("_", "/_")
    return column.ilike(literal.replace("*", "%"), escape="/")


def _lines(tx: Transaction, rows: Sequence[Row]) -> list[LedgerLine]:
    call_ids = {row.call_id for row in rows if row.call_id}
    query = sa.select(*ledger.c["call_id", "seq", "decision"]).order_by(ledger.c.seq)
    told = tx.rows(query.where(ledger.c.call_id.in_(call_ids), ledger.c.decision.in_(OUTCOMES)))
    latest = {each.call_id: each for each in told}

    def shown(row: Row) -> LedgerLine:
        fields = {"args": None, "detail": None, **(row.content or {}), **row._mapping}
        outcome = latest.get(row.call_id)
        if outcome and outcome.seq > row.seq and row.decision not in _WITHOUT_OUTCOME:
            fields |= {"outcome": outcome.decision, "outcome_seq": outcome.seq}
        return LedgerLine.model_validate(fields | {"erased": row.content is None})

    return [shown(row) for row in rows]
