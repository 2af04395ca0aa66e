from fastapi import APIRouter

from laterbox.oversight import batches
from laterbox.schema.base import Page
from laterbox.schema.batches import Batch, BatchAnswers, BatchOutcome
from laterbox.server.context import Caller, Inbox, Key

router = APIRouter(prefix="/api/batches", tags=["batches"])


@router.get("")
async def list_batches(inbox: Inbox, by: Caller) -> Page[Batch]:
    """Like approvals that wait for you in two or more threads, with the odd ones out."""
    return await inbox.db.read(batches.listed, by)


@router.post("/answer")
async def answer_batch(given: BatchAnswers, inbox: Inbox, by: Caller, key: Key) -> BatchOutcome:
    """Answer the rows named. One that is late, stale or invalid is reported by itself."""
    return await inbox.db.write(lambda tx: batches.answer(tx, given, by, inbox.policy.read(), key))
