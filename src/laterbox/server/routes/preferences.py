import asyncio

from fastapi import APIRouter

from laterbox.schema.base import Page
from laterbox.schema.preferences import Destination, Preferences, PreferencesChange
from laterbox.server import outbound
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api", tags=["settings"])


@router.get("/preferences")
async def get_preferences(inbox: Inbox) -> Preferences:
    """The standing instructions, and whether the model titles long tasks."""
    return Preferences(**dict(inbox.settings.current))


@router.patch("/preferences")
async def change_preferences(change: PreferencesChange, inbox: Inbox) -> Preferences:
    """Change them, in `settings.toml`."""
    await asyncio.to_thread(inbox.settings.change, [], change.model_dump(exclude_none=True))
    return await get_preferences(inbox)


@router.get("/outbound")
async def list_destinations(inbox: Inbox, by: Caller) -> Page[Destination]:
    """What may leave this machine, and where to."""
    return Page(items=await outbound.destinations(inbox, by))
