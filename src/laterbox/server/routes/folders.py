from typing import Annotated

from fastapi import APIRouter, Query

from laterbox.schema.folders import PATH_CHARS, FolderGrant, Folders, GrantedFolder
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/folders", tags=["folders"])


@router.get("")
async def list_folders(inbox: Inbox, by: Caller, person_id: str | None = None) -> Folders:
    """The folders that your threads may reach, and whether the shell is sandboxed."""
    kit = await inbox.local.of_caller(by, person_id)
    return await kit.reach()


@router.post("")
async def grant_folder(wanted: FolderGrant, inbox: Inbox, by: Caller) -> GrantedFolder:
    """Grant a folder to yourself or another, or change whether one may be written."""
    kit = await inbox.local.of_caller(by, wanted.person_id)
    return await inbox.db.write(kit.folders.grant, wanted, by)


@router.delete("", status_code=204)
async def revoke_folder(
    path: Annotated[str, Query(max_length=PATH_CHARS)],
    inbox: Inbox,
    by: Caller,
    person_id: str | None = None,
) -> None:
    """Take a folder out of reach. Nothing in it is touched."""
    kit = await inbox.local.of_caller(by, person_id)
    await inbox.db.write(kit.folders.revoke, path, by)
