from fastapi import APIRouter

from laterbox.schema.base import Page
from laterbox.schema.web import Found, WebChange, WebQuery, WebSetup
from laterbox.server import web_setup
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/web", tags=["web"])


@router.get("")
async def get_web(inbox: Inbox) -> WebSetup:
    """Whether the web is on, how it is searched, and which private hosts may be read."""
    return await web_setup.shown(inbox)


@router.patch("")
async def change_web(change: WebChange, inbox: Inbox, by: Caller) -> WebSetup:
    """Change that, in `settings.toml`. Keys go to the secret store."""
    return await web_setup.change(inbox, change, by)


@router.post("/trial")
async def try_search(wanted: WebQuery, inbox: Inbox, by: Caller) -> Page[Found]:
    """Search once with the chosen service, as the agent would."""
    return await web_setup.try_search(inbox, wanted.query, by)
