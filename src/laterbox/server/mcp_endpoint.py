"""The outside agents' tools over streamable HTTP, at `/mcp`."""

from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from laterbox.client import Agent
from laterbox.server.guard import bearer_token


class McpEndpoint:
    """Stateless, so a client outlives a restart. The tools call the API with the client's token."""

    def __init__(self, own_url: str) -> None:
        self._own_url = own_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

        from laterbox.bridge import serving

        request = Request(scope)

        def connect(_context: serving.Context, named: str | None) -> Agent:
            return Agent(
                request.state.actor.name,
                folder=None,
                conversation=named or request.state.actor.credential_id,
                url=self._own_url,
                token=bearer_token(request),
            )

        manager = StreamableHTTPSessionManager(serving.server(connect), stateless=True)
        async with manager.run():
            await manager.handle_request(scope, receive, send)
