"""What an outside agent's credential can call. The guard keeps it to these, and people out."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import FileResponse

from laterbox.inbox import agents, decisions
from laterbox.inbox.actors import Actor
from laterbox.oversight.outside import listening, reach, writing
from laterbox.reviews import preparing
from laterbox.schema import limits
from laterbox.schema.agents import (
    Acknowledged,
    Acknowledgement,
    AgentMessage,
    ApprovalRequest,
    Identity,
    Presence,
    Replies,
    Report,
    Requested,
    Sent,
    Take,
    ThreadAsRead,
    TurnEnded,
    Withdrawal,
)
from laterbox.schema.asks import Ask
from laterbox.schema.base import Page
from laterbox.schema.decisions import ProjectDecision
from laterbox.schema.files import File
from laterbox.schema.submissions import Submission, Submitted
from laterbox.server.context import Caller, Inbox
from laterbox.server.routes.files import BYTES, Name

router = APIRouter(prefix="/api/agent", tags=["for outside agents"])


async def _counted(inbox: Inbox, agent: Caller) -> Actor:
    inbox.throttle.count(agent.id)
    return agent


Writer = Annotated[Actor, Depends(_counted)]


@router.get("/me")
async def agent_identity(inbox: Inbox, agent: Caller) -> Identity:
    """The agent and the project that this credential stands for."""
    return await inbox.db.read(agents.identity, agent)


@router.post("/presence", status_code=204)
async def agent_presence(told: Presence, inbox: Inbox, agent: Caller) -> None:
    """Say that a conversation is still there, or has ended."""
    await inbox.db.write(listening.present, agent, told)


@router.post("/messages", status_code=201)
async def agent_message(message: AgentMessage, inbox: Inbox, agent: Writer) -> Sent:
    """Write to the person, with any questions."""
    return await inbox.db.write(writing.send, agent, message)


@router.post("/approvals", status_code=201)
async def agent_approval(request: ApprovalRequest, inbox: Inbox, agent: Writer) -> Requested:
    """Have a call judged by the rules, or else by the person."""
    return await inbox.db.write(
        lambda tx: writing.request_approval(tx, agent, request, inbox.policy.read())
    )


@router.post("/reviews", status_code=201)
async def agent_review(sent: Submission, inbox: Inbox, agent: Writer) -> Submitted:
    """Ask for a review of a document, a prototype or a change; or send a new version of one."""
    made = await asyncio.to_thread(preparing.submitted, sent)
    return await inbox.db.write(writing.submit, agent, sent, made)


@router.post("/turns", status_code=201)
async def agent_turn(ended: TurnEnded, inbox: Inbox, agent: Writer) -> Sent:
    """Put a finished or failed turn in Unread."""
    return await inbox.db.write(writing.turn_ended, agent, ended)


@router.get("/asks")
async def agent_asks(
    conversation: Annotated[str, Query(max_length=limits.NAME_CHARS)], inbox: Inbox, agent: Caller
) -> Page[Ask]:
    """A conversation's open asks."""
    return Page(items=await inbox.db.read(listening.open_asks, agent, conversation))


@router.post("/asks/{ask_id}/withdraw")
async def agent_withdrawal(ask_id: str, how: Withdrawal, inbox: Inbox, agent: Caller) -> Ask:
    """Take an ask back, or say that it was answered in the agent's own window."""
    return await inbox.db.write(writing.withdraw, agent, ask_id, how)


@router.post("/asks/{ask_id}/outcome", status_code=204)
async def agent_outcome(ask_id: str, told: Report, inbox: Inbox, agent: Writer) -> None:
    """Say how an approved call went, for the ledger."""
    await inbox.db.write(writing.report, agent, ask_id, told)


@router.post("/replies/take")
async def agent_take(wanted: Take, request: Request, inbox: Inbox, agent: Caller) -> Replies:
    """Wait for replies, and claim them for a minute."""
    return await listening.take(inbox.db, agent, wanted, request.is_disconnected)


@router.post("/replies/acknowledge")
async def agent_acknowledgement(
    given: Acknowledgement, inbox: Inbox, agent: Caller
) -> Acknowledged:
    """Say that the agent has them, or give them back."""
    return await inbox.db.write(listening.acknowledge, agent, given)


@router.get("/threads/{thread_id}")
async def agent_thread(thread_id: str, inbox: Inbox, agent: Caller) -> ThreadAsRead:
    """The latest messages and asks of a thread in its project."""
    return await inbox.db.read(reach.read, agent, thread_id)


@router.get("/threads/{thread_id}/files/{file_id}", response_class=FileResponse)
async def agent_download(thread_id: str, file_id: str, inbox: Inbox, agent: Caller) -> FileResponse:
    """The bytes of a file in such a thread."""
    file = await inbox.db.read(reach.file, agent, thread_id, file_id)
    path = inbox.intake.store.kept(file.id).content
    return FileResponse(path, media_type="application/octet-stream")


@router.post("/files", status_code=201, openapi_extra={"requestBody": BYTES})
async def agent_upload(
    name: Name, request: Request, inbox: Inbox, agent: Writer, for_page: bool = False
) -> File:
    """Upload a file to attach. The body is its bytes. One that a page uses can be of any kind."""
    upload = inbox.intake.upload_for_page if for_page else inbox.intake.upload
    return await upload(name, request.stream(), agent.person_id)


@router.get("/decisions")
async def agent_decisions(inbox: Inbox, agent: Caller) -> Page[ProjectDecision]:
    """Those in force in its project."""
    return Page(items=await inbox.db.read(decisions.in_force, agent.project_id))
