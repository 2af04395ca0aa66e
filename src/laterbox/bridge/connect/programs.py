"""The coding agents that can be connected. Each has a module here that defines `PROGRAM`."""

from laterbox.bridge.connect import claude_code, codex, opencode, pi
from laterbox.bridge.connect.setup import Program
from laterbox.errors import NotFound

PROGRAMS: list[Program] = [claude_code.PROGRAM, codex.PROGRAM, opencode.PROGRAM, pi.PROGRAM]


def find(name: str) -> Program:
    for program in PROGRAMS:
        if name.strip().casefold() in (program.name, program.binary, program.title.casefold()):
            return program
    names = ", ".join(program.name for program in PROGRAMS)
    raise NotFound(
        f'"{name}" cannot be connected by this command. It knows {names}. '
        "Give any other MCP client the command `laterbox mcp --agent NAME`."
    )
