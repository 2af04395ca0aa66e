from fastapi import APIRouter

from laterbox.inbox import ledger
from laterbox.schema.base import Page
from laterbox.schema.ledger import LedgerCheck, LedgerLine
from laterbox.server.context import Inbox, Paging

router = APIRouter(prefix="/api/ledger", tags=["ledger"])


@router.get("")
async def list_ledger(
    inbox: Inbox, paging: Paging, thread_id: str | None = None
) -> Page[LedgerLine]:
    """Who decided what, oldest first."""
    return await inbox.db.read(ledger.page, thread_id=thread_id, **paging)


@router.get("/verify")
async def verify_ledger(inbox: Inbox) -> LedgerCheck:
    """Check the hash chain from its first line."""
    return await inbox.db.read(ledger.verify)
