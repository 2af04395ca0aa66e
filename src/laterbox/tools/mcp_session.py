"""One conversation with a stdio MCP server. This module loads the SDK, so import it late."""

import base64
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import unquote

from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.shared.exceptions import ConnectionClosedError, RequestTimeoutError

from laterbox import __version__
from laterbox.catalog.mcp_config import Launch
from laterbox.errors import Invalid
from laterbox.inbox import lines
from laterbox.inbox.digests import digest
from laterbox.schema import limits
from laterbox.schema.asks import Risk
from laterbox.schema.base import JsonObject
from laterbox.tools.listing import Listed
from laterbox.tools.toolset import Made, NoResult, Returned

MAX_TOOLS = 2000


class Session:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def tools(self) -> list[Listed]:
        if self._client.server_capabilities.tools is None:
            return []
        found: list[types.Tool] = []
        cursor = None
        while True:
            page = await self._client.list_tools(cursor=cursor, cache_mode="bypass")
            found += page.tools
            if len(found) > MAX_TOOLS:
                raise Invalid(f"It lists more than the limit of {MAX_TOOLS} tools.")
            if not (cursor := page.next_cursor):
                return [_listed(tool) for tool in found]

    async def call(self, name: str, args: JsonObject, seconds: float) -> Returned | NoResult:
        try:
            result = await self._client.call_tool(name, args, read_timeout_seconds=seconds)
        except RequestTimeoutError:
            return NoResult(f"no result came within {seconds:g} seconds", timed_out=True)
        except ConnectionClosedError:
            return NoResult("the connection to its server was lost")
        except MCPError as error:
            if error.code == types.PARSE_ERROR:
                return NoResult("its result could not be read")
            return Returned(error.message, failed=True)
        except Exception as error:
            return NoResult(f"its result could not be read ({lines.one_line(str(error), 200)})")
        text = "\n".join(map(_text, result.content))
        if not text and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        made = [file for block in result.content if (file := _made(name, block))]
        return Returned(text, failed=result.is_error, made=made[: limits.FILES_PER_MESSAGE])


@asynccontextmanager
async def open_session(
    launch: Launch,
    folder: Path,
    stderr: TextIO,
    *,
    on_spawn: Callable[[], Awaitable[None]],
    on_tools_changed: Callable[[], None],
) -> AsyncIterator[Session]:
    """The child gets the SDK's small base environment and its own `env`, never our keys."""
    parameters = _parameters(launch, folder)

    @asynccontextmanager
    async def transport() -> AsyncIterator[Any]:
        async with stdio_client(parameters, errlog=stderr) as streams:
            await on_spawn()
            yield streams

    async def on_message(message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            on_tools_changed()

    async with Client(
        transport(),
        message_handler=on_message,
        client_info=types.Implementation(name="laterbox", version=__version__),
        # A result that misses its output schema still came from a call that acted.
        validate_tool_results=False,
    ) as client:
        yield Session(client)


def _parameters(launch: Launch, folder: Path) -> StdioServerParameters:
    command = launch.command or ""
    return StdioServerParameters(
        command=str(Path(command).expanduser()) if command.startswith("~/") else command,
        args=launch.args,
        env=launch.env,
        cwd=folder / Path(launch.cwd or ".").expanduser(),
    )


def _listed(tool: types.Tool) -> Listed:
    hints = tool.annotations or types.ToolAnnotations()
    risk: Risk = "consequential"
    if hints.destructive_hint:
        risk = "destructive"
    elif hints.read_only_hint:
        risk = "read"
    title = tool.title or hints.title or tool.name.replace("_", " ").replace("-", " ").capitalize()
    said = (
        tool.name,
        title,
        tool.description,
        tool.input_schema,
        hints.model_dump(exclude_none=True),
    )
    return Listed(
        name=tool.name,
        title=lines.one_line(title, 100),
        description=tool.description or "",
        input_schema=tool.input_schema,
        proposed_risk=risk,
        digest=digest(*said),
    )


def _text(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent():
            return block.text
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return resource.text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
        case _:
            return f"[A file ({block.type}). The person can see it in the thread; you cannot.]"


def _made(tool: str, block: types.ContentBlock) -> Made | None:
    match block:
        case types.ImageContent() | types.AudioContent():
            name, data = tool + (mimetypes.guess_extension(block.mime_type) or ""), block.data
        case types.EmbeddedResource(resource=types.BlobResourceContents() as resource):
            name, data = unquote(resource.uri.rpartition("/")[2]) or tool, resource.blob
        case _:
            return None
    try:
        return Made(name, base64.b64decode(data))
    except ValueError:
        return None
