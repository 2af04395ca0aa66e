"""The suite's "client": it hands its scenario to the test, and waits until that has been played."""

import json
import os
import sys
import time
from pathlib import Path

folder, url = Path(sys.argv[1]), sys.argv[2]
context = json.loads(os.environ.get("MCP_CONFORMANCE_CONTEXT", "{}"))
(folder / "draft").write_text(json.dumps({"url": url, **context}))
(folder / "draft").replace(folder / "scenario")
while not (folder / "played").exists():
    time.sleep(0.05)
