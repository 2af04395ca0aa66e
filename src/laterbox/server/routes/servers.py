from fastapi import APIRouter, Request, Response

from laterbox.schema.servers import (
    RiskChange,
    Server,
    ServerLog,
    Servers,
    ServerSignIn,
    StartSignIn,
    Trust,
)
from laterbox.server import callback, origins
from laterbox.server.context import Caller, Inbox

router = APIRouter(tags=["servers"])


@router.get("/api/servers")
async def list_servers(inbox: Inbox, by: Caller) -> Servers:
    """The MCP servers of `.mcp.json`, with their tools and your own sign-ins."""
    return await inbox.toolbox.servers(by)


@router.post("/api/servers/{name}/trust")
async def trust_server(name: str, inbox: Inbox, by: Caller, shown: Trust | None = None) -> Server:
    """Let it run, pin its tools as they are now, and wait up to 30 seconds for it to connect."""
    return await inbox.toolbox.trust(name, shown.fingerprint if shown else None, by)


@router.delete("/api/servers/{name}/trust")
async def distrust_server(name: str, inbox: Inbox, by: Caller) -> Server:
    """Stop it, and forget everyone's sign-ins and the risks that were chosen for its tools."""
    return await inbox.toolbox.distrust(name, by)


@router.patch("/api/servers/{name}/tools/{tool:path}")
async def set_risk(name: str, tool: str, change: RiskChange, inbox: Inbox, by: Caller) -> Server:
    """Choose a tool's risk, which decides whether it asks."""
    return await inbox.toolbox.set_risk(name, tool, change, by)


@router.get("/api/servers/{name}/log")
async def server_log(name: str, inbox: Inbox, by: Caller) -> ServerLog:
    """The end of its standard error, and what became of each connection. Secrets are masked."""
    return await inbox.toolbox.log(name, by)


@router.post("/api/servers/{name}/sign-in", status_code=201)
async def sign_in_to_server(
    name: str, request: Request, inbox: Inbox, by: Caller, wanted: StartSignIn | None = None
) -> ServerSignIn:
    """Start a sign-in with OAuth. Once it has finished, your calls that waited for it go on."""
    origin = origins.own(request)
    return await inbox.toolbox.start_sign_in(name, origin, wanted.return_to if wanted else None, by)


@router.delete("/api/servers/{name}/sign-in")
async def sign_out_of_server(name: str, inbox: Inbox, by: Caller) -> Server:
    """Remove your tokens for it, and ask their issuer to revoke them."""
    return await inbox.toolbox.sign_out(name, by)


@router.get("/callback", include_in_schema=False)
@router.get("/callback/{issuer}", include_in_schema=False)
async def finish_sign_in(request: Request, inbox: Inbox) -> Response:
    """Where a browser comes back to. Its one-time `state` is its credential."""
    return await callback.page(inbox.toolbox.finish_sign_in(str(request.url)))
