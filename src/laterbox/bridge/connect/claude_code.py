"""Claude Code: one plugin, in the folder from which it loads plugins without an install step."""

import json
import re
from pathlib import Path

from laterbox.bridge.connect.changes import JsonItem, OwnFile
from laterbox.bridge.connect.setup import Machine, Program, Setup

NAME = "claude-code"
MOD = Path(__file__).parents[1] / "plugins" / "claude-code.mjs"


def _setup(machine: Machine) -> Setup:
    folder = machine.folder("CLAUDE_CONFIG_DIR", "~/.claude")
    program, *args = machine.mcp_command(NAME)
    manifest = {
        "name": "laterbox",
        "description": f"Written by `laterbox connect {NAME}`; `disconnect` removes it.",
        "mcpServers": {"inbox": {"command": program, "args": args}},
    }
    command = json.dumps(machine.command("laterbox.bridge.link", "--agent", NAME))

    def own(name: str, text: str, purpose: str) -> OwnFile:
        return OwnFile(path=folder / "skills" / "laterbox" / name, text=text, purpose=purpose)

    def rule(effect: str, text: str) -> JsonItem:
        path = folder / "settings.json"
        return JsonItem(path=path, keys=("permissions", effect), value=text, maybe_theirs=True)

    return Setup(
        changes=[
            own(
                ".claude-plugin/plugin.json",
                json.dumps(manifest, indent=2) + "\n",
                "a plugin with Laterbox's MCP server",
            ),
            own("hooks/hooks.json", '{"modules": ["./register.js"]}\n', "it names the mod"),
            own(
                "hooks/register.js",
                MOD.read_text(encoding="utf-8"),
                "the mod that passes on prompts, replies and finished turns",
            ),
            own(
                "hooks/command.js",
                f"export const COMMAND = {command};\n",
                "how the mod reaches Laterbox",
            ),
            rule("allow", "mcp__plugin_laterbox_inbox"),
        ],
        deny_rules=[
            rule("deny", f"Read({_pattern(machine.home.server_file)})"),
            rule("deny", f"Edit({_pattern(machine.home.path)}/**)"),
            rule("deny", "Bash(laterbox *)"),
        ],
        deny_limits=(
            "Claude Code's deny rules stop its file tools, and plain commands such as `cat`, from "
            "reading the token or changing the data folder, and stop it running `laterbox`. They "
            "do not stop a script that opens the file, unless its sandbox is on."
        ),
        next_steps=["Restart any Claude Code that is running."],
    )


def _pattern(path: Path) -> str:
    """As in .gitignore, but that a path from the root starts with two slashes."""
    return "/" + re.sub(r"[][*?\\]", r"\\\g<0>", str(path))


PROGRAM = Program(NAME, "Claude Code", "claude", _setup)
