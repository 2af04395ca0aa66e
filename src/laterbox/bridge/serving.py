"""The tools as an MCP server."""

import asyncio
import json
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from pydantic import ValidationError

from laterbox import __version__, userfiles
from laterbox.bridge.guidance import GUIDANCE
from laterbox.bridge.tools import TOOLS, Caller, Tool
from laterbox.client import Agent
from laterbox.errors import LaterboxError
from laterbox.schema.base import JsonObject

CONVERSATION = "_conversation"
CALLS_AT_ONCE = 200

# Pydantic puts the name of each type that it tried for an option in the error's path.
_UNION_BRANCH = re.compile(r"function-after\[|NewOption$")

Context = ServerRequestContext[Any, Any]
Connect = Callable[[Context, str | None], AbstractContextManager[Agent]]
"""Takes the conversation that the call names, if it names one. It may block."""


def server(connect: Connect) -> Server[Any]:
    room = asyncio.Semaphore(CALLS_AT_ONCE)

    async def list_tools(_context: Context, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_listed(name, tool) for name, tool in TOOLS.items()])

    async def call_tool(
        context: Context, call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        if (tool := TOOLS.get(call.name)) is None:
            return _refusal(f'There is no tool "{call.name[:80]}". Use one of: {", ".join(TOOLS)}.')
        given = dict(call.arguments or {})
        named = given.pop(CONVERSATION, None) or (context.meta or {}).get("threadId")
        gone = threading.Event()

        def run() -> JsonObject:
            checked = tool.takes.model_validate(given)
            with connect(context, str(named) if named else None) as agent:
                return tool.run(Caller(agent, gone), checked)

        try:
            async with room:
                result = await _in_a_thread(run)
        except ValidationError as error:
            return _refusal(_how_to_mend(call.name, tool, error))
        except LaterboxError as error:
            return _refusal(error.message)
        finally:
            gone.set()
        text = types.TextContent(type="text", text=json.dumps(result, ensure_ascii=False))
        return types.CallToolResult(content=[text], structured_content=result)

    return Server(
        "laterbox",
        version=__version__,
        instructions=GUIDANCE,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _listed(name: str, tool: Tool) -> types.Tool:
    hints = types.ToolAnnotations(
        read_only_hint=tool.only_reads, destructive_hint=False, open_world_hint=False
    )
    schema = tool.takes.input_schema()
    return types.Tool(
        name=name, description=tool.description, input_schema=schema, annotations=hints
    )


def _how_to_mend(name: str, tool: Tool, error: ValidationError) -> str:
    found = error.errors()[:5]
    for each in found:
        each["loc"] = tuple(part for part in each["loc"] if not _UNION_BRANCH.match(str(part)))
    causes = " ".join(map(userfiles.describe, found))
    fields = tool.takes.model_fields
    takes = ", ".join(key + "?" * (not field.is_required()) for key, field in fields.items())
    return f"Nothing was sent. {causes} Mend that and call again: {name}({takes})."


def _refusal(words: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=words)], is_error=True)


async def _in_a_thread(work: Callable[[], JsonObject]) -> JsonObject:
    """A thread of its own: a wait must hold up neither other calls nor the process's exit."""
    future: Future[JsonObject] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
