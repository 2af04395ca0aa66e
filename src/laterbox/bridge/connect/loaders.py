"""The files by which OpenCode and Pi load their plugins, which stay in this package."""

import json
from pathlib import Path

from laterbox.bridge.connect.changes import OwnFile
from laterbox.bridge.connect.setup import Machine

PLUGINS = Path(__file__).parents[1] / "plugins"


def loader(path: Path, agent: str, names: str, export: str, purpose: str) -> OwnFile:
    source = json.dumps(str(PLUGINS / f"{agent}.mjs"))
    text = (
        f"// Written by `laterbox connect {agent}`. `laterbox disconnect {agent}` removes it.\n"
        f"import {names} from {source};\n\nexport {export};\n"
    )
    return OwnFile(path=path, text=text, purpose=purpose)


def settings(machine: Machine, agent: str, **more: bool) -> str:
    command = machine.command("laterbox.bridge.link", "--agent", agent)
    return json.dumps({"command": command, **more}, indent=2)
