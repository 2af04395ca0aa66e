from fastapi import APIRouter, Request

from laterbox.automations import signatures, webhooks
from laterbox.schema.automations import Delivered
from laterbox.server.context import Inbox
from laterbox.server.guard import limited_body

router = APIRouter(tags=["automations"])


@router.post("/hooks/{automation_id}", status_code=202)
async def deliver(automation_id: str, request: Request, inbox: Inbox) -> Delivered:
    """Start an automation with a payload. It takes the webhook's secret, and no other token."""
    body = await limited_body(request, webhooks.PAYLOAD_BYTES)
    async with inbox.attempts.trying(request, "webhook", signatures.offered(request.headers)):
        return await inbox.webhooks.take(automation_id, request.headers, body)
