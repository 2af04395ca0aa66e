"""Builds the web app into wheels. It is never in git."""

import runpy
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebApp(BuildHookInterface):
    def dependencies(self) -> list[str]:
        node = runpy.run_path(str(Path(self.root, "scripts", "node.py")))
        return [] if node["is_recent"]() else [node["WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # In a checkout, `make` builds it and keeps it up to date.
        if version != "editable":
            for command in (["ci", "--include=dev", "--no-fund", "--no-audit"], ["run", "build"]):
                subprocess.run(["npm", *command], cwd=Path(self.root, "web"), check=True)
