import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends

from laterbox.schema.base import Page
from laterbox.schema.memories import ListedMemory, Memory, MemoryChange, NewMemory
from laterbox.server.context import Caller, Inbox
from laterbox.tools.files.memories import Memories

router = APIRouter(prefix="/api/memories", tags=["memories"])


async def _own(inbox: Inbox, by: Caller) -> Memories:
    return (await inbox.local.of_caller(by)).memories


Own = Annotated[Memories, Depends(_own)]


@router.get("")
async def list_memories(own: Own) -> Page[ListedMemory]:
    """All that the agent remembers between your threads, by name."""
    return Page(items=await asyncio.to_thread(own.listed))


@router.post("", status_code=201)
async def add_memory(new: NewMemory, own: Own, inbox: Inbox, by: Caller) -> Memory:
    """Add one. 409 if the name is taken."""
    return await inbox.db.write(own.put, new.name, new.text, None, by)


@router.get("/{name:path}")
async def get_memory(name: str, own: Own) -> Memory:
    """Its text, and the version to name when changing it."""
    return await asyncio.to_thread(own.get, name)


@router.patch("/{name:path}")
async def change_memory(
    name: str, change: MemoryChange, own: Own, inbox: Inbox, by: Caller
) -> Memory:
    """Replace its text. 409 if it has changed meanwhile."""
    return await inbox.db.write(own.put, name, change.text, change.version, by)


@router.delete("/{name:path}", status_code=204)
async def delete_memory(
    name: str, own: Own, inbox: Inbox, by: Caller, version: str | None = None
) -> None:
    """Delete it. With `version`, 409 if it has changed meanwhile."""
    await inbox.db.write(own.delete, name, version, by)
