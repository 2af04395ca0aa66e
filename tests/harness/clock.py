"""Moving the clock of an inbox's server. Between moves it runs on."""

import sys
from datetime import UTC, datetime
from pathlib import Path


class MovedClock:
    def __init__(self, inbox):
        self.file = inbox.folder / "seconds ahead"
        self.file.write_text("0")
        script = Path(__file__).with_name("serve_with_clock.py")
        inbox.command = (sys.executable, str(script), str(self.file))

    def set(self, written):
        ahead = datetime.fromisoformat(written) - datetime.now(UTC)
        draft = self.file.with_suffix(".draft")
        draft.write_text(str(ahead.total_seconds()))
        draft.replace(self.file)
