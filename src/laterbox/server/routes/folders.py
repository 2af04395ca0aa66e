from typing import Annotated

from fastapi import APIRouter, Query

from laterbox.schema.folders import PATH_CHARS, FolderGrant, Folders, GrantedFolder
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/folders", tags=["folders"])


@router.get("")
async def list_folders(inbox: Inbox) -> Folders:
    """The folders that the built-in tools may reach, and whether the shell is sandboxed."""
    return await inbox.local.reach()


@router.post("")
async def grant_folder(wanted: FolderGrant, inbox: Inbox, by: Caller) -> GrantedFolder:
    """Grant a folder, or change whether one may be written."""
    return await inbox.db.write(inbox.local.folders.grant, wanted, by)


@router.delete("", status_code=204)
async def revoke_folder(
    path: Annotated[str, Query(max_length=PATH_CHARS)], inbox: Inbox, by: Caller
) -> None:
    """Take a folder out of reach. Nothing in it is touched."""
    await inbox.db.write(inbox.local.folders.revoke, path, by)
