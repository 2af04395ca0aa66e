from fastapi import APIRouter

from laterbox.schema.servers import RiskChange, Server, Servers, Trust
from laterbox.server.context import Caller, Inbox

router = APIRouter(prefix="/api/servers", tags=["servers"])


@router.get("")
async def list_servers(inbox: Inbox) -> Servers:
    """The MCP servers of `.mcp.json`, with their tools."""
    return await inbox.toolbox.servers()


@router.post("/{name}/trust")
async def trust_server(name: str, inbox: Inbox, by: Caller, shown: Trust | None = None) -> Server:
    """Let it run, pin its tools as they are now, and wait up to 30 seconds for it to connect."""
    return await inbox.toolbox.trust(name, shown.fingerprint if shown else None, by)


@router.delete("/{name}/trust")
async def distrust_server(name: str, inbox: Inbox, by: Caller) -> Server:
    """Stop it, and forget the risks that were chosen for its tools."""
    return await inbox.toolbox.distrust(name, by)


@router.patch("/{name}/tools/{tool:path}")
async def set_risk(name: str, tool: str, change: RiskChange, inbox: Inbox, by: Caller) -> Server:
    """Choose a tool's risk, which decides whether it asks."""
    return await inbox.toolbox.set_risk(name, tool, change, by)
