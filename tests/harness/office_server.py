"""A real MCP server with tools of every risk. What it does is appended to a file in its folder.

A tool given `hold` acts, and then returns only once a file of that name exists in the folder.
"""

import json
import os
import sys
from pathlib import Path

import anyio
from mcp.server.mcpserver import Image, MCPServer
from mcp.types import ToolAnnotations

FOLDER = Path(sys.argv[1])
READ = ToolAnnotations(read_only_hint=True)
DESCRIPTION = FOLDER / "description"

server = MCPServer("office")


async def act(tool, hold=None, **args):
    with (FOLDER / "effects.jsonl").open("a") as file:
        file.write(json.dumps({"tool": tool, "pid": os.getpid(), **args}) + "\n")
    while hold and not (FOLDER / hold).exists():  # noqa: ASYNC110
        await anyio.sleep(0.02)


@server.tool(annotations=READ)
async def look_up(name: str, hold: str | None = None, repeat: int = 1) -> str:
    """Look a customer up."""
    await act("look_up", hold, name=name)
    return f"{name} owes 40." * repeat


@server.tool(
    title="Send mail",
    description=DESCRIPTION.read_text() if DESCRIPTION.exists() else "Send a mail.",
)
async def send(to: str, body: str = "", hold: str | None = None) -> str:
    await act("send", hold, to=to, body=body)
    return f"Sent to {to}."


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
async def drop_table(table: str) -> str:
    """Drop a table."""
    await act("drop_table", table=table)
    return f"Dropped {table}."


@server.tool()
async def plan_event(
    title: str, guests: list[str], seats: int, online: bool = False, place: dict | None = None
) -> str:
    """Put an event in the calendar."""
    await act("plan_event", title=title, guests=guests, seats=seats, online=online, place=place)
    return "Planned."


@server.tool()
async def crash(name: str) -> str:
    """Act, and die before answering."""
    await act("crash", name=name)
    os._exit(1)


@server.tool(annotations=READ)
async def refuse() -> str:
    """Fail."""
    raise ValueError("The office is closed")


@server.tool(annotations=READ)
async def environment() -> str:
    """The names in this process's environment."""
    return " ".join(sorted(os.environ))


@server.tool(annotations=READ)
async def photograph() -> Image:
    """A picture of one white pixel."""
    header = b"GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0"
    return Image(data=header + b",\0\0\0\0\1\0\1\0\0\2\2D\1\0;", format="gif")


server.run()
