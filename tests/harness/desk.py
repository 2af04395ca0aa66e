"""The tests' side of the desk server."""

import html
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.harness.office import Office
from tests.harness.programs import NODE_MODULES, free_port, until

EVERYTHING_SERVER = NODE_MODULES / "@modelcontextprotocol/server-everything/dist/index.js"


class Desk(Office):
    """`entry` runs it over stdio. Once started, it also listens at `url`."""

    def __init__(self, folder, script="desk_server.py"):
        super().__init__(folder)
        self.entry["args"][0] = str(Path(__file__).with_name(script))
        self._port = free_port()
        self._process = None
        self._http = httpx.Client(trust_env=False, verify=False, follow_redirects=True)
        self.url = f"http://127.0.0.1:{self._port}"

    def start(self):
        self._process = subprocess.Popen([sys.executable, *self.entry["args"], str(self._port)])

        def answers():
            assert self._process.poll() is None
            with suppress(httpx.TransportError):
                return self.control()

        until(answers, "the desk")
        return self

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def close(self):
        self.kill()
        self._http.close()

    def reset(self):
        (self.folder / "effects.jsonl").unlink(missing_ok=True)
        self.control(forget="access refresh grants", scope_to_post="")

    def control(self, **changes):
        """Change its OAuth side, and learn what that has issued."""
        return self._http.get(f"{self.url}/control", params=changes).json()

    def consent(self, url, choice="Allow"):
        """Do what a browser would with a sign-in's link. Returns the last response."""
        link = re.search(rf'href="([^"]+)">{choice}<', self._http.get(url).text)[1]
        return self._http.get(html.unescape(link))


def serve_only(inbox, name, entry, state="connected"):
    """List and trust a server in place of all others, as if for the first time."""
    for old in inbox.client.servers().items:
        inbox.client.distrust(old.name)
    inbox.list_servers(**{name: entry})
    server = inbox.client.trust(name)
    assert server.state == state, server.problem
    return server


def reaches_state(inbox, state, name="desk"):
    def shown():
        return next(each for each in inbox.client.servers().items if each.name == name)

    return until(lambda: (found := shown()).state == state and found, lambda: f"{shown()}")
