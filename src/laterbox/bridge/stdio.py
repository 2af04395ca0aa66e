"""`laterbox mcp`: the tools over standard input and output, for the agent that started it."""

import asyncio
import os
import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from mcp.server.stdio import stdio_server

from laterbox.bridge import serving
from laterbox.client import Agent
from laterbox.errors import LaterboxError, Unreachable
from laterbox.schema.agents import LABELS, RESERVED

HEARTBEAT_SECONDS = 20


def serve(name: str | None, start_server: Callable[[], None]) -> None:
    bridge = _Bridge(name, start_server)
    threading.Thread(target=bridge.keep_in_touch, daemon=True).start()

    async def run() -> None:
        server = serving.server(bridge.connect)
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    try:
        asyncio.run(run())
    finally:
        bridge.leave()


def name_of(client: str) -> str:
    """An agent's name, from what its MCP client calls itself."""
    name = re.sub(r"[^a-z0-9._]+", "-", client.lower()).strip("-._")[:40]
    known = (each for each in LABELS if name == each or name.startswith(f"{each}-"))
    return next(known, "agent" if not name or name in RESERVED else name)


class _Bridge:
    def __init__(self, name: str | None, start_server: Callable[[], None]) -> None:
        self._name = name
        self._start_server = start_server
        self._own = os.environ.get("CLAUDE_CODE_SESSION_ID") or secrets.token_hex(8)
        self._agent: Agent | None = None
        self._vouched_for: Agent | None = None
        """The conversation that only this process can speak for: no hook or plugin named it."""
        self._lock = threading.Lock()
        self._left = threading.Event()

    @contextmanager
    def connect(self, context: serving.Context, named: str | None) -> Iterator[Agent]:
        with self._lock:
            if self._agent is None:
                params = context.session.client_params
                name = self._name or name_of(params.client_info.name if params else "")
                self._agent = Agent(name, conversation=self._own)
        try:
            self._agent.identity()
        except Unreachable:
            self._start_server()
        self._vouched_for = None if named else self._agent
        yield self._agent.within(named) if named else self._agent

    def keep_in_touch(self) -> None:
        # A tool's call tries again, and then says what is wrong.
        with suppress(LaterboxError):
            self._start_server()
        while not self._left.wait(HEARTBEAT_SECONDS):
            self._tell(ended=False)

    def leave(self) -> None:
        self._left.set()
        self._tell(ended=True)

    def _tell(self, *, ended: bool) -> None:
        with suppress(LaterboxError):
            if agent := self._vouched_for:
                agent.present(ended=ended)
