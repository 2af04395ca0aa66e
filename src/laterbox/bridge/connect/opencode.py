"""OpenCode: an MCP server, and a plugin with one half in its server and one in its terminal."""

from pathlib import Path

from laterbox.bridge.connect import loaders
from laterbox.bridge.connect.changes import JsonItem, JsonMember
from laterbox.bridge.connect.setup import Machine, Program, Setup

NAME = "opencode"


def _settings_file(folder: Path, stem: str) -> Path:
    """Of the two that OpenCode reads, the one that has the last word."""
    with_comments = folder / f"{stem}.jsonc"
    return with_comments if with_comments.exists() else folder / f"{stem}.json"


def _setup(machine: Machine) -> Setup:
    folder = machine.folder("XDG_CONFIG_HOME", "~/.config") / "opencode"
    settings = _settings_file(folder, "opencode")
    # Reads are matched by a path from the project, and commands may spell the folder with ~.
    token = f"*{machine.home.path.name}/{machine.home.server_file.name}*"
    return Setup(
        changes=[
            JsonMember(
                path=settings,
                keys=("mcp", "laterbox"),
                value={"type": "local", "command": [*machine.mcp_command(NAME)]},
                comments=True,
            ),
            loaders.loader(
                folder / "plugins" / "laterbox.js",
                NAME,
                "plugin",
                f"const Laterbox = plugin({loaders.settings(machine, NAME)})",
                "the plugin that wakes OpenCode and passes on its permission prompts",
            ),
            loaders.loader(
                folder / "laterbox-tui.js",
                NAME,
                "{ terminal }",
                'default { id: "laterbox", tui: terminal }',
                "tells that plugin which conversation you have resumed",
            ),
            JsonItem(
                path=_settings_file(folder, "tui"),
                keys=("plugin",),
                value="./laterbox-tui.js",
                comments=True,
            ),
        ],
        # The last rule that matches wins. Under keys of their own these come last, and leave
        # alone a plain `"bash": "ask"`, which has no room for a pattern.
        deny_rules=[
            JsonMember(path=settings, keys=("permission", key, token), value="deny", comments=True)
            for key in ("read*", "bash*")
        ],
        deny_limits=(
            "OpenCode's deny rules stop its read tool and commands that name the file, "
            "but not a search or a script."
        ),
        next_steps=["Start OpenCode, or restart one that is running."],
    )


PROGRAM = Program(NAME, "OpenCode", "opencode", _setup)
