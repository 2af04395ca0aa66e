from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse

from laterbox.inbox import ledger, ledger_views
from laterbox.oversight import policy_versions
from laterbox.schema.base import Page
from laterbox.schema.ledger import (
    ExportFormat,
    LedgerCheck,
    LedgerChoices,
    LedgerFilter,
    LedgerLine,
    LedgerWebhook,
    LedgerWebhookChange,
    NewLedgerWebhook,
    Order,
    PolicyVersion,
)
from laterbox.server.context import Caller, Inbox, Paging

router = APIRouter(prefix="/api/ledger", tags=["ledger"])

Which = Annotated[LedgerFilter, Depends()]

_MEDIA = {"csv": "text/csv", "jsonl": "application/jsonl"}


@router.get("")
async def list_ledger(
    inbox: Inbox, by: Caller, paging: Paging, which: Which, order: Order = "oldest"
) -> Page[LedgerLine]:
    """Who decided what, oldest first."""
    return await inbox.db.read(ledger_views.page, by, which, order, **paging)


@router.get("/lines/{seq}")
async def get_ledger_line(seq: int, inbox: Inbox, by: Caller) -> LedgerLine:
    """One line, by its number."""
    return await inbox.db.read(ledger_views.line, by, seq)


@router.get("/choices")
async def list_ledger_choices(inbox: Inbox, by: Caller) -> LedgerChoices:
    """The actors and decisions that occur in it."""
    return await inbox.db.read(ledger_views.choices, by)


@router.get("/verify")
async def verify_ledger(inbox: Inbox, head: str | None = None) -> LedgerCheck:
    """Check the hash chain from its first line, and that a kept head is still in it."""
    return await inbox.db.read(ledger.verify, head)


@router.get("/export", response_class=StreamingResponse)
async def export_ledger(
    inbox: Inbox,
    by: Caller,
    which: Which,
    form: Annotated[ExportFormat, Query(alias="format")] = "jsonl",
    content: bool = True,
) -> StreamingResponse:
    """The lines as a file that can be verified without a server."""
    return StreamingResponse(
        ledger_views.export(inbox.db, by, which, form, content=content),
        media_type=_MEDIA[form],
        headers={"Content-Disposition": f'attachment; filename="ledger.{form}"'},
    )


@router.get("/policies/{version}")
async def get_policy_version(
    version: str, inbox: Inbox, against: str | None = None
) -> PolicyVersion:
    """A text that `policy.toml` has had, and what changed. Give its hash's start, or `current`."""
    await policy_versions.catch_up(inbox.db, inbox.policy)
    return await inbox.db.read(policy_versions.shown, version, against)


@router.get("/webhook")
async def get_ledger_webhook(inbox: Inbox) -> LedgerWebhook:
    """Where lines are sent, and how that is going."""
    return await inbox.ledger_sender.shown()


@router.post("/webhook", status_code=201)
async def set_ledger_webhook(new: NewLedgerWebhook, inbox: Inbox, by: Caller) -> LedgerWebhook:
    """Send each line to this address, in place of any other. The reply holds the secret, once."""
    return await inbox.ledger_sender.set(new, by)


@router.patch("/webhook")
async def change_ledger_webhook(
    change: LedgerWebhookChange, inbox: Inbox, by: Caller
) -> LedgerWebhook:
    """Choose whether content is sent."""
    return await inbox.ledger_sender.set_content(change.content, by)


@router.delete("/webhook", status_code=204)
async def remove_ledger_webhook(inbox: Inbox, by: Caller) -> None:
    """Stop sending, and forget the address and the secret."""
    await inbox.ledger_sender.remove(by)


@router.post("/webhook/test")
async def test_ledger_webhook(inbox: Inbox) -> LedgerWebhook:
    """Send a test. If it arrives, the lines that wait are sent at once."""
    return await inbox.ledger_sender.test()
