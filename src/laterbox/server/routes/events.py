import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Header, Request
from sse_starlette import EventSourceResponse, ServerSentEvent

from laterbox.inbox import actors, events, live
from laterbox.schema.events import Change, Event, Ready, Tokens
from laterbox.server.context import Inbox
from laterbox.server.guard import bearer_token
from laterbox.server.wiring import Parts
from laterbox.store.database import Transaction

router = APIRouter(prefix="/api", tags=["events"])

_BATCH = 500
_LOOK_SECONDS = 2
_GATHER_SECONDS = 0.01


@router.get(
    "/events",
    response_class=EventSourceResponse,
    response_model=None,
    responses={200: {"model": Event}},
)
async def follow_events(
    request: Request,
    inbox: Inbox,
    last_event_id: Annotated[int | None, Header(ge=0, lt=2**63)] = None,
) -> EventSourceResponse:
    """Every change as it happens, and text as models write it. Resumes from `Last-Event-ID`."""
    position, resumed = await inbox.db.read(events.start, last_event_id)
    stream = _stream(inbox, bearer_token(request) or "", Ready(id=position, resumed=resumed))
    return EventSourceResponse(
        (_framed(event) async for event in stream), sep="\n", send_timeout=60
    )


async def _stream(inbox: Parts, token: str, ready: Ready) -> AsyncIterator[Event]:
    def changes(tx: Transaction, after: int) -> list[Change] | None:
        """None once the token has been revoked."""
        return events.after(tx, after, _BATCH) if actors.identify(tx, token) else None

    yield ready
    position, new_text = ready.id, inbox.live.follow()
    signals = inbox.db.signals
    with (
        signals.listen(events.TOPIC, live.TOPIC) as anything,
        signals.listen(events.TOPIC) as stored,
    ):
        look = True
        while True:
            batch = await inbox.db.read(changes, position) if look else []
            if batch is None:
                return
            for change in batch:
                yield change
                position = change.id
            for tokens in new_text():
                yield tokens
            if len(batch) < _BATCH:
                await asyncio.sleep(_GATHER_SECONDS)
                quiet = not await anything.wait(_LOOK_SECONDS)
                look = stored.take() or quiet


def _framed(event: Event) -> ServerSentEvent:
    event_id = None if isinstance(event, Tokens) else str(event.id)
    return ServerSentEvent(event.model_dump_json(), event=event.kind, id=event_id)
