import asyncio

from fastapi import APIRouter

from laterbox.automations import holding
from laterbox.inbox import sittings
from laterbox.schema.pace import Pace, PaceChange, Sitting, TakenNotice
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api", tags=["pace"])


@router.get("/sitting")
async def get_sitting(inbox: Inbox, by: Caller) -> Sitting:
    """Your decisions, lines and minutes since your last pause."""
    return await inbox.db.read(sittings.show, by, inbox.settings.current.pace)


@router.post("/sitting/notice")
async def take_sitting_notice(inbox: Inbox, by: Caller) -> TakenNotice:
    """Take the notice that a sitting has reached a limit, to show it. Only one caller gets it."""
    return await inbox.db.write(sittings.take_notice, by, inbox.settings.current.pace)


@router.get("/pace")
async def get_pace(inbox: Inbox, by: Caller) -> Pace:
    """The limits on a sitting, on open asks and on a day's spending, and how things stand."""
    return await inbox.db.read(holding.show, inbox.settings.current, by)


@router.patch("/pace")
async def change_pace(change: PaceChange, inbox: Inbox, by: Caller) -> Pace:
    """Change the limits, in `settings.toml`."""
    await asyncio.to_thread(inbox.settings.change, ["pace"], change.model_dump(exclude_unset=True))
    return await get_pace(inbox, by)
