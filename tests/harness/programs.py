"""Finding the programs that tests run against."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "tests" / "peers" / "node_modules"
FILESYSTEM_SERVER = NODE_MODULES / "@modelcontextprotocol/server-filesystem/dist/index.js"


def need(name):
    """The program's path. Without it a test fails in CI, and elsewhere is named as left out."""
    if found := shutil.which(name):
        return found
    message = f"{name} is not on the PATH; scripts/system_programs.sh names its package"
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def until(condition, what="the condition", seconds=90):
    """Wait for a truthy value and return it. The deadline only keeps a fault from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            pytest.fail(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.03)
    return value
