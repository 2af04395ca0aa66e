"""Every operation in a running server's OpenAPI document."""

import re
from dataclasses import dataclass

import httpx


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    described: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def named(self):
        return re.findall(r"\{(.*?)\}", self.path)

    @property
    def query(self):
        return [p["name"] for p in self.described.get("parameters", []) if p["in"] == "query"]

    def call(self, http, token, ids=None, **more):
        """An id that is not given names nothing. A stream of events is not read."""
        path = self.path.format(**dict.fromkeys(self.named, "0") | (ids or {}))
        request = httpx.Request(self.method, http.base_url.join(path), **more)
        if token is not None:
            request.headers["Authorization"] = f"Bearer {token}"
        reply = http.send(request, stream=True)
        if "event-stream" in reply.headers.get("content-type", ""):
            reply.close()
            return httpx.Response(reply.status_code)
        reply.read()
        return reply


def operations(inbox):
    paths = inbox.http.get("/api/openapi.json").json()["paths"]
    found = [
        Operation(method.upper(), path, described)
        for path, methods in paths.items()
        for method, described in methods.items()
    ]
    assert len(found) > 150
    return found
