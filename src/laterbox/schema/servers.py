"""MCP servers and their tools."""

from typing import Literal

from laterbox.schema.asks import Risk
from laterbox.schema.base import Page, Reply, Request

ServerState = Literal["untrusted", "connecting", "connected", "needs_sign_in", "failed", "disabled"]
Transport = Literal["stdio", "http", "sse"]


class ServerTool(Reply):
    name: str
    tool: str
    """As in rules: `mcp:office:send`."""
    title: str
    description: str
    risk: Risk
    proposed_risk: Risk
    """What the server's own hints suggest."""
    changed: bool
    """New or changed since the server was trusted. It asks until it is trusted again."""
    digest: str


class Server(Reply):
    name: str
    state: ServerState
    command: str | None
    args: list[str]
    env: dict[str, str]
    """As written in the file, with what looks like a secret masked."""
    cwd: str | None
    url: str | None
    fingerprint: str
    """Of all that trust is tied to."""
    problem: str | None
    tools: list[ServerTool]
    plugin: str | None
    """The plugin that brought it. Null for one in the person's own file."""


class Servers(Page[Server]):
    path: str
    """The file that lists them."""
    problem: str | None
    """Why that file cannot be read, with the line."""


class Trust(Request):
    fingerprint: str | None = None
    """The fingerprint that was shown. If the entry has changed since, nothing is trusted."""


class RiskChange(Request):
    risk: Risk
    digest: str | None = None
    """The digest of the tool as it was shown. If it has changed since, nothing is set."""
