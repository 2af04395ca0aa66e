from fastapi import APIRouter

from laterbox.schema.base import Page
from laterbox.schema.server_entries import (
    NewServer,
    ServerChange,
    ServerForm,
    ServerSnippet,
    ServerVariable,
    VariableValue,
)
from laterbox.schema.servers import Server
from laterbox.server import server_entries, server_variables
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/servers", tags=["servers"])


@router.post("", status_code=201)
async def add_server(new: NewServer, inbox: Inbox, by: Caller) -> Server:
    """Add a server to `.mcp.json`. It does not run until it is trusted."""
    return await server_entries.add(inbox, new, by)


@router.post("/snippet", status_code=201)
async def add_snippet(snippet: ServerSnippet, inbox: Inbox, by: Caller) -> Page[Server]:
    """Add the servers of a README's JSON snippet."""
    return await server_entries.add_snippet(inbox, snippet, by)


@router.get("/variables")
async def list_all_variables(inbox: Inbox) -> Page[ServerVariable]:
    """The `${NAME}`s of every server."""
    return await server_variables.of_all(inbox)


@router.get("/{name}/entry")
async def get_server_entry(name: str, inbox: Inbox) -> ServerForm:
    """Its entry as one edits it, with secrets masked."""
    return await server_entries.form(inbox, name)


@router.patch("/{name}/entry")
async def edit_server(name: str, change: ServerChange, inbox: Inbox, by: Caller) -> Server:
    """Change its entry. A new command or address needs trust again."""
    return await server_entries.edit(inbox, name, change, by)


@router.delete("/{name}", status_code=204)
async def remove_server(name: str, inbox: Inbox, by: Caller, version: str | None = None) -> None:
    """Remove its entry, its trust, and the stored values that no other server uses."""
    await server_entries.remove(inbox, name, version, by)


@router.get("/{name}/variables")
async def list_variables(name: str, inbox: Inbox) -> Page[ServerVariable]:
    """The `${NAME}`s in its entry, and where each one's value comes from."""
    return await server_variables.listed(inbox, name)


@router.post("/{name}/variables/{variable}")
async def set_variable(
    name: str, variable: str, given: VariableValue, inbox: Inbox, by: Caller
) -> Page[ServerVariable]:
    """Store a value as a secret. The trusted servers that use it connect again."""
    return await server_variables.change(inbox, name, variable, given.value, by)


@router.delete("/{name}/variables/{variable}")
async def unset_variable(
    name: str, variable: str, inbox: Inbox, by: Caller
) -> Page[ServerVariable]:
    """Remove a stored value."""
    return await server_variables.change(inbox, name, variable, None, by)
