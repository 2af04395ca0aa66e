"""A stand-in for Ollama: its routes that list, show and pull, in front of the scripted model."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

SIZE = 4_000_000_000
UNKNOWN = "no-such-model"


class Ollama:
    """Every name but `UNKNOWN` can be pulled. A pull waits a quarter of the way for `go_on`."""

    def __init__(self, model, port=0):
        self.model = model
        self.capabilities = {}
        self.go_on = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._server.ollama = self
        self._server.handle_error = lambda *_: None  # A killed server hangs up.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.go_on.set()
        self._server.shutdown()
        self._server.server_close()

    def install(self, name, capabilities=("completion", "tools")):
        self.capabilities[name if ":" in name else f"{name}:latest"] = list(capabilities)

    def pull(self, name):
        yield {"status": "pulling manifest"}
        if name == UNKNOWN:
            yield {"error": "pull model manifest: file does not exist"}
            return
        layer = {"status": "pulling 0a1b2c3d4e5f", "digest": "sha256:0a1b2c3d4e5f", "total": SIZE}
        yield layer  # `completed` is left out until something is.
        while not self.go_on.wait(0.06):
            yield layer | {"completed": SIZE // 4}
        yield layer | {"completed": SIZE}
        yield {"status": "verifying sha256 digest"}
        yield {"status": "writing manifest"}
        self.install(name)
        yield {"status": "success"}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        if self.path != "/api/tags":
            self._send(404, [])
            return
        names = list(self.server.ollama.capabilities)
        self._send(200, [{"models": [{"name": n, "model": n, "size": SIZE} for n in names]}])

    def do_POST(self):
        ollama = self.server.ollama
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        name = request["model"]
        if self.path == "/api/pull":
            self._send(200, ollama.pull(name), "application/x-ndjson")
        elif name not in ollama.capabilities:
            self._send(404, [{"error": f"model '{name}' not found"}])
        elif self.path == "/api/show":
            self._send(200, [{"capabilities": ollama.capabilities[name]}])
        else:
            url = ollama.model.url + self.path.removeprefix("/v1")
            reply = httpx.post(url, json=request, trust_env=False, timeout=60)
            self._send(reply.status_code, [], reply.headers["Content-Type"])
            self.wfile.write(reply.content)

    def _send(self, status, objects, media_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        for each in objects:
            self.wfile.write(json.dumps(each).encode() + b"\n")
