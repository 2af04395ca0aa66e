import asyncio

from fastapi import APIRouter

from laterbox.schema.base import Page
from laterbox.schema.memories import ListedMemory, Memory, MemoryChange, NewMemory
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/memories", tags=["memories"])


@router.get("")
async def list_memories(inbox: Inbox) -> Page[ListedMemory]:
    """All that the agent remembers between threads, by name."""
    return Page(items=await asyncio.to_thread(inbox.local.memories.listed))


@router.post("", status_code=201)
async def add_memory(new: NewMemory, inbox: Inbox, by: Caller) -> Memory:
    """Add one. 409 if the name is taken."""
    return await inbox.db.write(inbox.local.memories.put, new.name, new.text, None, by)


@router.get("/{name:path}")
async def get_memory(name: str, inbox: Inbox) -> Memory:
    """Its text, and the version to name when changing it."""
    return await asyncio.to_thread(inbox.local.memories.get, name)


@router.patch("/{name:path}")
async def change_memory(name: str, change: MemoryChange, inbox: Inbox, by: Caller) -> Memory:
    """Replace its text. 409 if it has changed meanwhile."""
    return await inbox.db.write(inbox.local.memories.put, name, change.text, change.version, by)


@router.delete("/{name:path}", status_code=204)
async def delete_memory(name: str, inbox: Inbox, by: Caller, version: str | None = None) -> None:
    """Delete it. With `version`, 409 if it has changed meanwhile."""
    await inbox.db.write(inbox.local.memories.delete, name, version, by)
