"""An independent mock of every provider's wire format, behind a relay that keeps the requests."""

import json
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tests.harness.programs import NODE_MODULES, free_port, need, until


class Aimock:
    def __init__(self, folder, fixtures):
        (folder / "fixtures.json").write_text(json.dumps({"fixtures": fixtures}))
        port = free_port()
        program = (NODE_MODULES / ".bin" / "llmock").resolve()
        options = [
            "-p",
            str(port),
            "-f",
            folder / "fixtures.json",
            "--strict",
            "--log-level",
            "warn",
        ]
        self._process = subprocess.Popen([need("node"), program, *options])
        self.mock = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
        self.requests = []
        self._relay = ThreadingHTTPServer(("127.0.0.1", 0), _Relay)
        self._relay.owner = self
        self.url = f"http://127.0.0.1:{self._relay.server_port}"
        threading.Thread(target=self._relay.serve_forever, daemon=True).start()
        until(self._answers, "aimock")

    def _answers(self):
        with suppress(httpx.TransportError):
            return self.mock.get("/health").is_success

    def close(self):
        self._relay.shutdown()
        self._relay.server_close()
        self.mock.close()
        self._process.kill()
        self._process.wait()


class _Relay(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        owner = self.server.owner
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if body and not self.path.endswith("/api/show"):
            owner.requests.append((self.path, str(self.headers), body.decode()))
        reply = owner.mock.request(
            self.command, self.path, content=body, headers=dict(self.headers)
        )
        self.send_response(reply.status_code)
        self.send_header("Content-Type", reply.headers.get("Content-Type", ""))
        self.send_header("Content-Length", str(len(reply.content)))
        self.end_headers()
        self.wfile.write(reply.content)

    do_GET = do_POST  # noqa: N815
