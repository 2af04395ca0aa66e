"""Following Codex's record of a conversation. No hook says that a turn or a command failed."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


class Transcript:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read = 0

    def news(self) -> Iterator[dict[str, Any]]:
        """The events written since it was last asked. The first record counts as one."""
        with suppress(OSError), self.path.open("rb") as file:
            file.seek(self._read)
            for line in file:
                if not line.endswith(b"\n"):
                    return
                self._read += len(line)
                with suppress(ValueError, LookupError, TypeError):
                    record = json.loads(line)
                    if record["type"] in ("event_msg", "session_meta"):
                        yield {"type": record["type"], **record["payload"]}
