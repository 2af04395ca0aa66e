from fastapi import APIRouter

from laterbox.inbox import decisions, idempotency
from laterbox.schema.base import Page
from laterbox.schema.decisions import DecisionChange, NewDecision, ProjectDecision
from laterbox.server.context import Caller, Inbox, Key, Paging
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api/decisions", tags=["decisions"])


@router.get("")
async def list_decisions(
    inbox: Inbox, by: Caller, paging: Paging, project_id: str | None = None, retired: bool = False
) -> Page[ProjectDecision]:
    """Those in force, or the retired ones, oldest first."""
    return await inbox.db.read(decisions.page, by, project_id, retired, **paging)


@router.post("", status_code=201)
async def add_decision(new: NewDecision, inbox: Inbox, by: Caller, key: Key) -> ProjectDecision:
    """Record one without a question."""

    def work(tx: Transaction) -> ProjectDecision:
        made = idempotency.once(tx, key, lambda: decisions.add(tx, new.project_id, new.text, by))
        return decisions.get(tx, made)

    return await inbox.db.write(work)


@router.patch("/{decision_id}")
async def change_decision(
    decision_id: str, change: DecisionChange, inbox: Inbox, by: Caller
) -> ProjectDecision:
    """Reword it, retire it or bring it back."""
    return await inbox.db.write(decisions.change, decision_id, change, by)
