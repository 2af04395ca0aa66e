"""The tests' side of the office server."""

import json
import sys
from pathlib import Path

from tests.harness.programs import until


class Office:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        script = Path(__file__).with_name("office_server.py")
        self.entry = {"command": sys.executable, "args": [str(script), str(folder)]}

    def effects(self, **wanted):
        """What its tools have done, in order, where these fields have these values."""
        file = self.folder / "effects.jsonl"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        return [each for each in map(json.loads, lines) if wanted.items() <= each.items()]

    def wait_for(self, **wanted):
        return until(lambda: self.effects(**wanted), f"an effect with {wanted}")

    def release(self, hold):
        (self.folder / hold).touch()
