from typing import Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from laterbox.server import links
from laterbox.server.context import Caller, Inbox

router = APIRouter(tags=["backups"])

_ZIP: dict[int | str, dict[str, Any]] = {200: {"content": {"application/zip": {}}}}


@router.post("/api/backups", response_class=StreamingResponse, responses=_ZIP)
async def make_backup(inbox: Inbox, by: Caller) -> StreamingResponse:
    """The database and the data folder as one file, without secrets. The ledger records it."""
    chunks, size, name = await inbox.backups.make(by)
    named = links.disposition(name, download=True)
    headers = {"Content-Disposition": named, "Content-Length": str(size)}
    return StreamingResponse(chunks, media_type="application/zip", headers=headers)
