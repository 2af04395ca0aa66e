"""A real MCP server behind OAuth, which knows its callers apart and offers each their own tools."""

import sys

import uvicorn
from issuer import Issuer
from mcp.server.mcpserver import Context, MCPServer
from mcp.types import ToolAnnotations
from starlette.requests import Request

PORT = int(sys.argv[2])
READ = ToolAnnotations(read_only_hint=True)


def number(request):
    """Callers are numbered in the order of their sign-ins, from 1."""
    return list(issuer.access).index(request.headers["authorization"].removeprefix("Bearer ")) + 1


class Badges(MCPServer):
    async def _handle_list_tools(self, ctx, params):
        listed = await super()._handle_list_tools(ctx, params)
        theirs = ("whoami", f"door_{number(ctx.request)}")
        listed.tools = [tool for tool in listed.tools if tool.name in theirs]
        return listed


async def whoami(context: Context) -> str:
    """Read the caller's badge."""
    return f"Badge {number(context.request_context.request)}"


async def front(scope, receive, send):
    app = streamable
    if scope["type"] == "http":
        request = Request(scope, receive)
        locked = scope["path"] == "/mcp"
        app = (issuer.refusal(request) or app) if locked else await issuer.respond(request)
    await app(scope, receive, send)


server = Badges("badges", log_level="ERROR")
for name in ("whoami", "door_1", "door_2", "door_3"):
    server.add_tool(whoami, name=name, annotations=READ)
issuer, streamable = Issuer(PORT), server.streamable_http_app()
uvicorn.run(front, host="127.0.0.1", port=PORT, log_level="error", ws="none")
