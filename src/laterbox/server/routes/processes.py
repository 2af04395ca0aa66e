from fastapi import APIRouter

from laterbox.schema.processes import Processes
from laterbox.server.context import Inbox
from laterbox.store import processes

router = APIRouter(prefix="/api", tags=["access"])


@router.get("/processes")
async def list_processes(inbox: Inbox) -> Processes:
    """The servers and workers that are live, and how many runs each is working on."""
    return Processes(items=await inbox.db.read(processes.live))
