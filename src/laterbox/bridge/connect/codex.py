"""Codex: an MCP server in config.toml, and hooks."""

import json
import shlex

from laterbox.bridge.connect.changes import JsonItem, OwnFile, TomlTable
from laterbox.bridge.connect.setup import Machine, Program, Setup
from laterbox.schema.base import JsonObject

NAME = "codex"
PROMPT_SECONDS = 7 * 24 * 3600

_HOOKS: dict[str, JsonObject] = {
    "SessionStart": {"timeout": 20},
    "UserPromptSubmit": {"timeout": 20},
    "PermissionRequest": {
        "timeout": PROMPT_SECONDS,
        "statusMessage": "Waiting for your answer in Laterbox",
    },
    "PostToolUse": {"timeout": 20},
    "SessionEnd": {"timeout": 3},
}
_READERS = ["cat", "head", "tail", "less", "more", "nl", "jq", "cp", "base64"]


def _setup(machine: Machine) -> Setup:
    folder = machine.folder("CODEX_HOME", "~/.codex")
    program, *args = machine.command("laterbox.bridge.codex.server", "--agent", NAME)
    # With exec, the hook's parent is Codex itself, whose end is then noticed.
    command = "exec " + shlex.join(machine.command("laterbox.bridge.codex.hook"))
    server: JsonObject = {
        "command": program,
        "args": list(args),
        "default_tools_approval_mode": "approve",
    }
    if machine.server_url:
        # Codex hands an MCP server no other variables than those that are named.
        server["env_vars"] = ["LATERBOX_URL", "LATERBOX_TOKEN", "SSL_CERT_FILE"]
    hooks = [
        JsonItem(
            path=folder / "hooks.json",
            keys=("hooks", event),
            value={"hooks": [{"type": "command", "command": command, **more}]},
        )
        for event, more in _HOOKS.items()
    ]
    rules = "".join(
        f"prefix_rule(pattern = {json.dumps(pattern, ensure_ascii=False)}, "
        'decision = "forbidden", justification = "Use the laterbox MCP tools.")\n'
        for pattern in (["laterbox"], [_READERS, str(machine.home.server_file)])
    )
    return Setup(
        changes=[
            TomlTable(path=folder / "config.toml", keys=("mcp_servers", "laterbox"), value=server),
            *hooks,
        ],
        deny_rules=[
            OwnFile(
                path=folder / "rules" / "laterbox.rules",
                text=rules,
                purpose="rules that forbid `laterbox`, and commands such as `cat` on the token",
            )
        ],
        deny_limits=(
            "Codex's rules match only the first words of a command. They stop `laterbox`, and "
            "commands such as `cat` followed by that path. They do not stop another spelling of "
            "the path, or a script, and its usual sandbox can read any file."
        ),
        next_steps=["Restart Codex. It asks once whether to trust the new hooks: trust them."],
    )


PROGRAM = Program(NAME, "Codex", "codex", _setup)
