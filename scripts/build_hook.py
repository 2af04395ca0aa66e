"""Adds to wheels what is not in git a second time: the built web app, and the guide's manual."""

import runpy
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

GUIDE = "laterbox/bundled/skills/laterbox-guide"


class Extras(BuildHookInterface):
    def dependencies(self) -> list[str]:
        node = runpy.run_path(str(Path(self.root, "scripts", "node.py")))
        return [] if node["is_recent"]() else [node["WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, `make` builds the app and the guide reads docs/ itself.
        if version != "editable":
            for command in (["ci", "--include=dev", "--no-fund", "--no-audit"], ["run", "build"]):
                subprocess.run(["npm", *command], cwd=Path(self.root, "web"), check=True)
            for page in Path(self.root, "docs").glob("*.md"):
                build_data["force_include"][str(page)] = f"{GUIDE}/{page.name}"
