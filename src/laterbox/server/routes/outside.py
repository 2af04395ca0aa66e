"""Outside agents, as the person manages them."""

from fastapi import APIRouter

from laterbox.inbox import agents, conversations, deliveries, queues
from laterbox.oversight.outside import reach
from laterbox.schema.agents import (
    Conversation,
    Credential,
    Delivery,
    HandOver,
    IssuedCredential,
    NewCredential,
)
from laterbox.schema.base import Page
from laterbox.schema.threads import Thread
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api", tags=["outside agents"])


@router.get("/agents/conversations")
async def list_conversations(
    inbox: Inbox, by: Caller, project_id: str | None = None, present: bool | None = None
) -> Page[Conversation]:
    """Your agents': the 200 that were last heard from."""
    return Page(items=await inbox.db.read(conversations.listed, by.id, project_id, present))


@router.get("/agents/tokens")
async def list_agent_tokens(inbox: Inbox, by: Caller) -> Page[Credential]:
    """The tokens that you made for agents."""
    return Page(items=await inbox.db.read(agents.listed, by.id))


@router.post("/agents/tokens", status_code=201)
async def create_agent_token(new: NewCredential, inbox: Inbox, by: Caller) -> IssuedCredential:
    """Make a token for one agent in one project. It can answer nothing."""
    return await inbox.db.write(agents.issue, new, by)


@router.delete("/agents/tokens/{credential_id}", status_code=204)
async def revoke_agent_token(credential_id: str, inbox: Inbox, by: Caller) -> None:
    """Revoke it at once."""
    await inbox.db.write(agents.revoke, credential_id, by)


@router.get("/threads/{thread_id}/deliveries")
async def list_deliveries(thread_id: str, inbox: Inbox) -> Page[Delivery]:
    """Whether each of your replies has reached the thread's outside agent."""
    return Page(items=await inbox.db.read(deliveries.listed, thread_id))


@router.post("/threads/{thread_id}/hand-over")
async def hand_over(thread_id: str, to: HandOver, inbox: Inbox, by: Caller) -> Thread:
    """Give the thread, and the replies that wait in it, to another conversation."""
    await inbox.db.write(reach.hand_over, thread_id, to.conversation_id, by)
    return await inbox.db.read(queues.get, thread_id, by)
