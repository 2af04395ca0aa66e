"""Pi: an MCP server and an extension."""

from laterbox.bridge.connect import loaders
from laterbox.bridge.connect.changes import JsonMember
from laterbox.bridge.connect.setup import Machine, Program, Setup

NAME = "pi"


def _setup(machine: Machine) -> Setup:
    folder = machine.folder("PI_CODING_AGENT_DIR", "~/.pi/agent")
    command, *args = machine.mcp_command(NAME)
    purpose = "the extension that wakes Pi"
    steps = ["Start Pi, or type /reload in one that is running."]
    if machine.ask:
        purpose += ", and has it ask before commands and writes"
    else:
        steps.append("Pi runs commands and writes files unasked. To have it ask, add --ask.")
    return Setup(
        changes=[
            JsonMember(
                path=folder / "mcp.json",
                keys=("mcpServers", "laterbox"),
                value={"command": command, "args": [*args], "exposure": "direct"},
            ),
            loaders.loader(
                folder / "extensions" / "laterbox.ts",
                NAME,
                "extension",
                f"default extension({loaders.settings(machine, NAME, ask=machine.ask)})",
                purpose,
            ),
        ],
        deny_limits="Pi has no deny rules, and does not ask before it reads a file.",
        next_steps=steps,
    )


PROGRAM = Program(NAME, "Pi", "pi", _setup, has_prompts=False)
